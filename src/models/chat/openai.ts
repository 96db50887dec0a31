import OpenAI from 'openai';
import type { ChatCompletionCreateParams } from 'openai/resources/chat/completions';
import type { Endpoint } from './config';
import { Dialect } from './dialect';
import { send } from './http';
import { readCompletion } from './openai-stream';
import { PRESETS, type PresetName } from './presets';
import { loadedWindow, recognise } from './survey';
import type { Attempt, RawReply, Transport } from './transport';

/** The longest delay that a timer takes. The deadlines in attempts.ts apply instead. */
const NO_TIMEOUT = 2 ** 31 - 1;

export function openAiTransport(endpoint: Endpoint, model: string): Transport {
  let known: { preset: PresetName; dialect: Dialect } | undefined;

  async function server(signal?: AbortSignal) {
    const preset = known?.preset ?? (await recognise(endpoint, signal));
    return (known ??= { preset, dialect: new Dialect(PRESETS[preset], model) });
  }

  return {
    info: { provider: 'openai', name: model },
    where: `The server at ${endpoint.origin}`,

    async window(signal) {
      const { preset } = await server(signal);
      return (await loadedWindow(endpoint, preset, model, signal)) ?? PRESETS[preset].window;
    },

    async send(request, attempt) {
      const { dialect } = await server(attempt.signal);
      // This ends, as each lesson takes away one of a few fields.
      for (;;) {
        const body = dialect.body(request);
        try {
          const reply = await post(endpoint, body, attempt);
          return 'temperature' in body ? { ...reply, temperature: request.temperature } : reply;
        } catch (error) {
          if (!dialect.learn(error, request, body)) throw error;
        }
      }
    },
  };
}

async function post(endpoint: Endpoint, body: object, attempt: Attempt): Promise<RawReply> {
  const { signal, onToken } = attempt;
  // The SDK would reword what `send` throws, and lose error bodies that are not OpenAI's shape.
  let failure: unknown;
  const client = new OpenAI({
    baseURL: endpoint.url,
    // The SDK's headers draw on OPENAI_* variables, so none is passed on: `send` writes its own.
    fetch: (url, init) =>
      send(endpoint, url as string, { body: init?.body as string, signal }).catch((error) => {
        failure = error;
        throw error;
      }),
    apiKey: 'unused',
    organization: null,
    project: null,
    logLevel: 'off',
    maxRetries: 0,
    timeout: NO_TIMEOUT,
  });
  const response = await client.chat.completions
    .create(body as ChatCompletionCreateParams)
    .asResponse()
    .catch((error: unknown) => {
      throw failure ?? error;
    });
  return readCompletion(response, client, onToken);
}
