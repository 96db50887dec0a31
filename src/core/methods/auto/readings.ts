import { pathFacts, pathText } from '../../paths/wording';
import type { AnswerTask, Question } from '../../reasoner';
import type { Proposal, Run } from '../../run';
import { tally, type Vote } from '../vote';
import type { Evidence } from './evidence';
import type { Structure } from './structure';

/** A first reading this sure is not worth the time of a second. */
const SURE = 0.6;

export async function readAndVote(
  run: Run,
  question: Question,
  evidence: Evidence,
  { subgraph, paths: [path] }: Structure,
): Promise<Proposal> {
  const followed = path && {
    text: pathText(path, subgraph),
    facts: pathFacts(path, subgraph, run.corpus),
  };
  const views: { task: AnswerTask; path?: string }[] = [
    { task: { question, facts: evidence.trail } },
    { task: { question, facts: evidence.facts } },
    ...(followed
      ? [{ task: { question, facts: evidence.facts, subgraph, path: followed }, path: path.id }]
      : []),
  ];
  const votes: Vote[] = [];
  for (const view of views) {
    const reading = await run.reasoner.answer(view.task, run);
    votes.push({ ...reading, path: view.path });
    if (reading.text !== null && (reading.confidence ?? 0) >= SURE) break;
  }
  const { candidates, proposal } = tally(votes, { abstain: true });
  run.publish({ candidates });
  return proposal;
}
