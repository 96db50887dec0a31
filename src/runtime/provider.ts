import { InputError } from '../core/errors';
import type { ChatModel } from '../core/ports';
import { withBudget } from '../models/chat/budget';
import { withCache } from '../models/chat/cache';
import { createChatModel } from '../models/chat/create';
import { describeDestination } from '../models/chat/destination';
import { onlyModel } from '../models/chat/list-models';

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

/** The chat model that the options name, with its caps and cache. Nothing for the built-in one. */
export async function connect(
  options: ProviderOptions,
  home: string,
  signal?: AbortSignal,
): Promise<ChatConnection | undefined> {
  const { provider = 'builtin', baseUrl, window, concurrency } = options;
  if (provider === 'builtin') {
    if (!baseUrl && !options.model) return undefined;
    throw new InputError(
      'A model or base URL needs a chat provider; set the provider to openai or ollama.',
    );
  }
  const apiKey = options.apiKey ?? (process.env.HOPLIGHT_API_KEY || undefined);
  const server = { provider, baseUrl, apiKey, window, concurrency };
  const { origin, leavesMachine } = describeDestination({ ...server, model: options.model ?? '' });
  const refuse = () =>
    new InputError(
      `Text would go to ${origin}, which is not offline; use a local model, or leave out --offline.`,
    );
  if (options.offline && leavesMachine) throw refuse();

  const config = { ...server, model: options.model ?? (await onlyModel(server, signal)) };
  const destination = describeDestination(config);
  if (options.offline && destination.leavesMachine) throw refuse();
  const capped = withBudget(createChatModel(config), {
    calls: options.maxCalls,
    tokens: options.maxTokens,
  });
  const cached = () =>
    withCache(capped, { home, endpoint: destination.url, repeat: options.repeat });
  return {
    chat: options.cache === false ? capped : cached(),
    remote: destination.leavesMachine ? destination.sentence : undefined,
  };
}
