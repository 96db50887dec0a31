import type { Part } from '../../questions/comparison';
import type { Reading } from '../../reasoner';
import { rankPassages, searchPassages } from '../../retrieval/rank-passages';
import { findTrails } from '../../retrieval/trails';
import type { Run } from '../../run';
import type { Evidence } from './evidence';

const MORE_PASSAGES = 2;

/** Answers one side of a comparison from a trail of its own. */
export async function answerPart(
  run: Run,
  { text, hops }: Part,
  { trails }: Evidence,
): Promise<Reading> {
  const near = [...searchPassages(text, run, MORE_PASSAGES), ...(trails[0]?.passages ?? [])];
  const distinct = [...new Map(near.map((passage) => [passage.index, passage])).values()];
  const [trail] = findTrails(text, await rankPassages(text, run, distinct), run.corpus);
  const facts = trail?.passages.slice(0, hops).flatMap((passage) => passage.facts) ?? [];
  return run.reasoner.answer({ question: { text }, facts }, run);
}
