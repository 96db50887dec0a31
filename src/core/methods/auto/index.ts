import type { Question } from '../../reasoner';
import { queryOf } from '../../retrieval/narrow';
import type { Proposal, Run } from '../../run';
import { elect } from '../vote';
import { withAnswerPath } from './answer-path';
import { compare } from './compare';
import { type Evidence, gatherEvidence, widenEvidence } from './evidence';
import { readAndVote } from './readings';
import { buildStructure } from './structure';
import { traceWhereabouts } from './whereabouts';

/** Hoplight's own method: narrow the text, work out in code what code can, else read and vote. */
export async function auto(run: Run, question: Question): Promise<Proposal> {
  const evidence = await run.stage('Finding evidence', () =>
    gatherEvidence(run, queryOf(question)),
  );
  let structure = await buildStructure(run, question, evidence.facts);
  const proposal = await run.stage('Reading the evidence', async () => {
    return (
      (await workOut(run, question, evidence)) ?? readAndVote(run, question, evidence, structure)
    );
  });

  const wider = widenEvidence(run, evidence, proposal.facts);
  if (wider && run.reasoner.kind === 'built-in') {
    // The paths are found anew, so the ids that the votes carry no longer hold.
    run.publish({
      candidates: run.record.candidates.map((candidate) => ({ ...candidate, paths: [] })),
    });
    structure = await buildStructure(run, question, wider);
  }
  return withAnswerPath(run, question, proposal, structure.subgraph);
}

/** The small reader cannot order dates or follow a story's moves, so code does. A chat model can. */
async function workOut(
  run: Run,
  question: Question,
  evidence: Evidence,
): Promise<Proposal | undefined> {
  if (run.reasoner.kind !== 'built-in') return undefined;
  const reading =
    (await traceWhereabouts(run, question)) ?? (await compare(run, question, evidence));
  return reading && elect(run, [reading]);
}
