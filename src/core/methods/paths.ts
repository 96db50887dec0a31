// DS-MHP: a subgraph, paths through it, a candidate for each path, and a vote.
import { buildChains } from '../graph/chains/build';
import type { Path } from '../record/record';
import { findPaths } from '../graph/paths/find';
import { pathFacts, pathText } from '../graph/paths/describe';
import type { PathTask } from '../ports/extractor';
import type { Method, Run } from '../run';
import { buildSubgraph } from '../graph/relations/build';
import { elect, type Vote, voteUntilSettled } from './vote';

export const paths: Method = async (run, question, facts) => {
  const { settings } = run;
  const { samplesVary, readsPartOfEvidence: abstain } = run.answerer;
  // The method does not use them, but they cost no call and the views show them.
  run.publish({ chains: buildChains(run.corpus, facts) });
  const most = settings.boundSearch ? run.extractor.limits.scoredForQuestion : undefined;
  const subgraph = await buildSubgraph(run, { facts, question }, { score: true, most });
  const task = { question, facts, subgraph };

  const wantsPaths = settings.answerFrom !== 'subgraph';
  const kept = wantsPaths ? await findPaths(run, question, subgraph, { facts }) : [];
  if (wantsPaths && kept.length === 0) {
    run.note('No path was found, so the answer comes from the subgraph alone.');
  }

  return run.stage('Answering', async () => {
    if (!settings.vote) return elect(run, [await candidate(run, task, kept[0], 0)]);
    const draws = samplesVary ? settings.paths : 1;
    const draw = (round: number) =>
      kept.length > 0
        ? kept.map((path) => candidate(run, task, path, round))
        : Array.from({ length: draws }, (_, at) =>
            candidate(run, task, undefined, round * draws + at),
          );
    const proposal = await voteUntilSettled(run, draw, { abstain });
    // Patterns miss many relations, so the answer may lie in a sentence that is on no path.
    const allAbstained = abstain && kept.length > 0 && proposal.text === null;
    if (!allAbstained || settings.answerFrom === 'paths') return proposal;
    run.note('No path gave an answer, so the facts in view were read as a whole.');
    return elect(run, [await candidate(run, task, undefined, 0)]);
  });
};

async function candidate(
  run: Run,
  task: PathTask,
  path: Path | undefined,
  sample: number,
): Promise<Vote> {
  if (!path) return run.answerer.answer({ ...task, sample }, run);
  const { subgraph, ...text } = task;
  const reading = await run.answerer.answer(
    {
      ...(run.settings.answerFrom === 'paths' ? text : task),
      path: { text: pathText(path, subgraph), facts: pathFacts(path, subgraph, run.corpus) },
      sample,
    },
    run,
  );
  return { ...reading, path: path.id };
}
