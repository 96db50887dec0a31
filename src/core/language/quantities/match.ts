// Whether one written quantity bears out another. It says nothing of what they are quantities of.
import type Fraction from 'fraction.js';
import type { Amount, Day, Quantity } from './read';

const ABOUT = '1/10';
const HALF_DAY = 720;

/** Its value in its family's base unit. */
export const baseValue = ({ value, measure }: Amount): Fraction => value.mul(measure?.size ?? 1);

export const isYear = (quantity: Quantity): boolean =>
  quantity.kind === 'amount' && /^(?:1[5-9]|20)\d\ds?$/.test(quantity.text);

/** Whether the two give one value, however it is spelled, rounded or qualified. */
export function sameValue(given: Quantity, claimed: Quantity): boolean {
  if (given.kind === 'version' || claimed.kind === 'version') {
    const label = ({ text }: Quantity) => text.replace(/^v|(?:\.0)+$/gi, '');
    return label(given) === label(claimed);
  }
  if (claimed.kind === 'date') return given.kind === 'date' && sameDay(given, claimed);
  if (claimed.kind === 'time') {
    if (given.kind !== 'time') return false;
    const gap = given.value.sub(claimed.value).abs();
    return gap.equals(0) || (gap.equals(HALF_DAY) && (given.ambiguous || claimed.ambiguous));
  }
  if (given.kind === 'date') return !claimed.measure && claimed.value.equals(given.year ?? -1);
  if (given.kind !== 'amount') return false;
  if (given.labels && claimed.labels && claimed.text.includes('.'))
    return given.text === claimed.text;
  const excess = excessOf(given, claimed);
  const rounds = !claimed.step.equals(1) && excess?.abs().mul(2).lte(claimed.step);
  return excess?.equals(0) === true || rounds === true;
}

/** Whether the claimed quantity must be right if the given one is, and they count the same thing. */
export function bearsOut(given: Quantity, claimed: Quantity): boolean {
  if (given.kind !== 'amount' || claimed.kind !== 'amount') return sameValue(given, claimed);
  if (given.change && claimed.change && given.change !== claimed.change) return false;
  const excess = excessOf(given, claimed);
  if (!excess) return false;
  if (claimed.strict && !given.bound && excess.equals(0)) return false;
  if (claimed.bound === 'over') return given.bound !== 'under' && excess.gte(0);
  if (claimed.bound === 'under') return given.bound !== 'over' && excess.lte(0);
  const near = excess.abs().lte(claimed.value.abs().mul(ABOUT));
  return sameValue(given, claimed) || (claimed.bound === 'about' && !isYear(claimed) && near);
}

/** Whether either is a range or an open bound, and the other lies inside it. */
export function liesWithin(one: Quantity, other: Quantity): boolean {
  if (one.kind === 'date' && other.kind === 'amount' && other.until && one.year)
    return other.value.lte(one.year) && other.until.gte(one.year);
  if (one.kind !== 'amount' || other.kind !== 'amount') return false;
  const holds = (range: Amount, point: Amount) => {
    const excess = excessOf(point, range);
    if (!excess) return false;
    if (range.until) return excess.mul(range.until.sub(range.value).sub(excess)).gte(0);
    return (
      !point.bound &&
      !(range.strict && excess.equals(0)) &&
      (excess.equals(0) ? !!range.bound : range.bound === (excess.gt(0) ? 'over' : 'under'))
    );
  };
  return holds(one, other) || holds(other, one);
}

/** The text often gives the year once and the day elsewhere, so a missing year is no mismatch. */
function sameDay(given: Day, { year, month, day }: Day): boolean {
  const sameYear = year === undefined || given.year === undefined || given.year === year;
  return sameYear && given.month === month && (day === undefined || given.day === day);
}

/** How far `given` lies above `claimed`, in the latter's unit. Undefined if they do not compare. */
function excessOf(given: Amount, claimed: Amount): Fraction | undefined {
  if (given.per && claimed.per && !given.per.size.equals(claimed.per.size)) return undefined;
  if (!given.measure || !claimed.measure) return given.value.sub(claimed.value);
  if (given.measure.family !== claimed.measure.family) return undefined;
  return baseValue(given).div(claimed.measure.size).sub(claimed.value);
}

/** Whether the two could fill the same slot of a sentence. */
export function areRivals(one: Quantity, other: Quantity): boolean {
  if (one.kind !== 'amount' || other.kind !== 'amount') {
    const kinds = [one, other].map((each) => (isYear(each) ? 'date' : each.kind));
    return kinds[0] === kinds[1];
  }
  if (isYear(one) || isYear(other)) return isYear(one) === isYear(other);
  if (one.value.equals(other.value)) return true;
  const family = ({ measure }: Amount) => measure?.family.replace('calendar', 'duration');
  // A field gives its unit in its key, if at all.
  return (
    family(one) === family(other) || [one, other].some((each) => !each.measure && !each.counts)
  );
}
