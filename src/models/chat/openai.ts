import type { ChatCompletionCreateParams } from 'openai/resources/chat/completions';
import type { Endpoint } from './config';
import { Dialect } from './dialect';
import { Client } from './http';
import { readCompletion } from './openai-stream';
import { PRESETS, type PresetName } from './presets';
import { loadedWindow, recognise } from './survey';
import type { Attempt, RawReply, Transport } from './transport';

export function openAiTransport(endpoint: Endpoint, model: string): Transport {
  const client = new Client(endpoint);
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
          const reply = await post(client, body, attempt);
          return 'temperature' in body ? { ...reply, temperature: request.temperature } : reply;
        } catch (error) {
          if (!dialect.learn(error, request, body)) throw error;
        }
      }
    },
  };
}

async function post(client: Client, body: object, attempt: Attempt): Promise<RawReply> {
  const { signal, onToken } = attempt;
  // The raw response, since some servers answer a request for a stream with a whole reply.
  const response = await client.chat.completions
    .create(body as ChatCompletionCreateParams, { signal })
    .asResponse();
  return readCompletion(response, client, onToken);
}
