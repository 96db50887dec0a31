// The page's tables. Each figure has its bar and interval drawn beside it.
import { escapeXml } from '../../present/exports/escape';
import type { Estimate } from '../statistics/intervals';
import { MEASURES } from '../statistics/measures';
import type { Group, RunReport } from './report';
import { differenceText, figure, intervalText, isClear } from './figures';

const COLOURS = 6;

function bar({ value, interval }: Omit<Estimate, 'n'>, scale: number, colour: number): string {
  const x = (at: number) => `${((100 * at) / (scale || 1)).toFixed(2)}%`;
  const whisker = interval
    ? `<line x1="${x(interval[0])}" x2="${x(interval[1])}" y1="7" y2="7"/>` +
      interval.map((end) => `<line x1="${x(end)}" x2="${x(end)}" y1="3" y2="11"/>`).join('')
    : '';
  return `<td class="chart"><svg aria-hidden="true"><rect class="track" width="100%" height="14"/><rect class="run${colour % COLOURS}" width="${x(value)}" height="14"/>${whisker}</svg></td>`;
}

const number = (text: string | number, style = '') => `<td class="number ${style}">${text}</td>`;

const estimateCells = (measure: string, estimate: Estimate, scale: number, colour: number) =>
  bar(estimate, scale, colour) +
  number(figure(measure, estimate.value)) +
  number(intervalText(measure, estimate), 'dim') +
  number(estimate.n, 'dim');

const ESTIMATE_HEADINGS =
  '<th></th><th class="number">Figure</th><th class="number">95% interval</th><th class="number">n</th>';

function differenceCell(measure: string, difference: Estimate | undefined): string {
  if (!difference) return '<td></td>';
  const text = differenceText(measure, difference);
  return number(isClear(difference) ? `<b>${text} *</b>` : text);
}

export function measureTable(runs: RunReport[]): string {
  const several = runs.length > 1;
  const bodies = [...MEASURES].map(([name, { meaning, unit }]) => {
    const having = runs.flatMap((run, colour) => {
      const estimate = run.measures[name];
      return estimate ? [{ run, estimate, colour }] : [];
    });
    const tops = having.map(({ estimate }) => estimate.interval?.[1] ?? estimate.value);
    const scale = unit === 'share' ? 1 : Math.max(...tops);
    const heading = `<th rowspan="${having.length}">${name}<small>${meaning}</small></th>`;
    const rows = having.map(
      ({ run, estimate, colour }, i) =>
        `<tr>${i === 0 ? heading : ''}${several ? `<td>${escapeXml(run.name)}</td>` : ''}${estimateCells(name, estimate, scale, colour)}${several ? differenceCell(name, run.differences?.[name]) : ''}</tr>`,
    );
    return rows.length > 0 ? `<tbody>${rows.join('')}</tbody>` : '';
  });
  const paired = `<th class="number">Change from ${escapeXml(runs[0]?.name ?? '')}</th>`;
  return `<table><thead><tr><th>Measure</th>${several ? '<th>Run</th>' : ''}${ESTIMATE_HEADINGS}${several ? paired : ''}</tr></thead>${bodies.join('')}</table>`;
}

const titled = (title: string, headings: string, rows: string[]) =>
  rows.length > 0
    ? `<table><thead><tr><th>${title}</th>${headings}</tr></thead><tbody>${rows.join('')}</tbody></table>`
    : '';

/** With no `colour`, each row is a run of its own. */
export function groupTable(title: string, groups: Group[], colour?: number): string {
  const rows = groups.map(
    (group, i) =>
      `<tr><td>${escapeXml(group.name)}</td>${estimateCells('accuracy', group, 1, colour ?? i)}</tr>`,
  );
  return titled(title, ESTIMATE_HEADINGS, rows);
}

export function stageTable({ stages }: RunReport, colour: number): string {
  const total = Object.values(stages).reduce((sum, count) => sum + count, 0);
  const rows = Object.entries(stages).map(
    ([stage, value]) =>
      `<tr><td>${stage}</td>${bar({ value, interval: null }, total, colour)}${number(value)}</tr>`,
  );
  return titled('Misses by stage', '<th></th><th class="number">Misses</th>', rows);
}
