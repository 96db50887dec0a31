import { buildChains } from '../graph/chains/build';
import { checkFindings } from '../checking/check-findings';
import type { Run } from '../run';
import { buildSubgraph } from '../graph/relations/build';

/** Each takes the built-in reader a third of a second. */
const MOST_SCORED_BY_THE_READER = 60;

export async function map(run: Run): Promise<void> {
  const { corpus, reasoner, settings } = run;
  const chains = await run.stage('Building chains', () => buildChains(corpus, corpus.facts));
  run.publish({ chains });
  const summaries = await run.stage('Summarising chains', () =>
    reasoner.summariseChains(chains, run),
  );
  run.publish({
    chains: chains.map((chain, i) => (summaries[i] ? { ...chain, summary: summaries[i] } : chain)),
  });

  const builtIn = reasoner.kind === 'built-in';
  const score = !builtIn || settings.scoreRelations;
  const most = builtIn ? MOST_SCORED_BY_THE_READER : undefined;
  await buildSubgraph(run, { facts: corpus.facts }, { score, most });
  const scored = run.record.relations.some(({ confidence }) => confidence !== undefined);
  // The built-in reasoner maps with no model, unless the reader has been called on already.
  if (settings.check && (!builtIn || scored)) await checkFindings(run);
}
