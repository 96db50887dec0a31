// Numbers, times of day and dates, read from prose so that "twelve", "12" and "12.0" are one.
import Fraction from 'fraction.js';
import type { Range } from '../../record/range';
import { MONTHS } from '../grammar/word-classes';
import { measureOf, type Measure } from './units';

interface Written extends Range {
  text: string;
}

export interface Amount extends Written {
  kind: 'amount';
  value: Fraction;
  /** The worth of its last digit: 10,000 for "4.71M". */
  step: Fraction;
  measure?: Measure;
  /** The word after it, when that is no measure: "seats". */
  counts?: string;
  /** The unit of time in a rate. */
  per?: Measure;
  bound?: 'about' | 'over' | 'under';
  /** The bound leaves its own figure out: "over", unlike "at least". */
  strict?: boolean;
  /** Where a change ends, or how large it is: "rose to 6%" and "rose by 6%". */
  change?: 'to' | 'by';
  /** The other end, when it is one end of a range. */
  until?: Fraction;
  /** It follows a name, as in "Python 3.10", so its digits may be a label and no decimal. */
  labels: boolean;
  /** With the words that qualify it: "at least 12 metres", "3 or more". */
  phrase: Range;
}

export interface Time extends Written {
  kind: 'time';
  /** Minutes after midnight. */
  value: Fraction;
  /** It could be morning or evening. */
  ambiguous: boolean;
}

export interface Day extends Written {
  kind: 'date';
  year?: number;
  month: number;
  day?: number;
}

export interface Version extends Written {
  kind: 'version';
}

export type Quantity = Amount | Time | Day | Version;

export const SMALL_NUMBERS = (
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen ' +
  'fifteen sixteen seventeen eighteen nineteen'
).split(' ');
export const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES = new Map(
  Object.entries({
    ...{ dozen: 12, hundred: 1e2, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 },
    ...{ k: 1e3, m: 1e6, b: 1e9, bn: 1e9 },
  }),
);

const SCALE = 'dozen|hundred|thousand|million|billion|trillion';
const UNDER_100 = `(?:${TENS.join('|')})(?:[- ](?:${SMALL_NUMBERS.slice(1, 10).join('|')})\\b)?|(?:${SMALL_NUMBERS.join('|')})\\b`;
const SPELLED = `(?:${UNDER_100}|a(?= (?:${SCALE})))(?: (?:${SCALE})\\b(?: (?:and )?(?:${UNDER_100}))?){0,4}\\b`;
const MONTH = `(?:${MONTHS.join('|')}|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)(?=\\.? \\d)\\.?)(?![a-z])`;
const ORDINAL = '(?:st|nd|rd|th)';
const HALF = String.raw`[ap](?:\.m\.|\.?m\b)`;

const QUANTITY = new RegExp(
  [
    String.raw`(?:https?://|www\.)\S+|(?:\bv(?=\d+\.\d)|(?=\d+\.\d+\.\d))(?<version>\d+(?:\.\d+)+)`,
    String.raw`\b(?<iso>\d{4}-\d\d-\d\d)(?!\d)`,
    String.raw`\b(?:(?<dayFirst>\d\d?)${ORDINAL}? (?:of )?)?(?<month>${MONTH})(?: (?<day>\d\d?)${ORDINAL}?\b(?![:.,]\d))?(?:,? (?<year>\d{4})\b)?`,
    String.raw`(?<![\d:.])(?<hour>[012]?\d)(?::(?<minute>[0-5]\d|0)(?::\d\d)?(?!\d)|(?= ?${HALF}))(?: ?(?<half>${HALF}))?`,
    String.raw`\b(?<named>noon|midday|midnight)\b`,
    String.raw`(?<sign>(?<=^|[^\d\s)%] |[(=])[-−])?(?<currency>[$€£¥] ?)?(?<![a-z_#\d.]|[a-z]-)(?<digits>(?:\d{1,3}(?:(?:,\d{3}){1,8}|(?: \d{3}){1,8}(?![-–%/]))(?!\d)|\d{1,100})(?:\.\d{1,30})?)(?:${ORDINAL}\b|(?<decade>(?<=\d{3}0)s\b)|(?<scale>(?:k|m|bn?)\b| (?:${SCALE})\b))?`,
    String.raw`\b(?<spelled>${SPELLED})`,
  ].join('|'),
  'gi',
);

