import { messageOf } from '../../core/errors';
import type { Judge } from '../../core/ports/judge';
import type { OpenRunner } from './runners';
import { failed, judge } from './tasks/judge';

export function createPromptedJudge(open: OpenRunner): Judge {
  return {
    kind: 'prompted',
    async judge(claims, session) {
      try {
        return await judge(await open(session), claims);
      } catch (error) {
        session.signal.throwIfAborted();
        return claims.map(() => failed(messageOf(error)));
      }
    },
  };
}
