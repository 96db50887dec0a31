// Figures as people read them, the same in the terminal, the page and the editor.
import { countOf } from '../../present/vocabulary';
import type { Estimate } from '../statistics/intervals';
import { MEASURES } from '../statistics/measures';
import type { Report, SetReport } from './report';

/** A share is written out of 100. */
export function figure(measure: string, value: number, signed = false): string {
  const isShare = MEASURES.get(measure)?.unit !== 'amount';
  const digits = isShare ? 1 : Math.abs(value) >= 100 ? 0 : 2;
  return (isShare ? value * 100 : value).toLocaleString('en', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: signed ? 'exceptZero' : 'negative',
  });
}

export function intervalText(measure: string, { interval }: Estimate, signed = false): string {
  return interval ? interval.map((end) => figure(measure, end, signed)).join(' to ') : '';
}

export function differenceText(measure: string, difference: Estimate): string {
  const interval = intervalText(measure, difference, true);
  return figure(measure, difference.value, true) + (interval && ` (${interval})`);
}

/** A difference whose interval leaves out zero. */
export const isClear = ({ interval }: Estimate): boolean =>
  interval !== null && (interval[0] > 0 || interval[1] < 0);

export const aboutSet = ({ format, items, lacksText }: SetReport, { repeats }: Report): string =>
  [
    format,
    countOf(items, 'item'),
    ...(repeats > 1 ? [`${repeats} times`] : []),
    ...(lacksText ? ['some or all with no text'] : []),
  ].join(', ');

export const failureCount = ({ sets }: Report): number =>
  sets.flatMap(({ runs }) => runs).reduce((sum, { failures }) => sum + failures.length, 0);

/** What keeps the figures from being those of the whole run. */
export function caveats(report: Report): string[] {
  const { scored, planned, shards } = report;
  const failed = failureCount(report);
  return [
    scored < planned && `Unfinished: ${scored} of ${countOf(planned, 'item')} scored.`,
    shards && `This is only shard ${shards.present.join(', ')} of ${shards.count}.`,
    failed > 0 && `${countOf(failed, 'item')} failed, counted as wrong.`,
  ].filter((line) => typeof line === 'string');
}

export function summaryLine(report: Report): string {
  const runs = report.sets.flatMap(({ runs }) => runs);
  const figures = runs.flatMap(({ name, measures: { accuracy } }) =>
    accuracy ? [`${name} ${figure('accuracy', accuracy.value)}% of ${accuracy.n}`] : [],
  );
  const lead = figures.length > 0 ? [`Right: ${figures.join(', ')}.`] : [];
  return [...lead, ...caveats(report)].join(' ');
}
