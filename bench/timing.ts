// Timings as rows of name, figure, interval, sample size and target.
import { inspect } from '../src/core/inspect';
import type { Ports } from '../src/core/ports';
import type { Request } from '../src/core/record/request';
import { ratio, wholeOf } from '../src/evaluation/scoring/counts';
import { fromDraws, Totals } from '../src/evaluation/statistics/totals';

/** Items timed, unless a limit is given. */
export const SAMPLE = 6;

export async function timed<Result>(work: () => Result | Promise<Result>) {
  const started = performance.now();
  const result = await work();
  return { result, seconds: (performance.now() - started) / 1000 };
}

/** A run that failed early would look fast. */
export async function timedRun(request: Request, ports: Ports) {
  const run = await timed(() => inspect(request, ports));
  if (run.result.status === 'complete') return run;
  throw new Error(run.result.problems[0]?.message);
}

export const under = (value: number, limit: number, text = limit.toFixed(2)) =>
  `< ${text} ${value < limit ? 'met' : 'MISSED'}`;
const inSeconds = (seconds: number) => `${seconds.toFixed(2)} s`;

export const ratioRow = (name: string, ours: number, base: number, limit: number) => [
  `${name} (${inSeconds(ours)} / ${inSeconds(base)})`,
  (ours / base).toFixed(2),
  '',
  '1',
  under(ours / base, limit),
];

export interface Times {
  id: string;
  ours: number;
  base: number;
}

/** The ratio of the mean times. */
export function meanRatioRow(name: string, items: readonly Times[], limit: number): string[] {
  const totals = new Totals();
  for (const { id, ours, base } of items) totals.add(id, ratio('time', ours, base));
  const n = items.length;
  const draws = totals.draws({ of: (sums) => sums('time') / sums(wholeOf('time')) });
  const interval = fromDraws(draws, n).interval?.map((end) => end.toFixed(2)) ?? [];
  return ratioRow(name, totals.sums('time') / n, totals.sums(wholeOf('time')) / n, limit)
    .with(2, interval.join(' to '))
    .with(3, String(n));
}
