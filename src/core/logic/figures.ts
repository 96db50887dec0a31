// A claim's numbers against those of its evidence.
import { areRivals, bearsOut, liesWithin, sameValue } from '../language/quantities/match';
import type { Quantity } from '../language/quantities/read';
import type { Wording } from '../language/terms';
import { workingFor } from './workings';

const SCALES = /\b(?:hal[fv]|doubl|twice|tripl|third|quarter)/i;

/** The numbers of the evidence that may be for the same thing as `claimed`, the likeliest first. */
export function rivalsOf(
  claimed: Quantity,
  claim: Wording,
  given: readonly Quantity[],
): Quantity[] {
  const isTaken = (one: Quantity) =>
    claim.quantities.some((other) => other !== claimed && sameValue(one, other));
  const rivals = given.filter((one) => areRivals(one, claimed) && !isTaken(one));
  const likeness = (one: Quantity) =>
    Number(countsSame(one, claimed)) + Number(bearsOut(one, claimed)) / 2;
  return rivals
    .filter((one, at) => rivals.findIndex(({ text }) => text === one.text) === at)
    .sort((a, b) => likeness(b) - likeness(a));
}

/** They have one kind of unit, or the same noun after them. */
export function countsSame(one: Quantity, other: Quantity): boolean {
  if (one.kind !== 'amount' || other.kind !== 'amount') return one.kind === other.kind;
  if (one.measure || other.measure) return one.measure?.family === other.measure?.family;
  const [noun = '', otherNoun] = [one, other].map(({ counts }) => counts?.replace(/s$/, ''));
  return noun.length > 2 && noun === otherNoun;
}

/** "At least 10" for "at least 12" is true of a count, and false of a limit. */
export const loosens = (given: Quantity, claimed: Quantity): boolean =>
  given.kind === 'amount' &&
  claimed.kind === 'amount' &&
  (given.bound === 'over' || given.bound === 'under') &&
  given.bound === claimed.bound &&
  bearsOut(given, claimed) &&
  !sameValue(given, claimed);

/** Whether some given number bears it out, or leaves room for it. */
export const isAllowed = (claimed: Quantity, given: readonly Quantity[]): boolean =>
  given.some((one) => bearsOut(one, claimed) || liesWithin(one, claimed));

/** A number of the claim that its quotes give otherwise, and nothing in them or `nearby` accounts for. */
export function misquotedFigure(
  claim: Wording,
  quotes: readonly Wording[],
  nearby: readonly Wording[],
): { claimed: Quantity; given: Quantity } | undefined {
  // "Half of the 200" gives a figure that is written nowhere.
  if (quotes.some(({ text }) => SCALES.test(text))) return undefined;
  const quoted = quotes.flatMap(({ quantities }) => quantities);
  const all = [...quoted, ...nearby.flatMap(({ quantities }) => quantities)];
  for (const claimed of claim.quantities) {
    if (isAllowed(claimed, all) || workingFor(claimed, all, claim.text)) continue;
    const [given] = rivalsOf(claimed, claim, quoted);
    // A date or a time may be reckoned from another: "the next day", "an hour later".
    if (given?.kind === 'amount' && countsSame(given, claimed)) return { claimed, given };
  }
  return undefined;
}
