// Turns what a server said into a named failure, and decides whether another try can help.
import { ModelError, type ModelFailure } from '../../core/errors';
import { asServerError } from './http';
import { wasDropped, type ServerError } from './server-error';

/** Calls that each fit the window overflowed it together. One at a time, they would pass. */
export class CrowdedError extends ModelError {}

export interface Speaker {
  where: string;
  model?: string;
  apiKey?: string;
}

const OVERFLOW =
  /context[ _](length|size|window)|exceed_context|maximum (context|model) length|(prompt|input) is too long|too many (input )?tokens|input token count/i;
const NO_CREDIT = /insufficient[ _](quota|balance|credits)|credit balance|billing_hard_limit/i;
const FILTERED = /content[ _](filter|policy|management)|moderation|flagged/i;
const BAD_KEY = /(invalid|incorrect|valid)[ _]api[ _]key|api[ _]key (is )?(not valid|invalid)/i;
const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY)/;
const TIMED_OUT = /TIME_?D?OUT/;

export function redact(text: string, apiKey: string | undefined): string {
  if (!apiKey) return text;
  const spellings = [apiKey, JSON.stringify(apiKey).slice(1, -1), encodeURIComponent(apiKey)];
  return spellings.reduce((rest, spelling) => rest.replaceAll(spelling, '[key]'), text);
}

export function diagnose(
  error: ServerError,
  { where, model, apiKey }: Speaker,
): { error: ModelError; transient: boolean } {
  const { status, code = '', body } = error.details;
  const words = `${code} ${error.message}`;
  const said = excerpt(redact(error.message, apiKey));
  const reply = body === undefined ? undefined : redact(body, apiKey);
  const named = (failure: ModelFailure, rest: string, transient = false) => ({
    error: new ModelError(failure, `${where} ${rest}.`, reply),
    transient,
  });

  if (status === undefined) {
    if (TIMED_OUT.test(code)) return named('timeout', 'did not answer in time; try again');
    const remedy = UNTRUSTED.test(code)
      ? "if you trust its certificate's issuer, name that certificate's file in NODE_EXTRA_CA_CERTS"
      : 'check that it is running, and that the base URL and any proxy are right';
    return named('unreachable', `could not be reached (${said}); ${remedy}`, wasDropped(error));
  }
  if (status < 400) {
    const remedy = 'if you trust that address, make it the base URL';
    return named('failed', `redirects to ${said}, which was not followed; ${remedy}`);
  }
  if (FILTERED.test(words)) {
    return named('refused', 'blocked the text with its content filter; choose another model');
  }
  if (status === 402 || NO_CREDIT.test(words)) {
    return named('unauthorised', 'says that the account has no credit; add some and try again');
  }
  if (status === 401 || BAD_KEY.test(words)) {
    // Its words are left out, as services quote part of the key in them.
    const rest = apiKey ? 'refused the API key; set a valid one' : 'needs an API key; set one';
    return { error: new ModelError('unauthorised', `${where} ${rest}.`), transient: false };
  }
  if (status === 403) {
    return named('unauthorised', `denied access (${said}); check what the API key may use`);
  }
  if (status === 429) {
    const remedy = 'wait a while, or lower the concurrency';
    return named('rate-limited', `is limiting requests (${said}); ${remedy}`, true);
  }
  if (status === 500 && /context size has been exceeded/i.test(words)) {
    const message = `${where} ran out of the window that its calls share; lower the concurrency, or start it with a larger window.`;
    return { error: new CrowdedError('overflow', message, reply), transient: false };
  }
  if (status === 413 || OVERFLOW.test(words)) {
    const remedy = 'set the window to what the server has loaded, or use less text';
    return named('overflow', `found the prompt too long (${said}); ${remedy}`);
  }
  if (status === 404) {
    const what = model ? `has no model "${model}"` : 'has no list of models';
    return named('missing', `${what} at that address (${said}); check the name and the base URL`);
  }
  return status >= 500 || status === 408 || status === 409
    ? named('failed', `failed with HTTP ${status} (${said}); see its log, or try later`, true)
    : named('failed', `refused the request (${said}); check the model's name, or choose another`);
}

/** A lookup whose failure is a named one. */
export function explained<T>(
  lookup: Promise<T>,
  speaker: Speaker,
  signal?: AbortSignal,
): Promise<T> {
  return lookup.catch((thrown: unknown) => {
    signal?.throwIfAborted();
    const refusal = asServerError(thrown);
    throw refusal ? diagnose(refusal, speaker).error : thrown;
  });
}

function excerpt(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return line.length > 200
    ? `${line.slice(0, 200)}…`
    : line.replace(/\.$/, '') || 'no reason given';
}
