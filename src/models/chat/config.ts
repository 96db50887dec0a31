import { InputError } from '../../core/errors';
import { hostedPreset, PRESETS, type PresetName } from './presets';

export interface ChatServer {
  provider: 'openai' | 'ollama';
  /** Absent: OpenAI itself, or Ollama on this machine. */
  baseUrl?: string;
  apiKey?: string;
  /** The kind of server, where its address does not show it. */
  preset?: PresetName;
}

export interface Timing {
  firstTokenMs: number;
  idleMs: number;
  totalMs: number;
  /** The wait before the first retry. It doubles. */
  backoffMs: number;
}

export interface ChatConfig extends ChatServer {
  model: string;
  /** In tokens, in place of what the server says. */
  window?: number;
  concurrency?: number;
  timing?: Partial<Timing>;
}

/** A server whose address and key have been checked. */
export interface Endpoint {
  /** With no trailing slash. */
  url: string;
  origin: string;
  /** The URL without the `/v1`, where servers keep their own APIs. */
  root: string;
  apiKey?: string;
  preset?: PresetName;
}

const DEFAULT_URLS = { openai: 'https://api.openai.com', ollama: 'http://127.0.0.1:11434' };

export function endpointOf(server: ChatServer): Endpoint {
  const address = parseAddress(server.baseUrl?.trim() || DEFAULT_URLS[server.provider]);
  const hosted = hostedPreset(address);
  const preset = server.provider === 'ollama' ? 'ollama' : (server.preset ?? hosted);
  const { origin } = address;
  const given = address.pathname.replace(/(\/chat\/completions)?\/*$/, '');
  const usual = new URL((hosted && PRESETS[hosted].baseUrl) ?? `${origin}/v1`).pathname;
  const path =
    server.provider === 'ollama' ? given.replace(/\/(v1|api(\/chat)?)$/, '') : given || usual;
  const url = origin + path;
  return { url, origin, root: url.replace(/\/v1$/, ''), apiKey: checkKey(server.apiKey), preset };
}

// No message repeats the address, which may hold a secret.
function parseAddress(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new InputError(
      'The base URL is not a web address; write it like http://127.0.0.1:8080/v1.',
    );
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new InputError(
      'The base URL holds a login, query or fragment; remove it, and give any key as the API key.',
    );
  }
  return url;
}

function checkKey(key: string | undefined): string | undefined {
  const trimmed = key?.trim();
  if (trimmed && !/^[!-~]+$/.test(trimmed)) {
    throw new InputError('The API key holds a space or an unusual character; paste it again.');
  }
  return trimmed || undefined;
}
