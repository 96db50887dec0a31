import { gzipSync } from 'node:zlib';
import { messageOf, ModelError, type ModelFailure } from '../core/errors';
import { failedRecord } from '../core/record/blank';
import type { Inspection } from '../core/record/record';
import type { Request } from '../core/record/request';
import { clip } from '../present/views/words';
import { forEachInOrder } from '../runtime/in-order';
import { type Job, jobCount, type Pass, passesLeft, requestsLeft } from './jobs';
import type { Prepared } from './plan';
import { type Header, type Outcome, withResults } from './results';
import { score } from './scoring/score';

export type Inspect = (request: Request) => Promise<Inspection>;

export interface Runner {
  inspect: Inspect;
  /** Items at a time. */
  concurrency: number;
}

export interface RunOptions {
  shard?: Header['shard'];
  signal: AbortSignal;
  /** Opens the pass's model for the length of `work`. `left` is every request of this run. */
  withRunner(
    pass: Pass,
    left: AsyncIterable<Request>,
    work: (runner: Runner) => Promise<void>,
  ): Promise<void>;
  onProgress(done: number, total: number): void;
}

export const WHOLE = { index: 1, count: 1 };

/** These say nothing about a method, and do not pass by themselves. */
const OUTAGES: ModelFailure[] = ['unreachable', 'unauthorised', 'missing', 'download', 'budget'];
const OUTAGES_IN_A_ROW = 10;
const LONGEST_TEXT = 400;

async function runJob({ number, place, request, gold }: Job, inspect: Inspect) {
  const started = performance.now();
  const record = await inspect(request).catch((error: unknown) =>
    failedRecord(place.id, messageOf(error), request),
  );
  const seconds = Math.round(performance.now() - started) / 1000;
  const { expected, got, ...scored } = score(gold, record, seconds);
  const asked = request.answer ?? request.question ?? request.sources[0]?.text ?? '';
  const outcome: Outcome = {
    ...place,
    label: gold.label,
    asked: clip(asked, LONGEST_TEXT),
    expected: clip(expected, LONGEST_TEXT),
    got: clip(got, LONGEST_TEXT),
    ...scored,
    record: scored.right ? undefined : gzipSync(JSON.stringify(record)).toString('base64'),
  };
  const failures = scored.failure ? record.calls.map(({ details }) => details?.failure) : [];
  return { number, outcome, outage: OUTAGES.find((kind) => failures.includes(kind)) };
}

/**
 * Runs the jobs that `path` does not hold yet, or holds as failures, and keeps their outcomes there.
 * A spent budget or a lasting outage stops the run without writing the items that it failed.
 */
export async function runPlan(
  prepared: Prepared,
  path: string,
  options: RunOptions,
): Promise<void> {
  const { shard = WHOLE, signal } = options;
  const header = { plan: prepared.plan, shard };
  const total = jobCount(header);
  await withResults(path, header, async (results) => {
    const { earlier } = results;
    let done = earlier.written - earlier.failed.size;
    const held: [number, Outcome][] = [];
    const flush = async () => {
      for (const [number, outcome] of held.splice(0)) await results.write(number, outcome);
    };
    const emit = async ({ number, outcome, outage }: Awaited<ReturnType<typeof runJob>>) => {
      if (signal.aborted) return;
      held.push([number, outcome]);
      if (!outage) await flush();
      else if (outage === 'budget' || held.length >= OUTAGES_IN_A_ROW) {
        throw new ModelError(outage, outcome.failure ?? '');
      }
      options.onProgress(++done, total);
    };
    async function* untilAborted(jobs: AsyncIterable<Job>) {
      for await (const job of jobs) {
        if (signal.aborted) return;
        yield job;
      }
    }

    options.onProgress(done, total);
    for (const { pass, jobs } of passesLeft(prepared, shard, earlier)) {
      if (signal.aborted) return;
      await options.withRunner(
        pass,
        requestsLeft(prepared, shard, earlier),
        ({ inspect, concurrency }) =>
          forEachInOrder(untilAborted(jobs()), concurrency, (job) => runJob(job, inspect), emit),
      );
    }
    if (!signal.aborted) await flush();
  });
}
