/** The user's input is wrong. The message is one sentence with the cause and the remedy. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

export const MODEL_FAILURES = [
  // Not installed, not found on the server, or unable to run on this platform.
  'missing',
  'download',
  'crashed',
  'unreachable',
  'unauthorised',
  'rate-limited',
  'timeout',
  // The prompt does not fit the model's window.
  'overflow',
  'cut-off',
  'empty',
  'refused',
  'malformed',
  // The user's cap on calls or tokens was reached.
  'budget',
  'failed',
] as const;
export type ModelFailure = (typeof MODEL_FAILURES)[number];

/** A model gave no usable result. The message is one sentence with the cause and the remedy. */
export class ModelError extends Error {
  override readonly name = 'ModelError';

  constructor(
    readonly failure: ModelFailure,
    message: string,
    /** What the model did send, for the record. */
    readonly reply?: string,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
