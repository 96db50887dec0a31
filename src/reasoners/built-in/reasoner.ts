// The built-in reasoner: patterns for structure, the ranker for relevance, the reader for reading.
import { summariseChain } from '../../core/graph/chains/summarise';
import { withPauses } from '../../core/paced';
import type { Reader } from '../../core/ports';
import type { Reasoner } from '../../core/reasoner';
import { extractingRelations } from '../../core/graph/relations/explicit';
import { proposeImplicit } from '../../core/graph/relations/implicit';
import { answerFromFacts } from './answering/answer';
import { infer, select } from './inference';
import { judgeClaims } from './judge';
import { proposePaths } from './propose-paths';
import { ratePaths } from './rate-paths';
import { scoreRelations } from './score-relations';
import { selectChains } from './select-chains';

/** The reader was trained on 512 tokens, which must hold the question too. */
const CAPACITY = 1600;

export function createBuiltInReasoner(reader: Reader): Reasoner {
  const answerFromChains: Reasoner['answerFromChains'] = async (task, session) => {
    const selected = await selectChains(task.chains, task.question, session);
    const held = new Set(selected.flatMap((index) => task.chains[index]?.facts ?? []));
    const facts = task.facts.filter(({ id, kind }) => held.has(id) || kind === 'rule');
    return { reading: await answerFromFacts(reader, { ...task, facts }, session), selected };
  };

  return {
    model: { provider: 'builtin', name: reader.name },
    kind: 'built-in',
    capacity: () => Promise.resolve(CAPACITY),

    findRelations: ({ facts }, { corpus, signal }) =>
      withPauses(extractingRelations(corpus, facts), signal),
    inferRelations: (subgraph, _scope, session) =>
      Promise.resolve(
        proposeImplicit(subgraph, session.corpus, session.settings.implicitPerPair, (message) =>
          session.note(message),
        ),
      ),
    scoreRelations: (relations, subgraph, _scope, session) =>
      scoreRelations(reader, relations, subgraph, session),
    proposePaths,
    ratePaths,

    summariseChains: (chains, { corpus }) =>
      Promise.resolve(chains.map((chain) => summariseChain(chain, corpus))),
    answerFromChains,
    select,
    infer: (evidence, session) => Promise.resolve(infer(evidence, session)),

    answer: async ({ chains, ...task }, session) =>
      chains
        ? (await answerFromChains({ ...task, chains }, session)).reading
        : answerFromFacts(reader, task, session),
    judge: (claims, session) => judgeClaims(reader, claims, session),
  };
}
