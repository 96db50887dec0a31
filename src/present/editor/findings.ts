import { type Verdict, isBroken } from '../../core/record/verdicts';
import type { Span } from '../../core/record/range';
import type { Lookup } from '../lookup';
import { shorten } from './shorten';
import { ANSWER, stepSpan } from './open-text';

/** A broken step, as an entry in the Problems view. */
export interface Finding {
  step: string;
  verdict: Verdict;
  message: string;
  span: Span;
  /** Its evidence, the words at fault and the broken steps that it falls with. */
  related: { span: Span; message: string }[];
}

export function findingsOf(lookup: Lookup): Finding[] {
  const { steps, request } = lookup.record;
  return steps.flatMap((step) => {
    const span = stepSpan(step);
    if (!span || !isBroken(step.verdict)) return [];
    const evidence = step.facts.flatMap((id) => lookup.facts.get(id) ?? []);
    const fallen = step.details?.fallsWith?.flatMap((id) => lookup.steps.get(id) ?? []) ?? [];
    const related = [
      ...evidence.map((fact) => ({
        span: fact.span,
        message: `Evidence: ${shorten(lookup.quote(fact.id))}`,
      })),
      ...(step.details?.offending ?? []).map((range) => ({
        span: { source: ANSWER, ...range },
        message: `At fault: ${request.answer?.slice(range.start, range.end)}`,
      })),
      ...fallen.map((broken) => ({
        span: stepSpan(broken) ?? span,
        message: `Falls with: ${broken.text}`,
      })),
    ];
    return [{ step: step.id, verdict: step.verdict, message: step.reason, span, related }];
  });
}
