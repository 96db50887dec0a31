// Ollama's own API. Its /v1 cannot set the window, and drops the start of a long prompt in silence.
import { Stream } from 'openai/streaming';
import { z } from 'zod';
import type { Endpoint } from './config';
import { isCloudName } from './destination';
import { Client, lookUp } from './http';
import { messagesWithShape, portableSchema } from './schema';
import { ServerError, serverError } from './server-error';
import { ollamaWindow } from './survey';
import type { RawReply, Transport } from './transport';

/** Asked for unless a larger window is loaded already. Ollama's own default is often 4,096. */
const WANTED_WINDOW = 8192;

const card = z.object({
  capabilities: z.array(z.string()).catch([]),
  model_info: z.record(z.string(), z.unknown()).catch({}),
  parameters: z.string().catch(''),
  remote_host: z.string().catch(''),
});

const line = z.object({
  error: z.unknown().optional(),
  message: z.object({ content: z.string().catch(''), thinking: z.string().catch('') }).optional(),
  done: z.boolean().optional(),
  done_reason: z.string().optional(),
  prompt_eval_count: z.int().optional(),
  eval_count: z.int().optional(),
});

export function ollamaTransport(endpoint: Endpoint, model: string, wanted?: number): Transport {
  const client = new Client(endpoint);
  let known: { window: number; think?: boolean | 'low'; enforced: boolean } | undefined;

  async function inspectModel(signal?: AbortSignal) {
    const body = { model };
    const shown = await lookUp(endpoint, `${endpoint.url}/api/show`, card, { body, signal });
    if (!shown) throw new ServerError('what answered is not Ollama', { status: 404 });
    const architecture = String(shown.model_info['general.architecture']);
    const trained = Number(shown.model_info[`${architecture}.context_length`]) || Infinity;
    const own = Number(/^num_ctx\s+(\d+)/m.exec(shown.parameters)?.[1]) || WANTED_WINDOW;
    const window = wanted ?? Math.max(own, (await ollamaWindow(endpoint, model, signal)) ?? 0);
    // gpt-oss takes only levels, and answers nothing when told not to think.
    const least = /gpt-?oss/.test(`${architecture} ${model}`) ? ('low' as const) : false;
    const think = shown.capabilities.includes('thinking') ? least : undefined;
    // A grammar breaks gpt-oss's own format, and Ollama's cloud applies none.
    const enforced = think !== 'low' && !shown.remote_host && !isCloudName(model);
    return { window: Math.min(window, trained), think, enforced };
  }

  const loaded = async (signal?: AbortSignal) => (known ??= await inspectModel(signal));

  return {
    info: { provider: 'ollama', name: model },
    where: `Ollama at ${endpoint.origin}`,
    window: async (signal) => (await loaded(signal)).window,

    async send(request, { signal, onToken }) {
      const { window, think, enforced } = await loaded(signal);
      const { schema, temperature, maxTokens, sample } = request;
      const body = {
        model,
        messages: messagesWithShape(request, enforced),
        format: schema && enforced ? portableSchema(schema, true) : undefined,
        think,
        truncate: false,
        shift: false,
        options: { num_ctx: window, num_predict: maxTokens, temperature, seed: sample + 1 },
      };
      const response = await client.post('/api/chat', { body, signal }).asResponse();
      return { ...(await readLines(response, onToken)), temperature };
    },
  };
}

async function readLines({ body }: Response, onToken: () => void): Promise<RawReply> {
  const reply: RawReply = { content: '', reasoning: '' };
  if (!body) return reply;
  try {
    for await (const json of Stream.fromReadableStream(body, new AbortController())) {
      const { error, message, done, done_reason, prompt_eval_count, eval_count } = line.parse(json);
      if (error) throw serverError(error, 200);
      onToken();
      reply.content += message?.content ?? '';
      reply.reasoning += message?.thinking ?? '';
      if (!done) continue;
      if (done_reason === 'stop' || done_reason === 'length') reply.finish = done_reason;
      reply.promptTokens = prompt_eval_count;
      reply.replyTokens = eval_count;
    }
  } catch (error) {
    const garbled = error instanceof SyntaxError || error instanceof z.ZodError;
    throw garbled ? serverError('its stream is garbled', 200) : error;
  }
  return reply;
}
