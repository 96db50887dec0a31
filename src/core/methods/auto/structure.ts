import { buildChains } from '../../graph/chains/build';
import { summariseChain } from '../../graph/chains/summarise';
import type { Path } from '../../record/record';
import { findPaths } from '../../graph/paths/find';
import type { Question, Reasoner, Subgraph } from '../../reasoner';
import { lengthOf } from '../../retrieval/narrow';
import type { Run } from '../../run';
import { buildSubgraph } from '../../graph/relations/build';
import { extractRelations } from '../../graph/relations/explicit';
import type { ParsedFact } from '../../document/corpus';
import { attempt } from '../../setbacks';

export interface Structure {
  subgraph: Subgraph;
  /** The kept ones, best first. */
  paths: Path[];
}

/** Where `auto` is thriftier than the paper, unless the request says otherwise. */
const THRIFTY = { samples: 1, ratedPaths: 6 };

/** Builds and publishes the chains, the subgraph and the paths of the facts in view. */
export async function buildStructure(
  whole: Run,
  question: Question,
  facts: readonly ParsedFact[],
): Promise<Structure> {
  const unset = Object.entries(THRIFTY).filter(([name]) => !(name in whole.record.request.set));
  const run = { ...whole, settings: { ...whole.settings, ...Object.fromEntries(unset) } };
  await run.stage('Building chains', () => {
    const chains = buildChains(run.corpus, facts);
    run.publish({
      chains: chains.map((chain) => ({ ...chain, summary: summariseChain(chain, run.corpus) })),
    });
  });
  const subgraph = (await extractWhole(run)) ?? (await extractByPattern(run, facts));
  return {
    subgraph,
    paths: await findPaths(run, question, nearest(subgraph, run), { facts, askReasoner: false }),
  };
}

const FACTS_SEARCHED = 5;

/** Every entity and path in a search is embedded, so the built-in search keeps to the best facts. */
function nearest(subgraph: Subgraph, run: Run): Subgraph {
  if (run.reasoner.kind !== 'built-in') return subgraph;
  const best = run.record.details?.evidence?.slice(0, FACTS_SEARCHED).map(({ fact }) => fact) ?? [];
  const relations = subgraph.relations.filter(({ facts }) => facts.some((id) => best.includes(id)));
  const ends = new Set(relations.flatMap(({ from, to }) => [from, to]));
  return { entities: subgraph.entities.filter(({ id }) => ends.has(id)), relations };
}

const EXPLICIT = { score: false, implicit: false };
/** In characters. The relations of more than this would outgrow a reply. */
const SHORT_TEXT = 4000;

/** A chat model reads a short text whole and without the question, so a second one hits the cache. */
async function extractWhole(run: Run): Promise<Subgraph | undefined> {
  const { facts } = run.corpus;
  if (run.reasoner.kind !== 'prompted' || facts.length === 0) return undefined;
  if (lengthOf(facts) > Math.min(SHORT_TEXT, (await run.reasoner.capacity(run)) / 2))
    return undefined;
  return attempt(
    run,
    'Relations were read by pattern, not by the model.',
    buildSubgraph(run, { facts }, EXPLICIT),
  );
}

function extractByPattern(run: Run, facts: readonly ParsedFact[]): Promise<Subgraph> {
  const reasoner: Reasoner = {
    ...run.reasoner,
    findRelations: () => Promise.resolve(extractRelations(run.corpus, facts)),
  };
  return buildSubgraph({ ...run, reasoner }, { facts }, EXPLICIT);
}
