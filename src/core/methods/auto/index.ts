import type { Question } from '../../reasoner';
import { queryOf } from '../../retrieval/narrow';
import type { Proposal, Run } from '../../run';
import { withAnswerPath } from './answer-path';
import { gatherEvidence } from './evidence';
import { readAndVote } from './readings';
import { buildStructure } from './structure';

/** Hoplight's own method: narrow the text, work out in code what code can, else read and vote. */
export async function auto(run: Run, question: Question): Promise<Proposal> {
  const evidence = await run.stage('Finding evidence', () =>
    gatherEvidence(run, queryOf(question)),
  );
  const structure = await buildStructure(run, question, evidence.facts);
  const proposal = await run.stage('Reading the evidence', () =>
    readAndVote(run, question, evidence, structure),
  );
  return withAnswerPath(run, question, proposal, structure.subgraph);
}
