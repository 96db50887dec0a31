import OpenAI, { APIConnectionError, APIConnectionTimeoutError } from 'openai';
import type { z } from 'zod';
import { fetch } from '../fetch';
import type { Endpoint } from './config';
import { errorIn, parseJson, ServerError, serverError, wasDropped } from './server-error';

const LOOKUP_MS = 10_000;
/** The longest delay that a timer takes. The deadlines in attempts.ts apply instead. */
const NO_TIMEOUT = 2 ** 31 - 1;

/** The SDK's client, held to one server and its key. Every chat request is made with one. */
export class Client extends OpenAI {
  constructor({ url, apiKey, preset }: Endpoint) {
    super({
      baseURL: url,
      // What is left undefined here, the SDK takes from OPENAI_* variables.
      apiKey: apiKey ?? 'none',
      adminAPIKey: null,
      organization: null,
      project: null,
      logLevel: 'off',
      maxRetries: 0,
      timeout: NO_TIMEOUT,
      fetch,
      // Following one would take the text, if not the key, somewhere the user never agreed to.
      fetchOptions: { redirect: 'manual' },
    });
    // As an option, these would be merged with OPENAI_CUSTOM_HEADERS, which is for another server.
    this._options.defaultHeaders = {
      ...(!apiKey && { authorization: null }),
      // Its list of models belongs to its native API.
      ...(apiKey &&
        preset === 'anthropic' && { 'x-api-key': apiKey, 'anthropic-version': '2023-06-01' }),
    };
  }

  /** The SDK's own headers describe this machine, which is no server's business. */
  protected override prepareRequest(request: RequestInit): Promise<void> {
    const headers = Array.from(new Headers(request.headers));
    request.headers = headers.filter(([name]) => !name.startsWith('x-stainless-'));
    return Promise.resolve();
  }

  /** The SDK would lose an error's body, unless it has OpenAI's own shape. */
  protected override makeStatusError(
    status: number,
    json: unknown,
    text: string | undefined,
    headers: Headers,
  ): never {
    if (status < 400) throw new ServerError(headers.get('location') ?? 'elsewhere', { status });
    throw serverError(errorIn(json) ?? json ?? text ?? '', status, headers);
  }
}

interface Question {
  /** To post as JSON. Without it the request is a GET. */
  body?: object;
  signal?: AbortSignal;
  timeoutMs?: number;
}

/** Asks a server about itself. Undefined when the answer has another shape. */
export async function lookUp<T>(
  endpoint: Endpoint,
  path: string,
  shape: z.ZodType<T>,
  { body, signal, timeoutMs = LOOKUP_MS }: Question,
): Promise<T | undefined> {
  // The SDK's own timeout ends when the headers arrive.
  const late = AbortSignal.timeout(timeoutMs);
  const either = AbortSignal.any(signal ? [signal, late] : [late]);
  const request = { method: body ? 'post' : 'get', path, body, signal: either } as const;
  const ask = async () => (await new Client(endpoint).request(request).asResponse()).text();
  try {
    // A server may close a kept connection just as it is used again.
    const text = await ask().catch((error: unknown) => {
      if (wasDropped(asServerError(error))) return ask();
      throw error;
    });
    return shape.safeParse(parseJson(text)).data;
  } catch (error) {
    signal?.throwIfAborted();
    throw late.aborted ? timedOut() : error;
  }
}

const timedOut = () => new ServerError('no answer in time', { code: 'ETIMEDOUT' });

/** For `catch`: a server may lack what was looked up, but it must be there. */
export function ifAbsent(error: unknown): undefined {
  if (error instanceof ServerError && error.details.status !== undefined) return undefined;
  throw error;
}

/** A network failure comes wrapped by the SDK, or by fetch alone when a stream breaks. */
export function asServerError(error: unknown): ServerError | undefined {
  if (error instanceof ServerError) return error;
  if (error instanceof APIConnectionTimeoutError) return timedOut();
  const isWrapped = error instanceof APIConnectionError || error instanceof TypeError;
  if (!isWrapped || !(error.cause instanceof Error)) return undefined;
  let root: NodeJS.ErrnoException = error.cause;
  while (root.cause instanceof Error) root = root.cause;
  return new ServerError(root.message || (root.code ?? ''), { code: root.code });
}
