import { z } from 'zod';

/** A refusal or a broken connection, in the server's own words. These may hold the key. */
export class ServerError extends Error {
  constructor(
    message: string,
    readonly details: {
      /** Absent when no HTTP reply came. */
      status?: number;
      /** The server's codes for the error, or the socket's. */
      code?: string;
      /** The request field that it blames. */
      param?: string;
      retryAfterMs?: number;
      body?: string;
    },
  ) {
    super(message);
  }
}

const text = z.string().optional().catch(undefined);
const described = z.object({
  message: text,
  param: text,
  type: text,
  code: z.union([z.string(), z.number()]).optional().catch(undefined),
  details: z.array(z.object({ retryDelay: text })).catch([]),
});

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** The `error` of a body or a chunk, which some servers wrap in an array. */
export function errorIn(body: unknown): unknown {
  const first: unknown = Array.isArray(body) ? body[0] : body;
  return typeof first === 'object' && first !== null && 'error' in first ? first.error : undefined;
}

/** Reads an error in any of the shapes that servers send. */
export function serverError(error: unknown, status: number, headers?: Headers): ServerError {
  const body = typeof error === 'string' ? error : JSON.stringify(error);
  const { message, param, type, code, details } = described.safeParse(error).data ?? {};
  // Once a 200 has gone out, the real status can only travel in the body.
  const late = typeof code === 'number' && code >= 400 && code < 600 ? code : 500;
  // Gemini gives its wait in a RetryInfo, as in "37s", and sends no header.
  const delay = details?.find(({ retryDelay }) => retryDelay)?.retryDelay;
  return new ServerError(message ?? body, {
    status: status === 200 ? late : status,
    code: [code, type].join(' '),
    param,
    retryAfterMs: retryAfter(headers, delay),
    body,
  });
}

function retryAfter(headers?: Headers, delay = ''): number | undefined {
  const after = headers?.get('retry-after') ?? delay;
  const readings = [
    Number.parseFloat(headers?.get('retry-after-ms') ?? ''),
    Number.parseFloat(after) * 1000,
    Date.parse(after) - Date.now(),
  ];
  return readings.find((ms) => ms >= 0);
}

/** The connection broke, so another try may well succeed. */
export const wasDropped = (error: ServerError | undefined): boolean =>
  /ECONNRESET|EPIPE|EAI_AGAIN|UND_ERR_SOCKET/.test(error?.details.code ?? '');
