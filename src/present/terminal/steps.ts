import { isBroken, passes } from '../../core/record/verdicts';
import type { Inspection, Step } from '../../core/record/record';
import { stepNumbers } from '../../core/record/step-numbers';
import type { Lookup } from '../lookup';
import { countOf, VERDICT_WORDING } from '../vocabulary';
import type { Page } from './page';

export function drawStep(page: Page, lookup: Lookup, step: Step, depth = 0): void {
  const { request } = lookup.record;
  const number = lookup.stepNumber(step.id);
  if (!number) return page.line(depth, `${VERDICT_WORDING.aside.mark} aside: ${step.text}`, 'dim');
  page.line(depth, `Step ${number}: ${step.text}`, 'bold');
  page.verdict(depth + 1, step.verdict, step.reason);
  const words = step.details?.offending?.flatMap(
    ({ start, end }) => request.answer?.slice(start, end) ?? [],
  );
  if (words?.length)
    page.line(depth + 1, `Look at: ${words.map((word) => `“${word}”`).join(', ')}`);
  const premises = step.steps.flatMap((id) => lookup.stepNumber(id) ?? []);
  if (premises.length > 0) {
    page.line(depth + 1, `Rests on step ${premises.join(', ')}.`, 'dim');
  }
  for (const fact of step.facts) page.quote(depth + 1, lookup, fact);
}

export function stepTotals({ steps, request }: Inspection): string {
  const claims = steps.filter(({ verdict }) => verdict !== 'aside');
  if (claims.length === 0) return 'No claim was found to check.';
  const passed = claims.filter(({ verdict }) => passes(verdict)).length;
  const broken = claims.filter(({ verdict }) => isBroken(verdict)).length;
  const first = steps.find(({ verdict }) => isBroken(verdict));
  const totals = `${countOf(claims.length, 'claim')}: ${passed} passed, ${broken} broken, ${claims.length - passed - broken} unverified.`;
  if (!first) return totals;
  return `${totals} The first to break is step ${stepNumbers(steps, request.answer).get(first.id)}.`;
}

export function drawCheckTotals(page: Page, record: Inspection): void {
  // Not `gap`, since the steps may have been printed as they came.
  if (record.steps.length > 0) page.line(0, '');
  page.verdict(0, record.verdict ?? 'unverified', stepTotals(record));
}
