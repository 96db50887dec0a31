import type { Question, Reading } from '../../reasoner';
import { rankPassages, searchPassages } from '../../retrieval/rank-passages';
import { findTrails } from '../../retrieval/trails';
import type { Run } from '../../run';
import type { ParsedFact } from '../../text/corpus';
import type { Evidence } from './evidence';

const MORE_PASSAGES = 3;
/** A part of a comparison leads to one thing, perhaps by way of another. */
const MOST_HOPS = 2;

/** The facts on the best trail for a part of the question, hop by hop. */
export async function factsFor(
  run: Run,
  query: string,
  { trails }: Evidence,
): Promise<ParsedFact[]> {
  const near = [...searchPassages(query, run, MORE_PASSAGES), ...(trails[0]?.passages ?? [])];
  const distinct = [...new Map(near.map((passage) => [passage.index, passage])).values()];
  const [trail] = findTrails(query, await rankPassages(query, run, distinct), run.corpus);
  return trail?.passages.slice(0, MOST_HOPS).flatMap(({ facts }) => facts) ?? [];
}

export async function answerPart(
  run: Run,
  question: Question,
  evidence: Evidence,
): Promise<Reading> {
  const facts = await factsFor(run, question.text, evidence);
  return run.reasoner.answer({ question, facts }, run);
}
