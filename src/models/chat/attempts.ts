// Deadlines and retries. The SDK's own miss a stalled stream, and cannot be cancelled while they wait.
import { setTimeout as sleep } from 'node:timers/promises';
import { ModelError } from '../../core/errors';
import type { Timing } from './config';
import { diagnose, type Speaker } from './diagnose';
import { asServerError } from './http';
import type { Attempt, RawReply } from './transport';

export const DEFAULT_TIMING: Timing = {
  // A local model may take minutes to load and read, but Node's fetch gives up at 300 s.
  firstTokenMs: 290_000,
  idleMs: 120_000,
  totalMs: 1_800_000,
  backoffMs: 500,
};

const RETRIES = 3;
const LONGEST_WAIT_MS = 60_000;

type Send = (attempt: Attempt) => Promise<RawReply>;

export async function sendWithRetries(
  send: Send,
  speaker: Speaker,
  timing: Timing,
  signal?: AbortSignal,
): Promise<RawReply> {
  for (let retry = 0; ; retry++) {
    let wait = timing.backoffMs * 2 ** retry * (0.75 + Math.random() / 4);
    try {
      const reply = await sendInTime(send, speaker.where, timing, signal);
      if (reply.finish || retry === RETRIES) return reply;
    } catch (thrown) {
      const refusal = asServerError(thrown);
      if (!refusal) throw thrown;
      const { error, transient } = diagnose(refusal, speaker);
      wait = refusal.details.retryAfterMs ?? wait;
      if (!transient || retry === RETRIES || wait > LONGEST_WAIT_MS) throw error;
    }
    await sleep(wait, undefined, { signal }).catch(() => signal?.throwIfAborted());
  }
}

async function sendInTime(
  send: Send,
  where: string,
  timing: Timing,
  cancel?: AbortSignal,
): Promise<RawReply> {
  const late = new AbortController();
  const signal = AbortSignal.any(cancel ? [cancel, late.signal] : [late.signal]);
  const deadline = (ms: number, what: string) =>
    setTimeout(() => {
      const message = `${where} ${what} ${ms / 1000} s; try again, or use less text or a faster model.`;
      late.abort(new ModelError('timeout', message));
    }, ms);

  const total = deadline(timing.totalMs, 'had not finished after');
  let silence = deadline(timing.firstTokenMs, 'sent no reply in');
  const onToken = () => {
    clearTimeout(silence);
    if (!signal.aborted) silence = deadline(timing.idleMs, 'fell silent for');
  };
  try {
    return await abortable(send({ signal, onToken }), signal);
  } finally {
    clearTimeout(total);
    clearTimeout(silence);
  }
}

/** Rejects with the signal's reason at once, whatever the work makes of being aborted. */
export function abortable<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason as Error);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort, { once: true });
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}
