import type { Corpus, ParsedFact } from '../document/corpus';
import { contentWords } from '../language/words';
import { FactIndex } from '../document/fact-index';

/** So that "director" meets "directed", which a stemmer keeps apart. */
const loosely = (stem: string) => (/^[a-z]+$/.test(stem) ? stem.slice(0, 6) : stem);

export const looseWords = (text: string): string[] => contentWords(text).map(loosely);

const factWords = new WeakMap<ParsedFact, string[]>();

export function wordsOfFact(fact: ParsedFact): string[] {
  const words = factWords.get(fact) ?? looseWords(fact.resolvedText);
  factWords.set(fact, words);
  return words;
}

/** A topic without its qualifier: "Mercury (planet)" is called "Mercury" in a sentence. */
export const nameOfTopic = (topic = ''): string[] => looseWords(topic.replace(/\s*\(.*\)\s*$/, ''));

/** Where `words` hold `phrase`, or -1. */
export function indexOfPhrase(words: readonly string[], phrase: readonly string[]): number {
  if (phrase.length === 0) return -1;
  return words.findIndex((_, at) => phrase.every((word, i) => words[at + i] === word));
}

/** A question's content words, each weighed by how rare it is in the text. */
export class Wanted {
  readonly words: readonly string[];
  private readonly weights = new Map<string, number>();
  private readonly total: number;

  constructor(question: string, corpus: Corpus) {
    const index = new FactIndex(corpus);
    const stems = contentWords(question);
    this.words = stems.map(loosely);
    // A word that the text lacks weighs no more than its rarest: it may be there in another form.
    const most = Math.log(1 + (corpus.facts.length + 1) / 1.5);
    for (const stem of stems) this.weights.set(loosely(stem), Math.min(most, index.rarity(stem)));
    this.total = [...this.weights.values()].reduce((sum, weight) => sum + weight, 0) || 1;
  }

  has(word: string): boolean {
    return this.weights.has(word);
  }

  /** The share of the question that `words` cover, apart from what `already` does. */
  share(words: Iterable<string>, already?: ReadonlySet<string>): number {
    let sum = 0;
    for (const word of new Set(words)) if (!already?.has(word)) sum += this.weights.get(word) ?? 0;
    return sum / this.total;
  }
}
