import type { Example } from '../../core/record/settings';
import type { Session } from '../../core/ports/session';
import { fold } from '../../core/language/words';
import { OWN_EXAMPLES } from './own-examples';

/** The user's demonstrations, less any taken from the text in hand; else our own. */
export function examplePool(session: Session): readonly Example[] {
  const { examples } = session.settings;
  if (examples.length === 0) return OWN_EXAMPLES;
  const text = fold(session.corpus.sources.map((source) => source.text).join(' '));
  const others = examples.filter(({ facts, rules, question }) => {
    const sentences = facts.length + rules.length > 0 ? [...facts, ...rules] : [question];
    return !sentences.every((sentence) => text.includes(fold(sentence)));
  });
  if (others.length < examples.length) {
    session.note(
      `${examples.length - others.length} of ${examples.length} demonstrations were left out, since they come from this very text.`,
    );
  }
  return others;
}

export const fewShot = (session: Session): readonly Example[] =>
  examplePool(session).slice(0, session.settings.shots);
