import type { Step } from '../../core/record/record';
import { type Verdict, VERDICTS, isBroken, passes } from '../../core/record/verdicts';
import { countOf } from '../vocabulary';
import { quotesOf, type Quote } from './items';
import { paginate, type Paging, type Some } from './paging';
import type { Query } from './query';
import type { RecordIndex } from './record-index';
import { markRanges, type Runs } from './words';

const STEPS_PER_PAGE = 50;
const QUOTES_PER_STEP = 6;

export interface StepLink {
  id: string;
  /** Absent for an aside. */
  number?: string;
  verdict: Verdict;
}

export interface StepItem extends StepLink {
  /** The offending words are marked. */
  runs: Runs;
  reason: string;
  confidence?: number;
  quotes: Some<Quote>;
  premises: StepLink[];
  /** The broken steps that bring it down. */
  fallsWith: StepLink[];
  firstBreak: boolean;
}

export interface StepsView {
  view: 'steps';
  verdict?: Verdict;
  summary: string;
  firstBreak?: StepLink;
  counts: { verdict: Verdict; count: number }[];
  steps: StepItem[];
  paging: Paging;
}

const linksTo = (index: RecordIndex, ids: readonly string[]): StepLink[] =>
  ids.flatMap((id) => {
    const [step, number] = [index.steps.get(id), index.stepNumber(id)];
    return step && number ? { id, number, verdict: step.verdict } : [];
  });

const firstBreakOf = (index: RecordIndex): Step | undefined =>
  index.record.steps.find(({ verdict }) => isBroken(verdict));

export function stepItem(index: RecordIndex, step: Step): StepItem {
  const { id, text, start, verdict, reason, facts, steps, details } = step;
  // Offending ranges count from the start of the checked answer, so they need the step's own.
  const offending =
    start === undefined
      ? []
      : details?.offending?.map((range) => ({
          start: range.start - start,
          end: range.end - start,
        }));
  return {
    id,
    number: index.stepNumber(id),
    verdict,
    runs: markRanges(text, offending ?? []),
    reason,
    confidence: details?.confidence,
    quotes: quotesOf(index, facts, QUOTES_PER_STEP),
    premises: linksTo(index, steps),
    fallsWith: linksTo(index, details?.fallsWith ?? []),
    firstBreak: step === firstBreakOf(index),
  };
}

function countFalling(steps: readonly Step[], first: Step): number {
  const fallen = new Set([first.id]);
  for (const { id, details } of steps) {
    if (details?.fallsWith?.some((other) => fallen.has(other))) fallen.add(id);
  }
  return fallen.size - 1;
}

export function summariseSteps(index: RecordIndex): string {
  const { steps, status, answer } = index.record;
  const first = firstBreakOf(index);
  if (first) {
    const falling = countFalling(steps, first);
    const rest = falling ? `, and ${countOf(falling, 'step falls', 'steps fall')} with it` : '';
    return `Step ${index.stepNumber(first.id)} is the first to break${rest}.`;
  }
  const claims = steps.filter(({ verdict }) => verdict !== 'aside');
  if (claims.length === 0) return 'No claim was checked.';
  const open = claims.filter(({ verdict }) => verdict === 'unverified').length;
  if (open) return `${open} of ${countOf(claims.length, 'claim')} could not be verified.`;
  const finished = status === 'complete' && (index.record.verdict ?? answer);
  if (!finished) return 'The claims checked so far hold.';
  // An answer is a claim of its own, and sound steps need not lead to it.
  return answer && !passes(answer.verdict)
    ? `Every step holds, but the answer is ${answer.verdict}.`
    : 'Every claim holds.';
}

export function presentSteps(index: RecordIndex, { page, focus }: Query): StepsView {
  const { steps, verdict } = index.record;
  const at = steps.findIndex(({ id, facts }) =>
    focus?.kind === 'fact' ? facts.includes(focus.id) : focus?.kind === 'step' && id === focus.id,
  );
  const { items, paging } = paginate(steps, STEPS_PER_PAGE, page, at);
  const first = firstBreakOf(index);
  return {
    view: 'steps',
    verdict,
    summary: summariseSteps(index),
    firstBreak: first && linksTo(index, [first.id])[0],
    counts: VERDICTS.map((verdict) => ({
      verdict,
      count: steps.filter((step) => step.verdict === verdict).length,
    })).filter(({ count }) => count > 0),
    steps: items.map((step) => stepItem(index, step)),
    paging,
  };
}
