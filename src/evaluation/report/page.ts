// The report as one HTML file, which holds the record of every miss and can reach no network.
import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { blankRecord } from '../../core/record/blank';
import { fileError } from '../../files/file-error';
import { escapeXml } from '../../present/exports/escape';
import { exportRecord } from '../../present/exports/export';
import type { PageAssets } from '../../present/exports/formats';
import { type Outcome, readHeader, readOutcomes } from '../results';
import { runIndex } from './build';
import { groupTable, measureTable, stageTable } from './charts';
import { SCRIPT, STYLE, VIEWER } from './page-parts';
import type { Report, RunReport, SetReport } from './report';
import { aboutSet, caveats } from './figures';

// The inspections' frame inherits this policy, and adds its own stricter one.
const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

function breakdowns(run: RunReport, colour: number): string {
  const tables = [
    groupTable('Accuracy by label', run.labels.length > 1 ? run.labels : [], colour),
    groupTable('Accuracy by confidence', run.confidence, colour),
    stageTable(run, colour),
  ].join('');
  return tables && `<h3>${escapeXml(run.name)}</h3><div class="breakdowns">${tables}</div>`;
}

function setSection(set: SetReport, report: Report): string {
  const models = [...new Set(set.runs.map(({ model }) => model))].join(', ');
  const about = escapeXml(`${aboutSet(set, report)}, ${models}`);
  return `<h2>${escapeXml(set.name)} <small>${about}</small></h2>
${measureTable(set.runs)}${set.runs.map(breakdowns).join('')}\n`;
}

function missRow(miss: Outcome, run: string): string {
  const { id, asked, expected, got, stage = '', failure, record = '' } = miss;
  const cells = [asked, expected, failure ?? got, run, failure ? 'failed' : stage];
  const button = `<button title="Open the inspection" data-expected="${escapeXml(expected)}" data-record="${escapeXml(record)}">${escapeXml(id)}</button>`;
  return `<tr><td>${button}</td>${cells.map((cell) => `<td>${escapeXml(cell)}</td>`).join('')}</tr>\n`;
}

async function* missTable({ sets, repeats }: Report, paths: readonly string[]) {
  yield '<h2>Misses <small>Each opens as an inspection.</small></h2><table class="misses"><thead><tr><th>Item</th><th>Asked</th><th>Expected</th><th>Got</th><th>Run</th><th>Stage</th></tr></thead><tbody>\n';
  for (const path of paths) {
    const { plan } = await readHeader(path);
    for await (const outcome of readOutcomes(path)) {
      if (outcome.right) continue;
      const set = sets[outcome.set];
      const run = set?.runs[runIndex(plan.sets[outcome.set]?.variants.length ?? 0, outcome)];
      const names = [
        sets.length > 1 && set?.name,
        run?.name,
        repeats > 1 && `repeat ${outcome.repeat + 1}`,
      ];
      yield missRow(outcome, names.filter(Boolean).join(', '));
    }
  }
  yield '</tbody></table>\n';
}

/** An exported page, as the text before its record and the text after it. */
function viewerData(assets: PageAssets): string {
  const blank = blankRecord('');
  const halves = exportRecord(blank, 'html', assets).split(JSON.stringify(blank));
  return JSON.stringify(halves).replaceAll('<', '\\u003c');
}

async function* pageOf(report: Report, paths: readonly string[], assets: PageAssets) {
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Evaluation · Hoplight</title>
<style>${STYLE}</style>
</head>
<body>
<h1>Evaluation</h1>
<p class="dim">Shares are out of 100. Whiskers are 95% intervals. A star marks a paired difference whose interval leaves out zero.</p>
`;
  for (const caveat of caveats(report)) yield `<p class="caveat">${escapeXml(caveat)}</p>\n`;
  yield groupTable('Mean accuracy over the sets', report.means);
  for (const set of report.sets) yield setSection(set, report);
  yield* missTable(report, paths);
  yield `${VIEWER}
<script type="application/json" id="viewer">${viewerData(assets)}</script>
<script>${SCRIPT}</script>
</body>
</html>
`;
}

/** `paths` are the results files that the report was built from. One miss is held at a time. */
export async function writeReportPage(
  path: string,
  report: Report,
  paths: readonly string[],
  assets: PageAssets,
): Promise<void> {
  await pipeline(pageOf(report, paths, assets), createWriteStream(path)).catch((error: unknown) => {
    throw fileError('write', path, error);
  });
}
