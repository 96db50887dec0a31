// MindMap with chain-of-thought: name the chains that the question needs, then reason from them.
import { buildChains } from '../graph/chains/build';
import type { Chain } from '../record/record';
import type { Method, Run } from '../run';
import type { ParsedFact } from '../document/corpus';
import { required } from './chat-only';
import { attempt } from '../setbacks';
import { elect } from './vote';

export const chains: Method = async (run, question, facts) => {
  const all = await prepareChains(run, facts);
  const { reading, selected } = await run.stage('Answering', () =>
    run.answerer.answerFromChains({ question, facts, chains: all }, run),
  );
  run.publish({ chains: all.map((chain, at) => (selected.includes(at) ? select(chain) : chain)) });
  return elect(run, [reading]);
};

export const select = (chain: Chain): Chain => ({
  ...chain,
  details: { ...chain.details, selected: true },
});

/** Builds, summarises and publishes the chains, as the settings ask. */
export async function prepareChains(run: Run, facts: readonly ParsedFact[]): Promise<Chain[]> {
  const { chainsBy, summaries } = run.settings;
  const built = await run.stage('Building chains', () =>
    chainsBy === 'model' ? askForChains(run, facts) : buildChains(run.corpus, facts),
  );
  run.publish({ chains: built });
  if (!summaries || chainsBy === 'model') return built;

  const texts = await run.stage('Summarising chains', () =>
    attempt(run, 'No chain was summarised.', run.extractor.summariseChains(built, run)),
  );
  const summarised = built.map((chain, at) => {
    const summary = texts?.[at];
    return summary ? { ...chain, summary } : chain;
  });
  run.publish({ chains: summarised });
  return summarised;
}

async function askForChains(run: Run, facts: readonly ParsedFact[]): Promise<Chain[]> {
  const build = required(run.extractor.buildChains, 'The setting chainsBy=model');
  const built = await build(facts, run);
  const unseen = built.entities.filter(({ id }) => !run.corpus.entityById.has(id));
  run.publish({ entities: [...run.record.entities, ...unseen] });
  return built.chains;
}
