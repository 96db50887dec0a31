import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { ModelError } from '../../core/errors';
import { codeOf } from './disk';

const POLL_MS = 250;
/** A holder touches its lock every two seconds, so one untouched for this long was killed. */
const STALE_MS = 15_000;

/**
 * Runs `work` while no other process works on `path`. Its signal also aborts if the lock is lost,
 * as when this process slept and another took over.
 */
export async function withLock<T>(
  path: string,
  { signal, onWait }: { signal?: AbortSignal; onWait?: () => Promise<void> },
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const lost = new AbortController();
  const onCompromised = () =>
    lost.abort(
      new ModelError(
        'download',
        `Another Hoplight process took over ${path}; wait for it to finish, then try again.`,
      ),
    );
  let release: (() => Promise<void>) | undefined;
  while (!release) {
    signal?.throwIfAborted();
    try {
      release = await lock(path, { realpath: false, stale: STALE_MS, update: 2000, onCompromised });
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED') throw error;
      await onWait?.();
      await sleep(POLL_MS);
    }
  }
  const either = signal ? AbortSignal.any([signal, lost.signal]) : lost.signal;
  try {
    return await work(either);
  } catch (error) {
    either.throwIfAborted();
    throw error;
  } finally {
    if (!lost.signal.aborted) await release();
  }
}
