import type { ChatModel } from '../../core/ports/models';
import type { Session } from '../../core/ports/session';
import { CHARACTERS_PER_TOKEN, partTokens } from './fit';
import { Runner } from './runner';

export type OpenRunner = (session: Session) => Promise<Runner>;

/** One runner for each run, shared by the three ports. */
export function runnersOf(chat: ChatModel): OpenRunner {
  const runners = new WeakMap<Session, Promise<Runner>>();
  return (session) => {
    const runner = runners.get(session) ?? Runner.open(chat, session);
    runners.set(session, runner);
    return runner;
  };
}

/** Roughly how many characters of text one call can read. */
export const capacityOf = ({ room }: Runner): number => partTokens(room) * CHARACTERS_PER_TOKEN;
