import type { Run } from '../run';
import { contentWords } from '../language/words';
import { excerpt } from './excerpt';
import { FactIndex } from '../document/fact-index';
import { type Passage, passagesOf } from './passages';

export interface RankedPassage extends Passage {
  /** The relevance model's score, from 0 to 1. */
  relevance: number;
}

/** Up to this many passages are all ranked. Of more, a shortlist is. */
const RANK_ALL = 24;
const BY_KEYWORDS = 12;
const BY_MEANING = 6;
/** Embedding every passage finds other wordings, but takes too long on a book. */
const MOST_EMBEDDED = 200;
const FACTS_SEARCHED = 200;

/** The passages that cover most of the query's words, the rare ones counting more. */
export function searchPassages(
  query: string,
  { corpus }: Pick<Run, 'corpus'>,
  limit: number,
): Passage[] {
  const index = new FactIndex(corpus);
  const { byFact } = passagesOf(corpus);
  const wanted = [...new Set(contentWords(query))];
  const found = new Set(
    index.search(query, FACTS_SEARCHED).flatMap(({ id }) => byFact.get(id) ?? []),
  );
  const cover = ({ facts, topic = '' }: Passage) => {
    const title = contentWords(topic);
    const holds = (word: string) =>
      title.includes(word) || facts.some((fact) => index.wordsOf(fact).has(word));
    return wanted.filter(holds).reduce((sum, word) => sum + index.rarity(word), 0);
  };
  return [...found]
    .map((passage) => ({ passage, covered: cover(passage) }))
    .sort((a, b) => b.covered - a.covered)
    .slice(0, limit)
    .map(({ passage }) => passage);
}

async function shortlist(query: string, run: Run): Promise<Passage[]> {
  const { passages } = passagesOf(run.corpus);
  if (passages.length <= RANK_ALL) return passages;
  const byKeywords = searchPassages(query, run, BY_KEYWORDS + BY_MEANING);
  if (passages.length > MOST_EMBEDDED) return byKeywords;
  const texts = passages.map(({ facts }) => excerpt(facts, run.corpus));
  const nearness = await run.similarity.rank(query, texts, run.signal);
  const byMeaning = passages.toSorted(
    (a, b) => (nearness[b.index] ?? 0) - (nearness[a.index] ?? 0),
  );
  return [...new Set([...byKeywords.slice(0, BY_KEYWORDS), ...byMeaning.slice(0, BY_MEANING)])];
}

/** Scores passages against the query, by default those that may bear on it. The best come first. */
export async function rankPassages(
  query: string,
  run: Run,
  passages?: readonly Passage[],
): Promise<RankedPassage[]> {
  passages ??= await shortlist(query, run);
  const texts = passages.map(({ facts }) => excerpt(facts, run.corpus));
  const scores = await run.ranker.rank(query, texts, run.signal);
  return passages
    .map((passage, i) => ({ ...passage, relevance: scores[i] ?? 0 }))
    .sort((a, b) => b.relevance - a.relevance);
}
