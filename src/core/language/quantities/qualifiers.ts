// The words around a number that change what it says.
import type { Range } from '../../record/range';

export interface Qualifiers {
  bound?: 'about' | 'over' | 'under';
  /** The bound leaves its own figure out: "over", unlike "at least". */
  strict?: boolean;
  /** Where a change ends, or how large it is: "rose to 6%" and "rose by 6%". */
  change?: 'to' | 'by';
  /** The number with its bound: "at least 12 metres", "3 or more". */
  phrase: Range;
}

const BOUNDS = [
  ['about', /(?:\b(?:about|around|roughly|approximately|nearly|almost|some|close to) |[~≈] ?)$/i],
  [
    'under',
    /\b(?:under|below|(?<!not? )(?:less|fewer) than|not? more than|at most|up to|within) $/i,
  ],
  ['over', /\b(?:over|above|more than|not? (?:less|fewer) than|at least|upwards of) $/i],
] as const;
const OPEN_END =
  /^(?:\+(?! ?\d)| (?:or|and) (?:(more|over|above|higher)|less|fewer|under|below|lower)\b(?! than))/i;
const STRICT = /^(?:over|above|more|under|below|less|fewer)/i;
/** After a verb of change, "up to" is no bound. */
const CHANGE = /\b(?:(by)|(?:g[oe]\w* |went )up to|(?<!up |close |\d )to) $/i;

export const before = (text: string, { start }: Range): string =>
  text.slice(Math.max(0, start - 20), start);

export function qualifiersOf(text: string, number: Range): Qualifiers {
  const lead = before(text, number);
  const change = CHANGE.exec(lead);
  if (change) return { change: change[1] ? 'by' : 'to', phrase: number };
  for (const [bound, pattern] of BOUNDS) {
    const words = pattern.exec(lead)?.[0];
    const phrase = { ...number, start: number.start - (words?.length ?? 0) };
    if (words) return { bound, strict: STRICT.test(words), phrase };
  }
  const open = OPEN_END.exec(text.slice(number.end, number.end + 20));
  if (!open) return { phrase: number };
  const bound = open[1] || open[0] === '+' ? 'over' : 'under';
  return { bound, phrase: { ...number, end: number.end + open[0].length } };
}