type Groups = Partial<Record<string, string>>;

export function readQuantities(text: string): Quantity[] {
  const found: Quantity[] = [];
  for (const match of text.matchAll(QUANTITY)) {
    const written = { text: match[0], start: match.index, end: match.index + match[0].length };
    const groups: Groups = match.groups ?? {};
    const quantity =
      (groups.version ? { kind: 'version' as const, ...written } : undefined) ??
      readDay(groups, written, text) ??
      readTime(groups, written) ??
      readAmount(groups, written, text);
    if (quantity) found.push(quantity);
  }
  found.forEach((quantity, at) => joinRange(quantity, found[at + 1], text));
  return found;
}

/** In "10 to 20 kg" and "between $1 and $2 million", the ends share a unit and know each other. */
function joinRange(low: Quantity, high: Quantity | undefined, text: string): void {
  if (low.kind !== 'amount' || high?.kind !== 'amount') return;
  const joint = text.slice(low.end, high.start);
  const between = joint === ' and ' && /\bbetween $/i.test(before(text, low));
  if (!between && !/^(?: to | through |–|-)$/.test(joint)) return;
  if (low.measure && low.measure !== high.measure) return;
  Object.assign(low, { measure: high.measure, counts: high.counts, per: high.per });
  if (low.value.lt(high.value)) [low.until, high.until] = [high.value, low.value];
}

function readDay(groups: Groups, written: Written, text: string): Day | undefined {
  if (groups.iso) {
    const [year, month = 1, day] = groups.iso.split('-').map(Number);
    return { kind: 'date', ...written, year, month, day };
  }
  const { month: name, year } = groups;
  if (!name) return undefined;
  const day = groups.dayFirst ?? groups.day;
  // "May" and "march" are other words too, and "April" is a name.
  const dated = /\b(?:in|of|on|since|until|by|from|to|last|next|this|and|early|late) $/i;
  const isMonth = /^[A-Z]/.test(name) && (day ?? year ?? dated.exec(before(text, written)));
  if (!isMonth) return undefined;
  const month = MONTHS.findIndex((full) => full.startsWith(name.slice(0, 3).toLowerCase())) + 1;
  const numberOf = (digits?: string) => (digits === undefined ? undefined : Number(digits));
  return { kind: 'date', ...written, year: numberOf(year), month, day: numberOf(day) };
}

function readTime({ hour, minute, half, named }: Groups, written: Written): Time | undefined {
  if (hour === undefined && named === undefined) return undefined;
  let hours = Number(hour ?? (/night/i.test(named ?? '') ? 0 : 12)) % 24;
  if (half) hours = (hours % 12) + (/^p/i.test(half) ? 12 : 0);
  const ambiguous = !half && hours <= 12 && /^[1-9]/.test(hour ?? '');
  return {
    kind: 'time',
    ...written,
    value: new Fraction(hours * 60 + Number(minute ?? 0)),
    ambiguous,
  };
}

const BOUNDS = [
  ['about', /(?:\b(?:about|around|roughly|approximately|nearly|almost|some|close to) |[~≈] ?)$/i],
  ['under', /\b(?:under|below|(?<!no )(?:less|fewer) than|no more than|at most|up to|within) $/i],
  ['over', /\b(?:over|above|more than|no (?:less|fewer) than|at least|upwards of) $/i],
] as const;
const OPEN_END =
  /^(?:\+(?! ?\d)| (?:or|and) (?:(more|over|above|higher)|less|fewer|under|below|lower)\b(?! than))/i;
