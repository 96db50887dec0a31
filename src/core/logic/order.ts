// Which of two dated events came first.
import type { ParsedFact } from '../document/corpus';
import { verbGroups } from '../language/grammar';
import { lower } from '../language/grammar/word-classes';
import type { Wording } from '../language/terms';

const YEAR_MINUTES = 366 * 24 * 60;

export interface Order {
  /** "before" or "after", as written. */
  word: string;
  /** The two events, the one that is said to come first at the front. */
  events: [string, string];
  /** The claim says nothing else, as it does with "soon after" or another clause. */
  whole: boolean;
}

/** Reads "A before B" and "A after B". */
export function orderIn({ text, tokens, quantities }: Wording): Order | undefined {
  const at = tokens.findIndex(({ lower }) => lower === 'before' || lower === 'after');
  const joint = tokens[at];
  const opening = tokens.findLastIndex(
    ({ text: mark }, index) => index < at && /^[,;]$/.test(mark),
  );
  const verbs = verbGroups(tokens).filter(({ finite, from }) => finite && from > opening);
  if (!joint || !verbs.some(({ to }) => to <= at) || verbs.some(({ negated }) => negated))
    return undefined;
  const measured = quantities.find(({ end }) => end === joint.start - 1);
  const soon = /^(?:shortly|just|soon|right|long|immediately)$/.test(lower(tokens[at - 1]));
  const one = text.slice(
    tokens[opening + 1]?.start,
    measured?.start ?? tokens[at - Number(soon)]?.start,
  );
  const [other = '', ...rest] = text.slice(joint.end).split(/[,;] /);
  const [first, second] = [one.replace(/^(?:and|but) /, ''), other].map((event) => event.trim());
  return {
    word: joint.text,
    events: joint.lower === 'before' ? [first ?? '', second ?? ''] : [second ?? '', first ?? ''],
    whole: opening < 0 && rest.length === 0 && !soon && !measured,
  };
}

/** Negative if `one` is the earlier. Undefined unless each has a time, and the two differ. */
export function compareTimes({ time: one }: ParsedFact, { time: other }: ParsedFact) {
  if (!one || one.scale !== other?.scale || one.scale === 'step') return undefined;
  const gap = one.order - other.order;
  // "In 2023" is neither before nor after "in March 2023".
  const comparable =
    precisionOf(one.label) === precisionOf(other.label) || Math.abs(gap) > YEAR_MINUTES;
  return comparable && gap !== 0 ? gap : undefined;
}

const precisionOf = (label: string) => label.match(/\d+|\p{L}+/gu)?.length;
