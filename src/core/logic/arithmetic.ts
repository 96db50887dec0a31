// Sums as people write them, "4 chairs × $140 = $560", worked out in exact fractions.
import type Fraction from 'fraction.js';
import type { Range } from '../record/range';
import { baseValue } from '../language/quantities/match';
import type { Amount, Quantity, Time } from '../language/quantities/read';

export type Operand = Amount | Time;

export const isOperand = (quantity: Quantity | undefined): quantity is Operand =>
  quantity?.kind === 'amount' || quantity?.kind === 'time';

/** A sum or a comparison that code can settle. */
export interface Calculation extends Range {
  /** The numbers that it starts from. */
  operands: Operand[];
  /** The numbers that it arrives at. */
  results: Operand[];
  /** Present when it is wrong. */
  error?: { reason: string; words: string };
}

type Item = Operand | string;

const OPERATORS: [string, string][] = [
  ['+', String.raw`\+|plus\b`],
  ['-', String.raw`[-−–]|minus\b`],
  ['*', String.raw`[×*·]|x(?![a-z])|times\b|multiplied by|\\times|\\cdot`],
  ['/', String.raw`[/÷]|divided by|\\div`],
  ['^', String.raw`\^`],
  ['of', String.raw`of\b`],
  ['=', String.raw`=|(?:is equal to|equals|is|makes|gives|leaves)\b`],
  ['≈', String.raw`≈|\\approx`],
];
const UNIT_WORDS = String.raw`(?:[ /-]?[a-z]{2,20}\b){0,4}?`;
const GAP = new RegExp(
  String.raw`^${UNIT_WORDS} ?(\)*) ?(?:${OPERATORS.map(([, forms]) => `(${forms})`).join('|')}) ?(?:about |roughly |approximately |~)?(\(*) ?$`,
  'i',
);
/** A slash without spaces makes a fraction, which binds tighter than a division. */
const FRACTION = 'over';
const PRECEDENCE: Record<string, number> = {
  '+': 1,
  '-': 1,
  '*': 2,
  '/': 2,
  [FRACTION]: 3,
  '^': 4,
};
const LARGEST_POWER = 64;

export function findSums(text: string, quantities: readonly Quantity[]): Calculation[] {
  const runs: Item[][] = [];
  let last: Operand | undefined;
  for (const quantity of quantities) {
    if (!isOperand(quantity)) continue;
    const joint =
      last && jointBetween(text.slice(last.end, quantity.start), last, runs.at(-1) ?? []);
    if (joint) runs.at(-1)?.push(...joint, quantity);
    else runs.push([quantity]);
    last = quantity;
  }
  return runs.flatMap((run) => readSum(text, run) ?? []);
}

function jointBetween(gap: string, left: Operand, run: readonly Item[]): string[] | undefined {
  const match = gap.length < 80 ? GAP.exec(gap) : null;
  if (!match) return undefined;
  let [operator] = OPERATORS.find((_, index) => match[index + 2] !== undefined) ?? [];
  if (operator === 'of') {
    const isShare = left.kind === 'amount' && left.measure?.family === 'share';
    operator = isShare || run.at(-2) === FRACTION ? '*' : undefined;
  }
  // "Is" and its kin are an equals sign only after a sum, and "10-20 is 5" is a range.
  const inWords = operator === '=' && !gap.includes('=');
  if (inWords && (run.length === 1 || run.at(-2) === '=' || run.at(-2) === FRACTION))
    return undefined;
  if (operator === undefined || (inWords && isRange(run))) return undefined;
  return [...(match[1] ?? ''), gap === '/' ? FRACTION : operator, ...(match.at(-1) ?? '')];
}

function isRange([from, dash, to, ...rest]: readonly Item[]): boolean {
  if (typeof from !== 'object' || typeof to !== 'object') return false;
  return rest.length === 0 && dash === '-' && from.value.lt(to.value);
}

const operandsOf = (items: readonly Item[]) => items.filter((item) => typeof item !== 'string');

