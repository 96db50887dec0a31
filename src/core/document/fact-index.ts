import MiniSearch from 'minisearch';
import { contextOf } from './context';
import type { Corpus, ParsedFact } from './corpus';
import { contentWords } from '../language/words';

interface Built {
  search: MiniSearch<{ id: number; words: string; context: string }>;
  words: Map<string, ReadonlySet<string>>;
  frequency: Map<string, number>;
}

const CONTEXT_WEIGHT = 0.4;
const built = new WeakMap<Corpus, Built>();

function build(corpus: Corpus): Built {
  const search: Built['search'] = new MiniSearch({
    fields: ['words', 'context'],
    tokenize: (words) => words.split(' '),
    searchOptions: { boost: { context: CONTEXT_WEIGHT } },
  });
  const words: Built['words'] = new Map();
  const frequency: Built['frequency'] = new Map();
  const contexts = new Map<string, string>();
  corpus.facts.forEach((fact, id) => {
    const own = contentWords(fact.resolvedText);
    const distinct = new Set(own);
    words.set(fact.id, distinct);
    for (const word of distinct) frequency.set(word, (frequency.get(word) ?? 0) + 1);
    const written = contextOf(fact, corpus);
    const context = contexts.get(written) ?? contentWords(written).join(' ');
    contexts.set(written, context);
    search.add({ id, words: own.join(' '), context });
  });
  return { search, words, frequency };
}

/** Keyword search (BM25) over a corpus. It is built once, however many of these are made. */
export class FactIndex {
  private readonly index: Built;

  constructor(private readonly corpus: Corpus) {
    this.index = built.get(corpus) ?? build(corpus);
    built.set(corpus, this.index);
  }

  /** The best matches first. */
  search(text: string, limit: number): ParsedFact[] {
    const query = [...new Set(contentWords(text))].join(' ');
    return this.index.search
      .search(query)
      .sort((a, b) => b.score - a.score || Number(a.id) - Number(b.id))
      .slice(0, limit)
      .flatMap(({ id }) => this.corpus.facts[Number(id)] ?? []);
  }

  /** A fact's content words, with its pronouns resolved. */
  wordsOf(fact: ParsedFact): ReadonlySet<string> {
    return this.index.words.get(fact.id) ?? new Set();
  }

  /** How many facts hold a content word. */
  frequency(word: string): number {
    return this.index.frequency.get(word) ?? 0;
  }

  /** How much finding a content word says: its inverse document frequency. */
  rarity(word: string): number {
    return Math.log(1 + (this.corpus.facts.length + 1) / (this.frequency(word) + 0.5));
  }
}
