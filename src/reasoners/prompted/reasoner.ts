// The prompted reasoner: each of the papers' tasks is one typed prompt to any chat model.
import { messageOf } from '../../core/errors';
import type { ChatModel } from '../../core/ports';
import type { Reasoner, Session } from '../../core/reasoner';
import { examplePool } from './examples';
import { CHARACTERS_PER_TOKEN, partTokens } from './fit';
import { Runner } from './runner';
import { answer } from './tasks/answer';
import { answerFreely } from './tasks/answer-freely';
import { answerFromChains } from './tasks/answer-from-chains';
import { buildChains } from './tasks/build-chains';
import { inferRelations } from './tasks/implicit-relations';
import { infer } from './tasks/infer';
import { failed, judge } from './tasks/judge';
import { proposePaths } from './tasks/propose-paths';
import { ratePaths } from './tasks/rate-paths';
import { findRelations } from './tasks/relations';
import { scoreRelations } from './tasks/score-relations';
import { select } from './tasks/select';
import { summariseChains } from './tasks/summarise-chain';

export function createPromptedReasoner(chat: ChatModel): Reasoner {
  const runners = new WeakMap<Session, Promise<Runner>>();
  const open = (session: Session): Promise<Runner> => {
    const runner = runners.get(session) ?? Runner.open(chat, session);
    runners.set(session, runner);
    return runner;
  };

  return {
    model: chat.info,
    kind: 'prompted',
    capacity: async (session) => partTokens((await open(session)).room) * CHARACTERS_PER_TOKEN,

    findRelations: async (scope, session) => findRelations(await open(session), scope),
    inferRelations: async (subgraph, scope, session) =>
      inferRelations(await open(session), subgraph, scope),
    scoreRelations: async (relations, subgraph, scope, session) =>
      scoreRelations(await open(session), relations, subgraph, scope),
    proposePaths: async (anchors, task, session) =>
      proposePaths(await open(session), anchors, task),
    ratePaths: async (paths, task, session) => ratePaths(await open(session), paths, task),

    summariseChains: async (chains, session) => summariseChains(await open(session), chains),
    answerFromChains: async (task, session) => answerFromChains(await open(session), task),
    select: async (task, session) => select(await open(session), task),
    infer: async (evidence, session) => infer(await open(session), evidence),

    answer: async (task, session) => answer(await open(session), task),
    async judge(claims, session) {
      try {
        return await judge(await open(session), claims);
      } catch (error) {
        session.signal.throwIfAborted();
        return claims.map(() => failed(messageOf(error)));
      }
    },

    chat: {
      examples: examplePool,
      answerFreely: async (task, session) => answerFreely(await open(session), task),
      buildChains: async (facts, session) => buildChains(await open(session), facts),
    },
  };
}