const STRICT = /^(?:over|above|more|under|below|less|fewer)/i;
/** After a verb of change, "up to" is no bound. */
const CHANGE = /\b(?:(by)|(?:g[oe]\w* |went )up to|(?<!up |close |\d )to) $/i;

function qualifiers(
  text: string,
  number: Range,
): Pick<Amount, 'bound' | 'strict' | 'change' | 'phrase'> {
  const lead = before(text, number);
  const change = CHANGE.exec(lead);
  const from = (words: string) => ({ ...number, start: number.start - words.length });
  if (change) return { change: change[1] ? 'by' : 'to', phrase: number };
  for (const [bound, pattern] of BOUNDS) {
    const words = pattern.exec(lead)?.[0];
    if (words) return { bound, strict: STRICT.test(words), phrase: from(words) };
  }
  const open = OPEN_END.exec(text.slice(number.end, number.end + 20));
  if (!open) return { phrase: number };
  const bound = open[1] || open[0] === '+' ? 'over' : 'under';
  return { bound, phrase: { ...number, end: number.end + open[0].length } };
}

function readAmount(groups: Groups, written: Written, text: string): Amount | undefined {
  const { digits, spelled, sign, currency } = groups;
  if (digits === undefined && spelled === undefined) return undefined;
  const after = text.slice(written.end, written.end + 60);
  const [unitText = '', unit] =
    /^[ -]?(?:degrees )?(%|per ?cent\b|°[CF]|[a-z]+)/i.exec(after) ?? [];
  const unitMeasure = measureOf(unit?.replace(' ', ''));
  const measure = measureOf(currency?.trim()) ?? unitMeasure;
  // "4Q" and "3D" are names.
  if (!unitMeasure && /^\p{Lu}/u.test(after)) return undefined;
  // Without a measure, "one" is far more often an article or a pronoun than a count.
  if (spelled?.toLowerCase() === 'one' && !measure) return undefined;

  const scale = SCALES.get(groups.scale?.trim().toLowerCase() ?? '') ?? 1;
  const size = new Fraction(digits?.replace(/[, ]/g, '') ?? spelledValue(spelled ?? '')).mul(scale);
  const decimals = digits?.split('.')[1]?.length ?? 0;
  const rate = /^(?:[ -]?[a-z]+){0,3}?(?: (?:per|an?|each|every) |\/)([a-z]+)/i.exec(after)?.[1];
  const per = measureOf(rate === 's' || /ps$/.test(measure ? (unit ?? '') : '') ? 'second' : rate);
  const end = written.end + (measure && measure === unitMeasure ? unitText.length : 0);
  return {
    kind: 'amount',
    text: text.slice(written.start, end),
    start: written.start,
    end,
    value: sign ? size.neg() : size,
    step: new Fraction(BigInt(scale), 10n ** BigInt(decimals)),
    measure,
    counts: measure ? undefined : unit,
    per,
    until: groups.decade ? size.add(9) : undefined,
    labels:
      !measure && scale === 1 && /(?:\p{Lu}\p{L}*|version|release) $/u.test(before(text, written)),
    ...qualifiers(text, { start: written.start, end }),
  };
}

const before = (text: string, { start }: Range) => text.slice(Math.max(0, start - 20), start);

function spelledValue(words: string): number {
  let [total, group] = [0, 0];
  for (const word of words.toLowerCase().split(/[ -]/)) {
    const scale = SCALES.get(word);
    if (scale !== undefined && scale < 1000) group = Math.max(1, group) * scale;
    else if (scale !== undefined) [total, group] = [total + Math.max(1, group) * scale, 0];
    else if (TENS.includes(word)) group += 20 + 10 * TENS.indexOf(word);
    else group += Math.max(0, SMALL_NUMBERS.indexOf(word));
  }
  return total + group;
}
