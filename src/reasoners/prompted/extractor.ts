import type { Extractor } from '../../core/ports/extractor';
import { capacityOf, type OpenRunner } from './runners';
import { buildChains } from './tasks/build-chains';
import { inferRelations } from './tasks/implicit-relations';
import { proposePaths } from './tasks/propose-paths';
import { ratePaths } from './tasks/rate-paths';
import { findRelations } from './tasks/relations';
import { scoreRelations } from './tasks/score-relations';
import { summariseChains } from './tasks/summarise-chain';

/** In characters. The relations of more than this would outgrow a reply. */
const SHORT_TEXT = 4000;

export function createPromptedExtractor(open: OpenRunner): Extractor {
  return {
    worksWithoutModel: false,
    summarisesByQuoting: false,
    limits: {},
    wholeTextCapacity: async (session) => Math.min(SHORT_TEXT, capacityOf(await open(session)) / 2),

    findRelations: async (scope, session) => findRelations(await open(session), scope),
    inferRelations: async (subgraph, scope, session) =>
      inferRelations(await open(session), subgraph, scope),
    scoreRelations: async (relations, subgraph, scope, session) =>
      scoreRelations(await open(session), relations, subgraph, scope),
    proposePaths: async (anchors, task, session) =>
      proposePaths(await open(session), anchors, task),
    ratePaths: async (paths, task, session) => ratePaths(await open(session), paths, task),

    summariseChains: async (chains, session) => summariseChains(await open(session), chains),
    buildChains: async (facts, session) => buildChains(await open(session), facts),
  };
}
