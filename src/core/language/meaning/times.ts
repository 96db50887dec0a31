// Reads when a fact happened. `order` counts minutes, except on the scale of steps.
import { MONTHS } from '../grammar/word-classes';

export interface FactTime {
  /** For people: "2023-07-20 12:17 UTC". */
  label: string;
  /** Comparable between facts on the same scale. */
  order: number;
  /** A calendar date, perhaps with a time; a time of day alone; a numbered step. */
  scale: 'calendar' | 'clock' | 'step';
}

const DAY = 24 * 60;
const MONTH = String.raw`(?<month>Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\b\.?`;
const DAY_OF_MONTH = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?<year>1\d{3}|2[01]\d\d)\b`;
const DATES = [
  String.raw`(?<![\w/.-])(?<year>\d{4})[-/](?<month>\d\d)[-/](?<day>\d\d)(?![\d/])`,
  String.raw`\b${DAY_OF_MONTH} (?:of )?${MONTH},? ${YEAR}`,
  String.raw`\b${MONTH} ${DAY_OF_MONTH} ?,? ${YEAR}`,
  String.raw`\b${MONTH},? ${YEAR}`,
  String.raw`(?<=\b(?:[Ii]n|[Ss]ince|[Dd]uring) )${YEAR}(?![.,]\d| [a-z]+s\b)|^(?=\d{4}(?:$|:| [-–—] ))(?<bare>\d{4})`,
].map((pattern) => new RegExp(pattern));
const CLOCK =
  /(?<![\d:.+-])(?<hour>[01]?\d|2[0-3])(?::(?<minute>[0-5]\d)(?::(?<second>[0-5]\d))?(?![\d:])|(?= ?[ap]\.?m\b))(?: ?(?<half>[apAP])\.?[mM]\b\.?)?(?: ?(?<zone>UTC|GMT|Z|[A-Z]{1,2}[SDE]T)\b)?/;
const STEP = /^(?:On |In )?((?:step|day|week|round|phase|stage) (\d{1,4}))\b/i;
const NEAR_NOW =
  /\b(?:(yesterday|tomorrow)(?: (morning|afternoon|evening))?|this (morning|afternoon|evening)|last night|tonight)\b(?!')/i;
const HOURS = new Map([
  ['morning', 9],
  ['afternoon', 15],
  ['evening', 19],
]);
const COUNTS = 'a one two three four five six seven eight nine ten'.split(' ');
const LATER =
  /^(?:About )?(?:(\d{1,3}|[a-z]+) (minute|hour|day|week)s? (later|earlier)|the (?:next|following) (day|morning))\b/i;
const MINUTES = new Map([
  ['minute', 1],
  ['hour', 60],
  ['day', DAY],
  ['week', 7 * DAY],
]);

function dateIn(text: string): (FactTime & { toTheDay: boolean }) | undefined {
  for (const pattern of DATES) {
    const match = pattern.exec(text);
    if (!match?.groups) continue;
    const { year, bare, month = '1', day } = match.groups;
    const named = MONTHS.findIndex((name) => name.startsWith(month.toLowerCase()));
    const monthIndex = named >= 0 ? named : Number(month) - 1;
    const date = new Date(Date.UTC(Number(year ?? bare), monthIndex, Number(day ?? 1)));
    if (date.getUTCMonth() !== monthIndex) return undefined;
    const order = date.getTime() / 60_000;
    return { label: match[0], order, scale: 'calendar', toTheDay: day !== undefined };
  }
  return undefined;
}

function clockIn(text: string): FactTime | undefined {
  const match = CLOCK.exec(text);
  if (!match?.groups) return undefined;
  const { hour, minute = 0, second = 0, half } = match.groups;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const order = hours * 60 + Number(minute) + Number(second) / 60;
  return { label: match[0].replace(/(?<=[^.][mM])\.$/, ''), order, scale: 'clock' };
}

function nearNow(text: string): FactTime | undefined {
  const match = NEAR_NOW.exec(text);
  if (!match) return undefined;
  const label = match[0].toLowerCase();
  const days = /^(?:yesterday|last)/.test(label) ? -1 : Number(label.startsWith('tomorrow'));
  const part = HOURS.get(label.split(' ').at(-1) ?? '') ?? (label.endsWith('night') ? 22 : 12);
  const clock = clockIn(text);
  const order = days * DAY + (clock?.order ?? part * 60);
  return { label: clock ? `${label} ${clock.label}` : label, order, scale: 'clock' };
}

function relativeTo(previous: FactTime | undefined, text: string): FactTime | undefined {
  const match = LATER.exec(text);
  if (!match || !previous || previous.scale === 'step') return undefined;
  const [label, count = 'a', unit = 'day', direction] = match.map((part?: string) =>
    part?.toLowerCase(),
  );
  const amount = /^\d/.test(count) ? Number(count) : COUNTS.indexOf(count === 'an' ? 'a' : count);
  if (amount < 0 || !label) return undefined;
  const minutes = Math.max(amount, 1) * (MINUTES.get(unit) ?? DAY);
  return {
    ...previous,
    label,
    order: previous.order + (direction === 'earlier' ? -minutes : minutes),
  };
}

/**
 * @param context Its lead-ins and headings, nearest first, which may hold its date.
 * @param previous The time of the fact before it, for "two hours later".
 */
export function timeOf(
  text: string,
  context: readonly string[],
  previous?: FactTime,
): FactTime | undefined {
  const hasFigure = /\d/.test(text);
  const own = hasFigure ? dateIn(text) : undefined;
  const relative = own ? undefined : (relativeTo(previous, text) ?? nearNow(text));
  if (relative) return relative;
  const clock = hasFigure ? clockIn(text) : undefined;
  const given = own
    ? undefined
    : context
        .filter((line) => /\d{4}/.test(line))
        .map((line) => ({ line, date: dateIn(line) }))
        .find(({ date }) => date);
  // A heading that only mentions a date dates the entries that carry a time, and nothing else.
  const dated = given?.date && (clock || given.line.length <= given.date.label.length + 12);
  const date = own ?? (dated ? given.date : undefined);
  if (date?.toTheDay && clock) {
    return {
      label: `${date.label} ${clock.label}`,
      order: date.order + clock.order,
      scale: 'calendar',
    };
  }
  if (date && (own || !clock)) return { label: date.label, order: date.order, scale: 'calendar' };
  if (clock) return clock;
  const step = [text, ...context].map((line) => STEP.exec(line)).find(Boolean);
  return step ? { label: step[1] ?? '', order: Number(step[2]), scale: 'step' } : undefined;
}
