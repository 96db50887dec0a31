import type { ParsedFact } from '../../../document/corpus';
import { isVerb } from '../../../language/grammar/word-classes';
import type { CauseLink } from '../cause-links';
import type { End, Statement } from './statement';

/** "A led to B" or "B because A", with each fact's main clause as an event. */
export function linkStatement({ cause, effect, pointer = '' }: CauseLink): Statement | undefined {
  if (!effect) return undefined;
  const forward = effect.index > cause.index;
  const from = eventOf(forward ? cause : effect, '');
  const to = eventOf(
    forward ? effect : cause,
    pointer || (/^because\b/i.exec(cause.text)?.[0] ?? ''),
  );
  if (!from || !to) return undefined;
  const facts = forward ? [cause, effect] : [effect, cause];
  if (forward) {
    const label =
      /\b(?:led to|leads to|caused|causes|result\w+ in|triggered|contributed to)$/i.exec(
        pointer,
      )?.[0];
    return { from, label: label ?? 'and as a result', to, facts, cause: 'from' };
  }
  // "Likely causes:" and "It sank because it:" lead into a list, and are no events.
  if (!effect.tokens.some(isVerb) || /\bbecause \w+:$/.test(effect.text)) return undefined;
  const label = /\b(?:due to|caused by|\w+ (?:symptom|result) of)$/i.exec(pointer)?.[0];
  return {
    from,
    label: label ? `was ${label}` : /because of$/.test(pointer) ? 'because of' : 'because',
    to,
    facts,
    cause: 'to',
  };
}

/** Ties each event of a causal statement to its subject, so that paths can reach it. */
export function eventSubjects({ from, to }: Statement): Statement[] {
  return [from, to].flatMap((event) => {
    if ('entity' in event) return [];
    const { fact, phrase } = event;
    const subject = fact.mentions.find(
      (mention) =>
        mention.entity === fact.subjectEntity &&
        mention.to === fact.subjectPhrase?.to &&
        mention.from >= phrase.from &&
        fact.tokens[mention.to - 1]?.pos !== 'PRON',
    );
    return subject
      ? [{ from: event, label: 'concerns', to: { entity: subject.entity }, facts: [fact] }]
      : [];
  });
}

/** The fact without its opening `pointer` and its closing mark. */
function eventOf(fact: ParsedFact, pointer: string): End | undefined {
  const from = pointer === '' ? 0 : pointer.replace(',', ' ,').split(' ').length;
  const to = fact.tokens.findLastIndex(({ text }) => !/^[.:;!]$/.test(text)) + 1;
  const lone = fact.mentions.find((mention) => mention.from <= from + 1 && mention.to === to);
  if (lone) return { entity: lone.entity };
  // Several clauses in a row name no one event.
  const runsOn = fact.tokens.slice(from, to).some(({ text }) => /^[;!?]$/.test(text));
  return to - from > 1 && !runsOn ? { fact, phrase: { from, to }, clause: true } : undefined;
}
