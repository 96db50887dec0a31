import { printable } from '../../present/terminal/page';
import type { Estimate } from '../statistics/intervals';
import { MEASURES } from '../statistics/measures';
import type { Group, Report, RunReport } from './report';
import { aboutSet, caveats, differenceText, figure, intervalText, isClear } from './figures';

/** Rows as columns. Those in `numeric` are set to the right. */
export function table(raw: readonly string[][], numeric: readonly number[]): string[] {
  const rows = raw.map((row) => row.map(printable));
  const width = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) => {
    const cells = row.map((cell, i) =>
      numeric.includes(i) ? cell.padStart(width(i)) : cell.padEnd(width(i)),
    );
    return `  ${cells.join('  ')}`.trimEnd();
  });
}

const row = (name: string, measure: string, estimate: Estimate) => [
  name,
  figure(measure, estimate.value),
  intervalText(measure, estimate),
  String(estimate.n),
];

function measureLines({ measures, differences }: RunReport, baseline: string): string[] {
  const heading = ['', '', '95% interval', 'n', differences ? `change from ${baseline}` : ''];
  const rows = Object.entries(measures).map(([name, estimate]) => {
    const difference = differences?.[name];
    const last = difference
      ? `${differenceText(name, difference)}${isClear(difference) ? ' *' : ''}`
      : '';
    return [...row(name, name, estimate), differences ? last : (MEASURES.get(name)?.meaning ?? '')];
  });
  return table([heading, ...rows], [1, 3]);
}

function groupLine(title: string, groups: Group[]): string[] {
  const parts = groups.map(({ name, value, n }) => `${name} ${figure('accuracy', value)} (${n})`);
  return parts.length > 1 ? [`  ${title}: ${printable(parts.join('; '))}`] : [];
}

function runLines(run: RunReport, baseline: string): string[] {
  const stages = Object.entries(run.stages).map(([stage, count]) => `${stage} ${count}`);
  return [
    '',
    printable(run.name.endsWith(` on ${run.model}`) ? run.name : `${run.name} on ${run.model}`),
    ...measureLines(run, baseline),
    ...groupLine('Accuracy by label', run.labels),
    ...groupLine('Accuracy by confidence', run.confidence),
    ...(stages.length > 0 ? [`  Misses by stage: ${stages.join('; ')}`] : []),
    ...run.failures.map(({ id, message }) => `  Failed ${printable(`${id}: ${message}`)}`),
  ];
}

export function reportText(report: Report): string {
  const sets = report.sets.map((set) => [
    printable(`${set.name} (${aboutSet(set, report)})`),
    ...set.runs.flatMap((run) => (run.scored > 0 ? runLines(run, set.runs[0]?.name ?? '') : [])),
  ]);
  const means = report.means.map((mean) => row(mean.name, 'accuracy', mean).slice(0, 3));
  const starred = report.sets.some(({ runs }) =>
    runs.some(({ differences = {} }) => Object.values(differences).some(isClear)),
  );
  const blocks = [
    ...sets,
    means.length > 0 ? [`Mean accuracy of ${sets.length} sets`, ...table(means, [1])] : [],
    [
      ...(starred ? ['* The 95% interval of the difference leaves out zero.'] : []),
      ...caveats(report),
    ],
  ];
  const filled = blocks.filter((lines) => lines.length > 0);
  return `${filled.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
