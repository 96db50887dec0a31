const LONGEST_STRETCH_MS = 50;

/** Code may go through step after step with no model call, and a cancellation needs a gap to arrive in. */
export async function* paced<T>(items: Iterable<T>, signal: AbortSignal): AsyncGenerator<T> {
  let rested = performance.now();
  for (const item of items) {
    yield item;
    if (performance.now() - rested < LONGEST_STRETCH_MS) continue;
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    rested = performance.now();
  }
}
