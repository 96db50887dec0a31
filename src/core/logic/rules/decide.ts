// Whether a goal follows, is ruled out, or neither.
import { partsOf, type Goal } from './goal';
import { UNSOURCED, type Knowledge, type Known } from './knowledge';
import { certain, negate, type Statement } from './statement';

/** Two things that hold and cannot both. */
export type Clash = [Known, Known];

export interface Proof {
  holds: boolean;
  /** What settles it. */
  ends: Known[];
  /** It is proved by supposing this, the opposite, which leads to the clash in `ends`. */
  absurd?: Statement;
}

export type Decision = { proof: Proof; clash?: never } | { clash: Clash; proof?: never };

export function decide(goal: Goal, knowledge: Knowledge): Decision | undefined {
  const proofs = [proveDirectly(goal, knowledge), refuteDirectly(goal, knowledge)];
  const [yes, no] = proofs.map((proof) => proof?.ends[0]);
  if (yes && no) return { clash: [yes, no] };
  const proof = proofs.find(Boolean) ?? proveBackwards(goal, knowledge);
  if (!proof) return undefined;
  const holds = (known: Known) => !isSupposed(known) && knowledge.find(known.statement);
  // A proof that rests on something which the text also denies settles nothing.
  for (const known of ancestry(proof.ends).filter(holds)) {
    const denial = knowledge.against(known);
    if (denial && !isSupposed(denial)) return { clash: [known, denial] };
  }
  return { proof };
}

function proveDirectly(goal: Goal, knowledge: Knowledge): Proof | undefined {
  const ends = partsOf(goal).map((anyOf) =>
    anyOf.map((each) => knowledge.find(each)).find(Boolean),
  );
  return ends.every((end) => end !== undefined) ? { holds: true, ends } : undefined;
}

function refuteDirectly(goal: Goal, knowledge: Knowledge): Proof | undefined {
  for (const anyOf of [...goal.wanted, ...partsOf(goal)]) {
    const ends = anyOf.map((each) => knowledge.find(negate(each)));
    if (ends.every((end) => end !== undefined)) return { holds: false, ends };
  }
  return undefined;
}

/** Every build is signed and this one is not, so it is no build. */
function proveBackwards(goal: Goal, knowledge: Knowledge): Proof | undefined {
  const wanted = certain(goal.wanted);
  const [only] = wanted;
  if (!only || wanted.length < goal.wanted.length) return undefined;
  const attempt = (supposed: Statement[], holds: boolean): Proof | undefined => {
    const extra = supposed.map((statement) => ({ ...UNSOURCED, statement, supposed: true }));
    return knowledge.supposing(extra, (learned) => {
      for (const known of learned) {
        const denial = known.rule && knowledge.against(known);
        if (denial && !learned.includes(denial))
          return { holds, ends: [known, denial], absurd: supposed[0] };
      }
      return undefined;
    });
  };
  return (
    attempt(wanted, false) ?? (wanted.length === 1 ? attempt([negate(only)], true) : undefined)
  );
}

/** These and all that they rest on, premises first. */
export function ancestry(ends: readonly Known[]): Known[] {
  const ordered = new Set<Known>();
  const opened = new Set<Known>();
  // A loop, since a chain of rules may be deeper than the call stack.
  const stack = ends.toReversed();
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    if (opened.has(top)) {
      ordered.add(top);
      stack.pop();
    } else {
      opened.add(top);
      stack.push(...top.from.filter((premise) => !ordered.has(premise)).reverse());
    }
  }
  return [...ordered];
}

const isSupposed = (known: Known): boolean => known.supposed === true;

export const factsOf = (ends: readonly Known[]): string[] =>
  [...new Set(ancestry(ends).flatMap(({ facts }) => facts))]
    .sort((a, b) => a.index - b.index)
    .map(({ id }) => id);
