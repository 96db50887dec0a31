import { buildChains } from '../../graph/chains/build';
import { summariseChain } from '../../graph/chains/summarise';
import type { Path } from '../../record/record';
import { findPaths } from '../../graph/paths/find';
import type { Extractor } from '../../ports/extractor';
import type { Question, Subgraph } from '../../ports/scope';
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
    paths: await findPaths(run, question, nearest(subgraph, run), { facts, askExtractor: false }),
  };
}

/** Every entity and path in a search is embedded, so a search may keep to the best facts. */
function nearest(subgraph: Subgraph, run: Run): Subgraph {
  const { factsSearched } = run.extractor.limits;
  if (factsSearched === undefined) return subgraph;
  const best = run.record.details?.evidence?.slice(0, factsSearched).map(({ fact }) => fact) ?? [];
  const relations = subgraph.relations.filter(({ facts }) => facts.some((id) => best.includes(id)));
  const ends = new Set(relations.flatMap(({ from, to }) => [from, to]));
  return { entities: subgraph.entities.filter(({ id }) => ends.has(id)), relations };
}

const EXPLICIT = { score: false, implicit: false };

/** A short text is read whole and without the question, so that a second question hits the cache. */
async function extractWhole(run: Run): Promise<Subgraph | undefined> {
  const { facts } = run.corpus;
  if (facts.length === 0) return undefined;
  if (lengthOf(facts) > (await run.extractor.wholeTextCapacity(run))) return undefined;
  return attempt(
    run,
    'Relations were read by pattern, not by the model.',
    buildSubgraph(run, { facts }, EXPLICIT),
  );
}

function extractByPattern(run: Run, facts: readonly ParsedFact[]): Promise<Subgraph> {
  const extractor: Extractor = {
    ...run.extractor,
    findRelations: () => Promise.resolve(extractRelations(run.corpus, facts)),
  };
  return buildSubgraph({ ...run, extractor }, { facts }, EXPLICIT);
}
