import { InputError } from '../core/errors';
import type { ChatModel } from '../core/ports/models';
import { withBudget } from '../models/chat/budget';
import { withCache } from '../models/chat/cache';
import type { ChatServer } from '../models/chat/config';
import { createChatModel } from '../models/chat/create';
import { describeDestination, type Destination } from '../models/chat/destination';
import { onlyModel } from '../models/chat/list-models';
import { findRoute } from '../models/chat/relay';

export const PROVIDERS = ['builtin', 'openai', 'ollama'] as const;

export interface ProviderOptions {
  provider?: (typeof PROVIDERS)[number];
  baseUrl?: string;
  model?: string;
  /** Default: HOPLIGHT_API_KEY. */
  apiKey?: string;
  window?: number;
  concurrency?: number;
  maxCalls?: number;
  maxTokens?: number;
  /** False: neither use nor keep earlier replies. */
  cache?: boolean;
  /** Keeps repeats of one run apart in the cache. */
  repeat?: number;
  /** Download nothing, and send no text off this machine. */
  offline?: boolean;
}

export interface ChatConnection {
  chat: ChatModel;
  /** Says where the text goes, when that is off this machine. */
  remote?: string;
}

function refuseRemote(destination: Destination, offline: boolean | undefined): void {
  const { origin, recipient, leavesMachine, isRelayed } = destination;
  if (!offline || !leavesMachine) return;
  throw new InputError(
    `Text sent to ${origin} would leave this machine${isRelayed ? ` for ${recipient}` : ''}; use a local model, or leave out --offline.`,
  );
}

/** HOPLIGHT_API_KEY_ORIGIN ties the key to one server. Without it, the server named gets the key. */
function keyFromEnvironment(server: ChatServer): string | undefined {
  const { HOPLIGHT_API_KEY: key, HOPLIGHT_API_KEY_ORIGIN: tied } = process.env;
  // Ollama on its own port takes no key, so one that is set was meant for another server.
  if (!tied) return server.provider === 'ollama' && !server.baseUrl ? undefined : key || undefined;
  if (!/^https?:\/\//i.test(tied) || !URL.canParse(tied)) {
    throw new InputError(
      'HOPLIGHT_API_KEY_ORIGIN is not a web address; write it like https://api.openai.com.',
    );
  }
  return new URL(tied).origin === describeDestination(server).origin ? key : undefined;
}

/** The chat server that the options name. Nothing for the built-in provider. */
export function chatServer(options: ProviderOptions): ChatServer | undefined {
  const { provider = 'builtin', baseUrl, model = '', window, concurrency } = options;
  if (provider === 'builtin') {
    if (!baseUrl && !model) return undefined;
    throw new InputError(
      'A model or base URL needs a chat provider; set the provider to openai or ollama.',
    );
  }
  const apiKey = options.apiKey ?? keyFromEnvironment({ provider, baseUrl });
  const server = { provider, baseUrl, apiKey, window, concurrency };
  refuseRemote(describeDestination({ ...server, model }), options.offline);
  return server;
}

/** The chat model that the options name, with its caps and cache. */
export async function connect(
  options: ProviderOptions,
  home: string,
  signal?: AbortSignal,
): Promise<ChatConnection | undefined> {
  const server = chatServer(options);
  if (!server) return undefined;
  const config = { ...server, model: options.model ?? (await onlyModel(server, signal)) };
  const model = createChatModel(config);
  const { destination, guard } = await findRoute(config, signal);
  // Again, since a local server may pass some of its models' calls on to a hosted service.
  refuseRemote(destination, options.offline);
  const { url, leavesMachine, sentence } = destination;
  const { maxCalls: calls, maxTokens: tokens, cache = true, repeat } = options;
  const capped = withBudget(guard(model), { calls, tokens });
  return {
    chat: cache ? withCache(capped, { home, endpoint: url, repeat }) : capped,
    remote: leavesMachine ? sentence : undefined,
  };
}
