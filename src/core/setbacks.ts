import { ModelError } from './errors';
import type { Session } from './ports/session';

/** A model's failure that the rest of the run can outlive. */
function isSetback(error: unknown): error is ModelError {
  return error instanceof ModelError && error.failure !== 'budget';
}

/**
 * Waits for calls that run side by side. One that fails is a problem and gives undefined; if all
 * fail, so does this. `what` names them in the plural: "samples of entities".
 */
export async function gather<T>(
  session: Session,
  what: string,
  calls: readonly Promise<T>[],
): Promise<(T | undefined)[]> {
  // Settled, not raced: a call that ended after the run had would be missing from its record.
  const outcomes = await Promise.allSettled(calls);
  session.signal.throwIfAborted();
  const errors = outcomes
    .filter((outcome) => outcome.status === 'rejected')
    .map(({ reason }): unknown => reason);
  for (const error of errors) if (!isSetback(error)) throw error;
  const [first] = errors.filter(isSetback);
  if (first && errors.length === calls.length) throw first;
  if (first) {
    session.problem(`${errors.length} of ${calls.length} ${what} failed. ${first.message}`);
  }
  return outcomes.map((outcome) => (outcome.status === 'fulfilled' ? outcome.value : undefined));
}

/** For a step that the method can do without. `consequence` says what its failure costs. */
export async function attempt<T>(
  session: Session,
  consequence: string,
  call: Promise<T>,
): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    session.signal.throwIfAborted();
    if (!isSetback(error)) throw error;
    session.problem(`${consequence} ${error.message}`);
    return undefined;
  }
}
