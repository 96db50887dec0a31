import { isBroken, passes } from '../../core/inspection/verdicts';
import type { Inspection, Step } from '../../core/inspection/record';
import type { Lookup } from '../lookup';
import { countOf } from '../wording';
import type { Page } from './page';

export function drawStep(page: Page, lookup: Lookup, step: Step, depth = 0): void {
  const { steps, request } = lookup.record;
  const numberOf = (id: string) => steps.findIndex((other) => other.id === id) + 1;
  page.line(
    depth,
    `Step ${numberOf(step.id)}: ${step.text}`,
    step.verdict === 'aside' ? 'dim' : 'bold',
  );
  page.verdict(depth + 1, step.verdict, step.reason);
  const words = step.details?.offending?.flatMap(
    ({ start, end }) => request.answer?.slice(start, end) ?? [],
  );
  if (words?.length)
    page.line(depth + 1, `Look at: ${words.map((word) => `“${word}”`).join(', ')}`);
  if (step.steps.length > 0) {
    page.line(depth + 1, `Rests on step ${step.steps.map(numberOf).join(', ')}.`, 'dim');
  }
  for (const fact of step.facts) page.quote(depth + 1, lookup, fact);
}

export function stepTotals({ steps }: Inspection): string {
  const claims = steps.filter(({ verdict }) => verdict !== 'aside');
  if (claims.length === 0) return 'No claim was found to check.';
  const passed = claims.filter(({ verdict }) => passes(verdict)).length;
  const broken = claims.filter(({ verdict }) => isBroken(verdict)).length;
  const first = steps.findIndex(({ verdict }) => isBroken(verdict));
  const totals = `${countOf(claims.length, 'claim')}: ${passed} passed, ${broken} broken, ${claims.length - passed - broken} unverified.`;
  return first < 0 ? totals : `${totals} The first to break is step ${first + 1}.`;
}

export function drawCheckTotals(page: Page, record: Inspection): void {
  page.gap();
  page.verdict(0, record.verdict ?? 'unverified', stepTotals(record));
}
