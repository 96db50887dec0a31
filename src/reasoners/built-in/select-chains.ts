import type { Chain } from '../../core/record/record';
import { best, isPresent } from '../../core/lists';
import { holdsPhrase, parseName, plainWords } from '../../core/graph/paths/names';
import type { Question } from '../../core/ports/scope';
import type { Session } from '../../core/ports/session';
import { overlapRanker } from '../../core/retrieval/overlap';
import { inContext } from '../../core/document/context';

const MOST_RANKED = 60;
const MOST_FACTS = 5;
const MOST_CHAINS = 6;
/** A share of the best fact's relevance. It is low, since a second hop looks little like the question. */
const LEAST_RELEVANCE = 0.02;

/**
 * The indexes of the chains that the question needs, most needed first: those of the subjects that
 * it names, those that hold its most relevant facts, then those that these facts lead to.
 */
export async function selectChains(
  chains: readonly Chain[],
  question: Question,
  session: Session,
): Promise<number[]> {
  const { corpus } = session;
  const ids = new Set(chains.flatMap(({ facts }) => facts));
  const facts = [...ids].map((id) => corpus.factById.get(id)).filter(isPresent);
  const leading = await mostRelevant(
    facts,
    (fact) => inContext(fact, corpus),
    question.text,
    session,
  );

  const asked = plainWords(question.text);
  const askedAbout = chains.flatMap(({ entity }) => {
    const { name = '', named = false } = corpus.entityById.get(entity ?? '') ?? {};
    return named && holdsPhrase(asked, parseName(name).key) ? [entity] : [];
  });
  const wanted = [
    ...leading.slice(0, 1).map(({ subjectEntity }) => subjectEntity ?? null),
    ...askedAbout,
    ...leading.map(({ subjectEntity }) => subjectEntity ?? null),
    ...leading.flatMap(({ mentions }) => mentions.map(({ entity }) => entity)),
  ];
  const indexOf = new Map(chains.map(({ entity }, index) => [entity, index]));
  return [...new Set(wanted)]
    .map((entity) => indexOf.get(entity))
    .filter(isPresent)
    .slice(0, MOST_CHAINS);
}

/** The few items that bear most on the query, best first. */
export async function mostRelevant<Item>(
  items: readonly Item[],
  word: (item: Item) => string,
  query: string,
  { ranker, signal }: Session,
): Promise<Item[]> {
  const overlap = await overlapRanker.rank(query, items.map(word));
  const shortlist = best(items, (_, at) => overlap[at] ?? 0, MOST_RANKED);
  const scores = await ranker.rank(query, shortlist.map(word), signal);
  const floor = LEAST_RELEVANCE * Math.max(...scores);
  const count = scores.filter((score) => score >= floor).length;
  return best(shortlist, (_, at) => scores[at] ?? 0, Math.min(count, MOST_FACTS));
}
