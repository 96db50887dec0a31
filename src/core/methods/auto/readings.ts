import { isPresent } from '../../lists';
import { pathFacts, pathText } from '../../graph/paths/describe';
import { asksWhy, isDeeplyNested } from '../../language/questions/form';
import type { AnswerTask } from '../../ports/answerer';
import type { Question } from '../../ports/scope';
import type { Proposal, Run } from '../../run';
import { attempt, gather } from '../../setbacks';
import { tally, type Vote } from '../vote';
import type { Evidence } from './evidence';
import { readHopByHop } from './hop-by-hop';
import type { Structure } from './structure';

/** A reading this sure is not worth the time of another. */
const SURE = 0.5;
const isSure = ({ text, confidence = 0 }: Vote) => text !== null && confidence >= SURE;

/** What `auto` may still spend. The answer's own check is always made. */
export const callsLeft = (run: Run): number => run.answerer.callBudget - run.record.calls.length;

type Read = (task: Omit<AnswerTask, 'question'>, path?: string) => Promise<Vote>;

/** Reads the evidence in several ways: as a trail, along the best path, and as a whole. */
export async function readAndVote(
  run: Run,
  question: Question,
  evidence: Evidence,
  structure: Structure,
): Promise<Proposal> {
  const { readsInParallel, readsPartOfEvidence } = run.answerer;
  const read: Read = async (task, path) => ({
    ...(await run.answerer.answer({ ...task, question }, run)),
    path,
  });
  const votes = readsInParallel
    ? await readSideBySide(run, read, evidence, structure)
    : await readUntilSure(run, question, read, evidence, structure);
  const { candidates, proposal } = tally(votes, { abstain: readsPartOfEvidence });
  run.publish({ candidates });
  return proposal;
}

function alongPath(
  run: Run,
  read: Read,
  { facts }: Evidence,
  { subgraph, paths: [path] }: Structure,
) {
  if (!path) return read({ facts, sample: 1 });
  const followed = { text: pathText(path, subgraph), facts: pathFacts(path, subgraph, run.corpus) };
  return read({ facts, subgraph, path: followed }, path.id);
}

async function readUntilSure(
  run: Run,
  question: Question,
  read: Read,
  evidence: Evidence,
  structure: Structure,
) {
  // Hop by hop comes first: read whole, a nested question is often answered surely and wrongly.
  const votes: Vote[] = [await readHopByHop(run, question, evidence)].filter(isPresent);
  if (votes.some(isSure)) return votes;
  const first = await read({ facts: evidence.trail });
  votes.push(first);
  const causes = asksWhy(question.text) ? statedCauses(evidence, structure) : [];
  // A thing has many causes, so a further reading would find another and call it a tie.
  if (isSure(first) || causes.some(({ id }) => first.facts.includes(id))) return votes;
  if (evidence.facts.length > evidence.trail.length) {
    const wider = await read({ facts: evidence.facts });
    // Once the best evidence has not answered, a guess from the rest is no reason to think again.
    const isGuess = first.text === null && wider.text !== null && !isSure(wider);
    if (!isGuess || isDeeplyNested(question.text)) votes.push(wider);
  }
  if (!tally(votes, { abstain: true }).proposal.tie) return votes;
  if (causes.length > 0) votes.push(await read({ facts: causes }));
  else if (structure.paths.length > 0) votes.push(await alongPath(run, read, evidence, structure));
  return votes;
}

function statedCauses({ facts }: Evidence, { subgraph }: Structure) {
  const causal = subgraph.relations.filter(({ details }) => details?.cause);
  return facts.filter(({ id }) => causal.some((relation) => relation.facts.includes(id)));
}

async function readSideBySide(run: Run, read: Read, evidence: Evidence, structure: Structure) {
  const { facts } = evidence;
  // The chains' facts, not their summaries, which may leave some out.
  const chains = run.record.chains.map((chain) => ({ ...chain, summary: undefined }));
  const first = [alongPath(run, read, evidence, structure), read({ facts, chains })];
  const votes = (await gather(run, 'readings', first)).filter(isPresent);
  if (!tally(votes).proposal.tie || callsLeft(run) < 2) return votes;
  const third = await attempt(run, 'The tie was not broken.', read({ facts, sample: 2 }));
  return third ? [...votes, third] : votes;
}