function readSum(text: string, run: readonly Item[]): Calculation | undefined {
  const sides: Item[][] = [[]];
  for (const item of run) {
    if (item === '=' || item === '≈') sides.push([]);
    else sides.at(-1)?.push(item);
  }
  const numbers = operandsOf(run);
  const [start = 0, end = 0] = [numbers[0]?.start, numbers.at(-1)?.end];
  // An operator or a letter at either end means that there is an unknown: algebra, not a sum.
  const algebra =
    /(?:[+*×/÷^]|\b[a-z] -) ?\(*$/.test(text.slice(Math.max(0, start - 8), start)) ||
    /^(?:[a-z]\b| ?[+*×÷^])/.test(text.slice(end, end + 3));
  if (sides.length < 2 || sides.every((side) => side.length === 1) || algebra) return undefined;
  if (sides[0]?.length === 1) sides.reverse();

  const [first = [], ...rest] = sides;
  const sum: Calculation = { start, end, operands: operandsOf(first), results: [] };
  let left = first;
  for (const right of rest) {
    const [lead, ...others] = operandsOf(right);
    if (!lead) return undefined;
    const rough = run.includes('≈');
    // "4 × 5 = 20 + 3 = 23" carries its result on.
    const carried = others.length > 0 && agree(left, [lead], rough);
    if (!carried && !agree(left, right, rough)) {
      return { ...sum, error: explain(text, left, right) };
    }
    if (carried) sum.operands.push(...others);
    sum.results.push(lead, ...(carried ? [] : others));
    left = right;
  }
  return sum;
}

type Reading = (operand: Operand) => Fraction;
const asWritten: Reading = ({ value }) => value;
const asShares: Reading = (operand) =>
  operand.kind === 'amount' && operand.measure?.family === 'share'
    ? baseValue(operand)
    : operand.value;
const inBaseUnits: Reading = (operand) =>
  operand.kind === 'amount' ? baseValue(operand) : operand.value.mul(60);

function agree(left: readonly Item[], right: readonly Item[], rough: boolean): boolean {
  const [result, ...others] = operandsOf(right);
  const isShare = result?.kind === 'amount' && result.measure?.family === 'share';
  // "3 / 4 × 100 = 75%" has already turned its share into a percentage.
  const readings = isShare ? [asShares, inBaseUnits, asWritten] : [asShares, inBaseUnits];
  return readings.some((read) => {
    const [worked, claimed] = [evaluate(left, read), evaluate(right, read)];
    if (!worked || !claimed) return false;
    if (worked.equals(claimed)) return true;
    if (others.length > 0 || result?.kind !== 'amount') return false;
    const gap = worked.sub(claimed).abs();
    if (rough || result.bound === 'about') return gap.mul(20).lte(worked.abs());
    return !result.step.equals(1) && gap.mul(2).lte(read({ ...result, value: result.step }));
  });
}

function explain(text: string, left: readonly Item[], right: readonly Item[]) {
  const written = (side: readonly Item[]) => {
    const numbers = operandsOf(side);
    const starts = numbers.map(({ start }) => start);
    const inner = text.slice(Math.min(...starts), Math.max(...numbers.map(({ end }) => end)));
    const open = inner.split(')').length - inner.split('(').length;
    return `${'('.repeat(Math.max(0, open))}${inner}${')'.repeat(Math.max(0, -open))}`;
  };
  const value = evaluate(left, asShares);
  const shown = value?.round(4);
  const reason =
    value && shown
      ? `${written(left)} is ${shown.equals(value) ? '' : 'about '}${shown.toString()}, not ${written(right)}.`
      : `${written(left)} has no value.`;
  return { reason, words: written(right) };
}

/** Undefined for a division by zero or a power that is not a small whole number. */
function evaluate(side: readonly Item[], read: Reading): Fraction | undefined {
  // A bracket before the first number lies outside the run of numbers.
  let [depth, lowest] = [0, 0];
  for (const item of side) {
    if (item === '(') depth++;
    else if (item === ')') lowest = Math.min(lowest, --depth);
  }
  const items = [...'('.repeat(-lowest), ...side];
  let at = 0;

  const term = (): Fraction | undefined => {
    const item = items[at++];
    if (typeof item === 'object') return read(item);
    const inner = expression(1);
    at++;
    return inner;
  };
  const expression = (least: number): Fraction | undefined => {
    let value = at < items.length ? term() : undefined;
    for (;;) {
      const operator = items[at];
      const rank = typeof operator === 'string' ? (PRECEDENCE[operator] ?? 0) : 0;
      if (rank < least || typeof operator !== 'string') return value;
      at++;
      const right = expression(operator === '^' ? rank : rank + 1);
      value = value && right && apply(operator, value, right);
    }
  };
  return expression(1);
}

function apply(operator: string, left: Fraction, right: Fraction): Fraction | undefined {
  if (operator === '+') return left.add(right);
  if (operator === '-') return left.sub(right);
  if (operator === '*') return left.mul(right);
  if (operator !== '^') return right.equals(0) ? undefined : left.div(right);
  const small = right.d === 1n && right.gte(0) && right.lte(LARGEST_POWER);
  return small && left.n.toString().length <= LARGEST_POWER ? left.pow(right) : undefined;
}
