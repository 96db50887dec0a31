import type { Part } from '../../language/questions/comparison';
import type { Reading } from '../../ports/answerer';
import type { Passage } from '../../retrieval/passages';
import { rankPassages, searchPassages } from '../../retrieval/rank-passages';
import { findTrails } from '../../retrieval/trails';
import type { Run } from '../../run';
import type { Evidence } from './evidence';

const MORE_PASSAGES = 3;

/** Where the answer to a part of the question may be. */
export function passagesNear(run: Run, text: string, { trails }: Evidence): Passage[] {
  const near = [...searchPassages(text, run, MORE_PASSAGES), ...(trails[0]?.passages ?? [])];
  return [...new Map(near.map((passage) => [passage.index, passage])).values()];
}

/** Answers a part of the question from a trail of its own through `passages`. */
export async function answerPart(
  run: Run,
  { text, hops }: Part,
  passages: readonly Passage[],
): Promise<Reading> {
  const [trail] = findTrails(text, await rankPassages(text, run, passages), run.corpus);
  const facts = trail?.passages.slice(0, hops).flatMap((passage) => passage.facts) ?? [];
  return run.answerer.answer({ question: { text }, facts }, run);
}
