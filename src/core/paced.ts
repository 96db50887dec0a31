// Code can run for seconds with no model call, and a cancellation needs a gap to arrive in.

const LONGEST_STRETCH_MS = 50;

/** Long work that yields wherever it could pause. */
export type Stepwise<Result> = Generator<void, Result>;

export async function* paced<T>(items: Iterable<T>, signal?: AbortSignal): AsyncGenerator<T> {
  let rested = performance.now();
  for (const item of items) {
    yield item;
    if (isDue(rested)) rested = await rest(signal);
  }
}

export async function withPauses<Result>(work: Stepwise<Result>, signal?: AbortSignal) {
  let rested = performance.now();
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (isDue(rested)) rested = await rest(signal);
  }
}

export function atOnce<Result>(work: Stepwise<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

const isDue = (rested: number): boolean => performance.now() - rested >= LONGEST_STRETCH_MS;

async function rest(signal?: AbortSignal): Promise<number> {
  await new Promise((resume) => setTimeout(resume));
  signal?.throwIfAborted();
  return performance.now();
}
