// Whether one statement's words establish another: same roles, same polarity, numbers in range.
import { wordSet } from '../../language/grammar/word-classes';
import { stemsOf } from '../../language/words';
import { HEDGES } from './reading/words';
import type { Bindings, Interval, Slot, Statement, Thing } from './statement';

const qualifies = stemsOf(`former ex non previous future prospective potential fake forged false
  alleged suspected assistant deputy trainee aspiring retired possible likely unlikely never`);
/** A former member is no member: such a word counts only where both sides have it. */
export const changesMeaning = (stem: string): boolean =>
  stem === 'not' || HEDGES.has(stem) || qualifies(stem);
/** An expired permit is a permit, but whoever holds one does not have a permit. */
const spoils = stemsOf('expired invalid revoked partial incomplete missing lapsed');
/** Whoever works in a place is in it. */
const places = stemsOf('work live run located based hosted sit stay belong come');
const SAME_PLACE = [wordSet('in on at within inside during of'), wordSet('to into onto for')];
const STANDS_FOR: Partial<Record<string, readonly string[]>> = {
  sole: ['doer'],
  doer: ['sole'],
  theme: ['sole', 'how'],
  how: ['theme'],
};

/** What the text says that a thing is: the stems of "senior engineer" for Ada. */
type KindsOf = (thing: Thing) => readonly (readonly string[])[];

/** A statement that holds. What a rule concludes is policy, so it also says what may and must be. */
export interface Held {
  statement: Statement;
  byRule: boolean;
}

/** The bindings under which `held` establishes `wanted`, whose variables are still free. */
export function establishes(held: Held, wanted: Statement, kindsOf: KindsOf): Bindings | undefined {
  const { statement: given, byRule } = held;
  const policy = byRule && given.mode === 'is';
  const same = given.mode === wanted.mode || policy;
  if (!wanted.negated) {
    const allowed = !given.negated && (same || wanted.mode === 'may');
    // A limit that policy sets is that limit, and not every looser one.
    const sets =
      (byRule || given.mode !== 'is') &&
      given.amounts.some(isThreshold) &&
      wanted.amounts.length > 0;
    const fits = fitsAmounts(given, wanted) && (!sets || fitsAmounts(wanted, given));
    return allowed && fits ? covers(given, wanted, kindsOf) : undefined;
  }
  if (!given.negated)
    return same && missesThreshold(given, wanted) ? covers(given, wanted, kindsOf) : undefined;
  // A denial reaches the other way: with no key at all, one has no spare key.
  const allowed = (same || given.mode === 'may') && fitsAmounts(wanted, given);
  return allowed ? covers(wanted, given, kindsOf) : undefined;
}

/** Whether `narrow` says all that `wide` does, leaving aside polarity, modals and amounts. */
export function covers(narrow: Statement, wide: Statement, kindsOf: KindsOf): Bindings | undefined {
  if (!includes(narrow.head, wide.head) || (wide.kind && wide.kind !== narrow.kind))
    return undefined;
  if (wide.head.length === 0 && !narrow.kind && !narrow.head.every(places)) return undefined;
  // "Over 5 kg" alone is about the thing itself, and not about something that it has.
  const bare = ({ head, slots }: Statement) => head.length === 0 && slots.length === 1;
  if (bare(wide) && narrow.slots.length > 1) return undefined;
  const bound: Record<string, Thing> = {};
  const fills = (given: Slot, { role, thing }: Slot) => {
    if (!fitsRole(given.role, role) && given.role !== 'any') return false;
    if (role === 'any' && !thing.variable && given.thing.key === thing.key) return true;
    const owned = role === 'any' && given.thing.owner ? given.thing.owner : given.thing;
    const [variable, value] = thing.variable ? [thing.variable, owned] : [owned.variable, thing];
    if (!variable) return fitsThing(owned, thing, kindsOf);
    const others = role === 'any' && wide.slots.some((slot) => slot.thing.key === value.key);
    return !others && (bound[variable] ??= value).key === value.key;
  };
  return wide.slots.every((slot) => narrow.slots.some((given) => fills(given, slot)))
    ? bound
    : undefined;
}

const includes = (narrow: readonly string[], wide: readonly string[]) =>
  wide.every((stem) => narrow.includes(stem)) &&
  narrow.every((stem) => !changesMeaning(stem) || wide.includes(stem));

const fitsRole = (given: string, wanted: string) =>
  given === wanted ||
  wanted === 'any' ||
  STANDS_FOR[wanted]?.includes(given) === true ||
  SAME_PLACE.some((roles) => roles.has(given) && roles.has(wanted));

function fitsThing(given: Thing, wanted: Thing, kindsOf: KindsOf): boolean {
  if (given.key === wanted.key) return true;
  if (wanted.exact) return false;
  const spoilt = given.words.some((stem) => spoils(stem) && !wanted.words.includes(stem));
  if (includes(given.words, wanted.words) && wanted.noun && wanted.noun === given.noun)
    return !spoilt;
  const isOne = (kind: readonly string[]) =>
    kind.at(-1) === wanted.noun && includes(kind, wanted.words);
  return !wanted.particular && kindsOf(given).some(isOne);
}

function fitsAmounts(narrow: Statement, wide: Statement): boolean {
  // Leave to do something within a limit is no leave to do it at all.
  const limited = narrow.mode === 'may' && narrow.amounts.some(isThreshold);
  if (limited && wide.amounts.length === 0) return false;
  return wide.amounts.every((outer) =>
    narrow.amounts.some((inner) => relation(inner, outer) === 'inside'),
  );
}

const missesThreshold = (given: Statement, wanted: Statement) =>
  given.amounts.length === 1 &&
  wanted.amounts.some(
    (limit) =>
      isThreshold(limit) && given.amounts.some((amount) => relation(amount, limit) === 'outside'),
  );

export const isThreshold = ({ low, high }: Interval): boolean => low !== high;

const PRECISION = 12;

function relation(inner: Interval, outer: Interval): 'inside' | 'outside' | undefined {
  // "Under 18" leaves its unit to be understood.
  if (outer.family && inner.family !== outer.family) return undefined;
  const scale = outer.family ? inner.size / outer.size : 1;
  const [low = 0, high = 0] = [inner.low, inner.high].map((end) =>
    Number((end * scale).toPrecision(PRECISION)),
  );
  const touches = inner.strict || !outer.strict;
  const above = low > outer.low || (low === outer.low && (touches || low === -Infinity));
  const below = high < outer.high || (high === outer.high && (touches || high === Infinity));
  if (above && below) return 'inside';
  const open = inner.strict || outer.strict;
  const apart =
    high < outer.low || low > outer.high || (open && (high === outer.low || low === outer.high));
  return apart ? 'outside' : undefined;
}
