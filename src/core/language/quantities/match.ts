import type Fraction from 'fraction.js';
import { SMALL_NUMBERS, TENS, type Amount, type Day, type Quantity } from './read';

const ABOUT = '1/10';
const HALF_DAY = 720;

/** Its value in its family's base unit. */
export const baseValue = ({ value, measure }: Amount): Fraction => value.mul(measure?.size ?? 1);

/** Whether what the text gives bears out what is claimed. */
export function bearsOut(given: Quantity, claimed: Quantity): boolean {
  if (claimed.kind === 'date') return given.kind === 'date' && sameDay(given, claimed);
  if (claimed.kind === 'time') {
    if (given.kind !== 'time') return false;
    const gap = given.value.sub(claimed.value).abs();
    return gap.equals(0) || (gap.equals(HALF_DAY) && (given.ambiguous || claimed.ambiguous));
  }
  if (given.kind === 'date') return !claimed.measure && claimed.value.equals(given.year ?? -1);
  return given.kind === 'amount' && sameAmount(given, claimed);
}

/** The text often gives the year once and the day elsewhere, so a missing year is no mismatch. */
function sameDay(given: Day, { year, month, day }: Day): boolean {
  const sameYear = year === undefined || given.year === undefined || given.year === year;
  return sameYear && given.month === month && (day === undefined || given.day === day);
}

function sameAmount(given: Amount, claimed: Amount): boolean {
  if (given.per && claimed.per && !given.per.size.equals(claimed.per.size)) return false;
  const measured = given.measure && claimed.measure;
  if (measured && given.measure?.family !== claimed.measure?.family) return false;
  const value = measured ? baseValue(given).div(claimed.measure?.size ?? 1) : given.value;
  const excess = value.sub(claimed.value);
  const within = (share: string) => excess.abs().lte(claimed.value.abs().mul(share));
  switch (claimed.bound) {
    case 'about':
      return isYear(claimed) ? excess.equals(0) : within(ABOUT);
    case 'over':
      return given.bound !== 'under' && excess.gte(0) && within('1/2');
    case 'under':
      return given.bound !== 'over' && excess.lte(0) && within('1/4');
    default:
      return excess.equals(0) || (!claimed.step.equals(1) && excess.abs().mul(2).lt(claimed.step));
  }
}

const isYear = (quantity: Quantity): boolean =>
  quantity.kind === 'amount' && /^(?:1[5-9]|20)\d\d$/.test(quantity.text);

/** Whether the two could fill the same slot of a sentence. */
export function areRivals(one: Quantity, other: Quantity): boolean {
  if (one.kind !== 'amount' || other.kind !== 'amount') return one.kind === other.kind;
  if (isYear(one) && isYear(other)) return true;
  if (one.measure && other.measure) {
    return one.measure.family === other.measure.family || one.value.equals(other.value);
  }
  const noun = ({ counts }: Amount) => counts?.toLowerCase().replace(/s$/, '');
  return (noun(one)?.length ?? 0) > 3 && noun(one) === noun(other);
}

/** Other ways to write it, for a keyword search. */
export function spellings(quantity: Quantity): string {
  if (quantity.kind !== 'amount') return '';
  const value = quantity.value.valueOf();
  const tens = TENS[Math.floor(value / 10) - 2];
  const words = SMALL_NUMBERS[value] ?? (tens && `${tens} ${SMALL_NUMBERS[value % 10] ?? ''}`);
  return `${quantity.value.toString()} ${words ?? ''}`;
}
