// Which of two dated events came first.
import type { ParsedFact } from '../document/corpus';
import { verbGroups } from '../language/grammar';
import { lower } from '../language/grammar/word-classes';
import { isYear } from '../language/quantities/match';
import { wordingOf, type Wording } from '../language/terms';

const DAY_MINUTES = 24 * 60;
const YEAR_MINUTES = 366 * DAY_MINUTES;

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
export function compareTimes(first: ParsedFact, second: ParsedFact): number | undefined {
  const [one, other] = [first.time, second.time];
  if (!one || one.scale !== other?.scale || one.scale === 'step') return undefined;
  if (![first, second].every(hasOneTime)) return undefined;
  const gap = one.order - other.order;
  // 00:10 follows 23:50 if a midnight passed unmentioned.
  const againstText = gap * (first.index - second.index) < 0;
  if (againstText && Math.abs(gap) > DAY_MINUTES / 2 && Math.abs(gap) < DAY_MINUTES)
    return undefined;
  // "In 2023" is neither before nor after "in March 2023".
  const comparable =
    precisionOf(one.label) === precisionOf(other.label) || Math.abs(gap) > YEAR_MINUTES;
  return comparable && gap !== 0 ? gap : undefined;
}

const precisionOf = (label: string) => label.match(/\d+|\p{L}+/gu)?.length;

/** With two, nothing says which is the event's. */
function hasOneTime({ text }: ParsedFact): boolean {
  const { quantities } = wordingOf(text);
  const days = quantities.filter((each) => each.kind === 'date' || isYear(each));
  return days.length <= 1 && quantities.filter(({ kind }) => kind === 'time').length <= 1;
}
