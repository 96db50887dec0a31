import type { z } from 'zod';
import { messageOf } from '../../core/errors';
import type { Endpoint } from './config';
import { errorIn, parseJson, ServerError, serverError, wasDropped } from './server-error';

const LOOKUP_MS = 10_000;

interface Message {
  /** JSON to post. Without it the request is a GET. */
  body?: string;
  signal?: AbortSignal | null;
}

/** Every request goes through here, so these are the only headers that a server ever gets. */
export async function send(endpoint: Endpoint, url: string, message: Message): Promise<Response> {
  const { apiKey, preset } = endpoint;
  const response = await fetch(url, {
    ...message,
    method: message.body === undefined ? 'GET' : 'POST',
    headers: {
      'content-type': 'application/json',
      ...(apiKey && { authorization: `Bearer ${apiKey}` }),
      // Its list of models belongs to its native API.
      ...(apiKey &&
        preset === 'anthropic' && { 'x-api-key': apiKey, 'anthropic-version': '2023-06-01' }),
    },
    // Following one would take the text, if not the key, somewhere the user never agreed to.
    redirect: 'manual',
  });
  if (response.ok) return response;

  const { status, headers } = response;
  const body = await response.text();
  if (status < 400) throw new ServerError(headers.get('location') ?? 'elsewhere', { status });
  const json = parseJson(body);
  throw serverError(errorIn(json) ?? json ?? body, status, headers);
}

/** Asks a server about itself. Undefined when the answer has another shape. */
export async function lookUp<T>(
  endpoint: Endpoint,
  url: string,
  shape: z.ZodType<T>,
  { body, signal, timeoutMs = LOOKUP_MS }: Message & { timeoutMs?: number },
): Promise<T | undefined> {
  const late = new AbortController();
  const timer = setTimeout(() => {
    late.abort(new ServerError('no answer in time', { code: 'ETIMEDOUT' }));
  }, timeoutMs);
  try {
    const either = AbortSignal.any(signal ? [signal, late.signal] : [late.signal]);
    const ask = () => send(endpoint, url, { body, signal: either });
    // A server may close a kept connection just as it is used again.
    const response = await ask().catch((error: unknown) => {
      if (wasDropped(asServerError(error))) return ask();
      throw error;
    });
    return shape.safeParse(parseJson(await response.text())).data;
  } finally {
    clearTimeout(timer);
  }
}

/** For `catch`: a server may lack what was looked up, but it must be there. */
export function ifAbsent(error: unknown): undefined {
  if (error instanceof ServerError && error.details.status !== undefined) return undefined;
  throw error;
}

/** Node's fetch reports a network failure as a TypeError, with the socket's error as its cause. */
export function asServerError(error: unknown): ServerError | undefined {
  if (error instanceof ServerError) return error;
  if (!(error instanceof TypeError && error.cause instanceof Error)) return undefined;
  const { code } = error.cause as NodeJS.ErrnoException;
  return new ServerError(code ?? messageOf(error.cause), { code });
}
