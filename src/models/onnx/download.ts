import { mkdir, open, rename, rm, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, ModelError } from '../../core/errors';
import { fetch } from '../fetch';
import type { ModelFile } from './catalogue';
import { sha256Of, sizeOf } from './disk';
import { secondsToWait } from './hub';

export interface Transfer {
  file: ModelFile;
  /** Tried in order until one has the file. */
  urls: string[];
  /** Sent to `urls`. `fetch` drops it at a redirect to another origin. */
  token?: string;
  target: string;
  stallMs: number;
  signal: AbortSignal;
  /** How much of the file is on disk. */
  onBytes: (bytes: number) => void;
  /** The server's rate limit is about to be waited out. */
  onPause: (seconds: number) => Promise<void>;
}

/** Attempts in a row that may get no further before the download fails. */
const ATTEMPTS = 3;
const RETRY_MS = 300;
/** The hub counts requests over five minutes. */
const LONGEST_PAUSE_S = 300;

/** The connection failed in a way that another attempt may get past. */
class Interruption extends Error {}

class RateLimit extends Interruption {
  constructor(readonly seconds: number | undefined) {
    super('HTTP 429');
  }
}

export const partialOf = (target: string): string => `${target}.partial`;

/** Fetches a file beside `target`, resuming what is there, and moves it in once its checksum holds. */
export async function downloadFile(transfer: Transfer): Promise<void> {
  const { file, target, signal } = transfer;
  const partial = partialOf(target);
  await mkdir(dirname(target), { recursive: true });
  const resumed = (await sizeOf(partial)) > 0;
  await fetchWithRetries(transfer);
  if ((await sha256Of(partial, signal)) === file.sha256) return rename(partial, target);
  await rm(partial);
  // The damage may be in what an earlier run left, so the server gets one clean try.
  if (resumed) return downloadFile(transfer);
  throw new ModelError(
    'download',
    `The copy of ${file.path} from ${hostOf(transfer)} failed its checksum and was discarded; try again, or set HF_ENDPOINT to another mirror.`,
  );
}

const hostOf = ({ urls }: Transfer) => new URL(urls[0] ?? '').host;

async function fetchWithRetries(transfer: Transfer): Promise<void> {
  const partial = partialOf(transfer.target);
  let furthest = await sizeOf(partial);
  let failures = 0;
  while (furthest < transfer.file.bytes) {
    try {
      return await fetchRest(transfer);
    } catch (error) {
      transfer.signal.throwIfAborted();
      if (!(error instanceof Interruption)) throw error;
      const size = await sizeOf(partial);
      failures = size > furthest ? 0 : failures + 1;
      furthest = Math.max(furthest, size);
      if (error instanceof RateLimit) await waitOut(error, failures === ATTEMPTS, transfer);
      if (failures === ATTEMPTS) {
        throw new ModelError(
          'download',
          `Downloading ${transfer.file.path} from ${hostOf(transfer)} failed (${error.message}); check the connection and try again to resume, or set HF_ENDPOINT to a mirror.`,
        );
      }
      await sleep(RETRY_MS * failures);
    }
  }
}

async function waitOut({ seconds }: RateLimit, isLast: boolean, transfer: Transfer): Promise<void> {
  if (isLast || (seconds ?? 0) > LONGEST_PAUSE_S) {
    const when = seconds ? `in ${seconds} seconds` : 'later';
    const otherwise = transfer.token ? '' : ', or set HF_TOKEN for a higher limit';
    throw new ModelError(
      'download',
      `${hostOf(transfer)} is limiting downloads (HTTP 429); try again ${when}${otherwise}.`,
    );
  }
  if (!seconds) return;
  await transfer.onPause(seconds);
  await sleep(1000 * seconds, undefined, { signal: transfer.signal });
}

async function fetchRest(transfer: Transfer): Promise<void> {
  const { file, stallMs, onBytes } = transfer;
  const partial = partialOf(transfer.target);
  const connection = new AbortController();
  const watchdog = setTimeout(
    () => connection.abort(new Error(`nothing arrived for ${stallMs / 1000} seconds`)),
    stallMs,
  );
  const signal = AbortSignal.any([transfer.signal, connection.signal]);
  let output: FileHandle | undefined;
  try {
    const offset = await sizeOf(partial);
    const response = await request(transfer, offset, signal);
    // A server may ignore the range and send the whole file.
    let bytes = response.status === 206 ? offset : 0;
    refuseAnotherFile(response, file.bytes - bytes, transfer);
    output = await open(partial, bytes ? 'a' : 'w');
    for await (const chunk of chunksOf(response)) {
      watchdog.refresh();
      await output.appendFile(chunk);
      bytes += chunk.length;
      // Too long to be the file; the checksum will say so.
      if (bytes > file.bytes) break;
      onBytes(bytes);
    }
    await output.sync();
  } finally {
    clearTimeout(watchdog);
    connection.abort();
    await output?.close();
  }
}

async function request(transfer: Transfer, offset: number, signal: AbortSignal): Promise<Response> {
  // Ranges count the bytes as sent, so they must not be compressed.
  const headers = {
    'accept-encoding': 'identity',
    ...(offset && { range: `bytes=${offset}-` }),
    ...(transfer.token && { authorization: `Bearer ${transfer.token}` }),
  };
  let status = 0;
  for (const url of transfer.urls) {
    const response = await fetch(url, { headers, signal }).catch(interrupt);
    if (response.ok) return response;
    await response.body?.cancel().catch(interrupt);
    status = response.status;
    if (status === 429) throw new RateLimit(secondsToWait(response.headers));
    // The models are public, so a token that has expired need not stand in the way.
    if (status === 401 && transfer.token)
      return request({ ...transfer, token: undefined }, offset, signal);
  }
  if (status >= 500) throw new Interruption(`HTTP ${status}`);
  const signIn = status === 401 ? 'HF_TOKEN to a token that it accepts, ' : '';
  throw new ModelError(
    'download',
    `${hostOf(transfer)} did not provide ${transfer.file.path} (HTTP ${status}); set ${signIn}HF_ENDPOINT to a mirror that has it, or HOPLIGHT_MODELS to a folder of the models.`,
  );
}

/** A network's sign-in page answers 200 too, and must not replace what has been downloaded. */
function refuseAnotherFile({ headers }: Response, expected: number, transfer: Transfer): void {
  const length = headers.has('content-encoding') ? null : headers.get('content-length');
  const isPage = headers.get('content-type')?.startsWith('text/html');
  if (!isPage && Number(length ?? expected) === expected) return;
  throw new ModelError(
    'download',
    `${hostOf(transfer)} sent something other than ${transfer.file.path}; sign in to the network if it asks you to, or set HF_ENDPOINT to a mirror.`,
  );
}

async function* chunksOf(response: Response): AsyncGenerator<Uint8Array> {
  try {
    if (response.body) yield* response.body;
  } catch (error) {
    interrupt(error);
  }
}

/** `fetch` says only "fetch failed", and keeps the reason in `cause`. */
function interrupt(error: unknown): never {
  const cause = error instanceof Error && error.cause ? messageOf(error.cause) : '';
  throw new Interruption(cause || messageOf(error));
}
