// One data set on one model, from the file to the page: what the editor's command runs.
import { basename } from 'node:path';
import { readPageAssets } from '../files/page-assets';
import { protectInputs } from '../files/same-file';
import { estimateRun } from '../reasoners/prompted/estimate';
import { abridged } from '../runtime/notes';
import { requestsLeft } from './jobs';
import { prepare } from './plan';
import { buildReport } from './report/build';
import { writeReportPage } from './report/page';
import { summaryLine } from './report/figures';
import { UNSTARTED, withScratchResults } from './results';
import { type Inspect, type RunOptions, runPlan, WHOLE } from './run';

export interface FileJob {
  path: string;
  methods: string[];
  /** The model's name, for the report. */
  model: string;
  limit?: number;
  set?: Record<string, unknown>;
  documents?: string;
}

function prepareFile({ path, methods, model, limit, set = {}, documents }: FileJob) {
  const variants = methods.map((method) => ({ name: method, method, set }));
  return prepare({
    sets: [{ name: basename(path), files: [path], limit, documents, variants }],
    // The editor offers only the methods that its model can run.
    models: [{ name: model, isChat: true }],
    repeats: 1,
    seed: 1,
  });
}

/** Also reads the file through, and so refuses a bad one. */
export async function estimateFile(job: FileJob) {
  const total = { items: 0, calls: 0, tokens: 0 };
  for await (const request of requestsLeft(await prepareFile(job), WHOLE, UNSTARTED)) {
    const { calls, tokens } = estimateRun(request);
    total.items++;
    total.calls += calls;
    total.tokens += tokens;
  }
  return total;
}

/** Writes the page and gives a one-line summary. A cancelled run reports what it had finished. */
export async function evaluateFile(
  job: FileJob & { htmlPath: string },
  inspect: Inspect,
  options: Pick<RunOptions, 'signal' | 'onProgress'>,
): Promise<string> {
  const prepared = await prepareFile(job);
  protectInputs(prepared.inputs, [job.htmlPath]);
  return withScratchResults(async (results) => {
    await runPlan(prepared, results, {
      ...options,
      withRunner: (_pass, _left, work) => work({ inspect, concurrency: 1 }),
    });
    const report = await buildReport([results]);
    await writeReportPage(job.htmlPath, report, [results], await readPageAssets());
    return [summaryLine(report), ...abridged([...prepared.notes])].join(' ');
  });
}
