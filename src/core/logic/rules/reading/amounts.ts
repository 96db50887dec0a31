// "Over 500 euros", "two or more", "78%": each as the interval of values that it allows.
import { readQuantities, type Amount } from '../../../language/quantities/read';
import { measureOf } from '../../../language/quantities/units';
import type { Interval, Word } from '../statement';
import { isCapital, isClosed, looksPlural, low } from './words';

const SMALLER = 'less|fewer|lower|smaller|shorter|younger|cheaper|lighter|newer';
const LARGER = 'more|greater|higher|larger|bigger|longer|older|heavier|taller';

type Side = 'above' | 'from' | 'below' | 'upTo' | 'near';

/** In order: "no more than" must be tried before "more than". */
const BEFORE = Object.entries({
  upTo: `(?:no|not) (?:${LARGER}) than|at most|up to|within|a maximum of`,
  from: `(?:no|not) (?:${SMALLER}) than|at least|a minimum of`,
  above: `(?:${LARGER}) than|over|above|exceed(?:s|ed|ing)?|in excess of`,
  below: `(?:${SMALLER}) than|under|below`,
  near: 'about|around|roughly|approximately|nearly|almost',
}).map(
  ([side, forms]) => [side as Side, new RegExp(`(?:^| )(?:${forms})(?: the age of)?$`)] as const,
);

const AFTER = [
  ['from', new RegExp(`^(?:or|and) (?:${LARGER}|over|above|up)$`)],
  ['upTo', new RegExp(`^(?:or|and) (?:${SMALLER}|under|below)$`)],
] as const;

const sideAfter = (words: readonly Word[], at: number): Side | undefined =>
  AFTER.find(([, pattern]) => pattern.test(`${low(words[at])} ${low(words[at + 1])}`))?.[0];

/** Whether the "and" or "or" at this place belongs to an amount, and joins no clauses. */
export const joinsAmount = (words: readonly Word[], at: number): boolean =>
  sideAfter(words, at) !== undefined ||
  (low(words[at]) === 'and' &&
    words
      .slice(Math.max(0, at - 4), at)
      .map(low)
      .includes('between'));

/** The amounts in a predicate, and its words without them. */
export function takeAmounts(words: readonly Word[]): { amounts: Interval[]; rest: Word[] } {
  const amounts: Interval[] = [];
  const taken = new Set<number>();
  const take = (from: number, to: number) => {
    for (let at = from; at < to; at++) taken.add(at);
  };
  for (const { amount, from, to } of locateAmounts(words)) {
    const lead = words
      .slice(Math.max(0, from - 6), from)
      .map(low)
      .join(' ');
    const [side, pattern] = BEFORE.find(([, forms]) => forms.test(lead)) ?? [];
    const trailing = [to, to + 1].find((at) => sideAfter(words, at));
    const bound = side ?? (trailing === undefined ? undefined : sideAfter(words, trailing));
    if (!bound && isLabel(words, from, to, amount)) continue;

    const start = from - (pattern?.exec(lead)?.[0].trim().split(' ').length ?? 0);
    take(/^(?:for|by|of|to|at|between)$/.test(low(words[start - 1])) ? start - 1 : start, to);
    if (trailing !== undefined) take(trailing, trailing + 2);
    for (const at of [to, to + 1]) if (/^(?:old|long)$/.test(low(words[at]))) take(at, at + 1);
    const interval = intervalOf(amount, bound);
    const closesRange = low(words[from - 1]) === 'and' && joinsAmount(words, from - 1);
    const opening = closesRange ? amounts.pop() : undefined;
    if (opening) take(from - 1, from);
    amounts.push(opening ? { ...interval, low: opening.low } : interval);
  }
  return { amounts, rest: words.filter((_, at) => !taken.has(at)) };
}

function locateAmounts(words: readonly Word[]) {
  const texts = words.map((word, at) => (meansOne(words, at) ? '1' : word.text));
  if (!words.some((word, at) => word.pos === 'NUM' || /\d/.test(texts[at] ?? ''))) return [];
  let offset = 0;
  const starts = texts.map((text) => (offset += text.length + 1) - text.length - 1);
  return readQuantities(texts.join(' ')).flatMap((amount) => {
    const from = starts.indexOf(amount.start);
    const to = [...starts, offset].indexOf(amount.end + 1);
    return amount.kind === 'amount' && from >= 0 && to >= 0 ? [{ amount, from, to }] : [];
  });
}

/** "One mast", "a single mast", "over an hour". */
function meansOne(words: readonly Word[], at: number): boolean {
  const [before, word, next] = [words[at - 1], low(words[at]), words[at + 1]];
  if (/^(?:one|single)$/.test(word)) return next !== undefined && !isClosed(next);
  const bounded = /^(?:than|over|under|within|least|most|for)$/.test(low(before));
  return /^an?$/.test(word) && bounded && measureOf(low(next)) !== undefined;
}

/** The number in "ticket 12" names a thing and measures nothing. */
function isLabel(words: readonly Word[], from: number, to: number, amount: Amount): boolean {
  const before = words[from - 1];
  if (amount.measure || !before || isClosed(before) || before.pos === 'ADJ') return false;
  const counts = looksPlural(words[to]) && !amount.value.equals(1);
  return !counts && (from > 1 || isCapital(before) || before.pos === 'NOUN');
}

function intervalOf({ value, measure }: Amount, side: Side | undefined): Interval {
  const number = value.valueOf();
  const slack = side === 'near' ? Math.abs(number) / 10 : 0;
  return {
    low: side === 'below' || side === 'upTo' ? -Infinity : number - slack,
    high: side === 'above' || side === 'from' ? Infinity : number + slack,
    strict: side === 'above' || side === 'below',
    family: measure?.family,
    size: measure?.size.valueOf() ?? 1,
  };
}
