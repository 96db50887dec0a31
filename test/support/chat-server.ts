// A chat server on a loopback port that speaks OpenAI's API or Ollama's, and replies as scripted.
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export interface SeenRequest {
  path: string;
  headers: IncomingHttpHeaders;
  body: { messages?: { role: string; content: string }[] } & Record<string, unknown>;
  /** Every message's content, joined. */
  prompt: string;
  /** The JSON Schema that came with it, in either API. */
  schema?: Record<string, unknown>;
  /** Settles when the client hangs up or the reply ends. */
  closed: Promise<unknown>;
}

export interface ScriptedReply {
  content?: string;
  reasoning?: string;
  /** `null` ends the stream with no reason; 'stall' sends the content and then nothing. */
  finish?: string | null;
  /** `null` leaves the counts out. */
  usage?: { prompt: number; reply: number } | null;
  delayMs?: number;
  /** In place of a completion: a reply with this status and body. */
  status?: number;
  body?: unknown;
  headers?: Record<string, string>;
  /** In place of a completion: a stream of exactly these chunks. */
  chunks?: unknown[];
}

export interface ChatServerOptions {
  /** `index` counts chat calls from zero. A string is the reply's content. */
  reply?: (
    request: SeenRequest,
    index: number,
  ) => string | ScriptedReply | Promise<string | ScriptedReply>;
  /** The server that it passes for. */
  kind?: 'generic' | 'ollama' | 'llama-server' | 'lm-studio' | 'vllm';
  models?: string[];
  window?: number;
  /** Without this key, every request gets a 401 that repeats the key it was sent. */
  apiKey?: string;
  /** Bodies by path, over those that its kind has. */
  routes?: Record<string, unknown>;
  /** It hangs up on this many requests before it answers one. */
  drops?: number;
}

export interface MockChatServer {
  /** Its origin, such as http://127.0.0.1:40123. */
  url: string;
  requests: SeenRequest[];
  /** The requests that asked for a reply. */
  calls: SeenRequest[];
  close(): Promise<void>;
}

export async function startChatServer(options: ChatServerOptions = {}): Promise<MockChatServer> {
  const { reply = () => '{"ready": true}', apiKey } = options;
  const routes = { ...routesOf(options), ...options.routes };
  const requests: SeenRequest[] = [];
  const calls: SeenRequest[] = [];

  const server = createServer(async (incoming, response) => {
    const { url: path = '', headers } = incoming;
    const body = JSON.parse((await readText(incoming)) || '{}');
    const prompt = (body.messages ?? []).map(({ content }) => content).join('\n');
    const schema = body.format ?? body.response_format?.json_schema?.schema;
    const request = { path, headers, body, prompt, schema, closed: once(response, 'close') };
    if (requests.push(request) <= (options.drops ?? 0)) return incoming.socket.destroy();

    if (apiKey && headers.authorization !== `Bearer ${apiKey}`) {
      return sendJson(response, 401, { error: { message: `Bad key: ${headers.authorization}` } });
    }
    if (path !== '/v1/chat/completions' && path !== '/api/chat') {
      return sendJson(response, path in routes ? 200 : 404, routes[path] ?? { error: 'no route' });
    }
    const scripted = await reply(request, calls.push(request) - 1);
    const script = typeof scripted === 'string' ? { content: scripted } : scripted;
    if (script.delayMs) await sleep(script.delayMs);
    if (script.status) sendJson(response, script.status, script.body ?? {}, script.headers);
    else stream(response, request, script);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    calls,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
}

function routesOf(options: ChatServerOptions): Record<string, unknown> {
  const { kind = 'generic', models = ['mock'], window = 8192 } = options;
  const list = (fields: object) => ({ data: models.map((id) => ({ id, ...fields })) });
  switch (kind) {
    case 'generic':
      return { '/v1/models': list({ context_length: window }) };
    case 'vllm':
      return { '/v1/models': list({ owned_by: 'vllm', max_model_len: window }) };
    case 'llama-server':
      return {
        '/v1/models': list({ owned_by: 'llamacpp' }),
        '/props': { default_generation_settings: { n_ctx: window } },
      };
    case 'lm-studio':
      return {
        '/v1/models': list({ owned_by: 'organization_owner' }),
        '/api/v0/models': list({ state: 'loaded', loaded_context_length: window }),
      };
    case 'ollama':
      return {
        '/v1/models': list({ owned_by: 'library' }),
        '/api/version': { version: '0.24.0' },
        '/api/tags': { models: models.map((name) => ({ name })) },
        '/api/ps': { models: models.map((name) => ({ name, context_length: window })) },
        '/api/show': { model_info: { 'general.architecture': 'm', 'm.context_length': window } },
      };
  }
}

function sendJson(response: ServerResponse, status: number, body: unknown, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
}

function stream(response: ServerResponse, request: SeenRequest, script: ScriptedReply) {
  const native = request.path === '/api/chat';
  const { content = '', reasoning, finish = 'stop' } = script;
  const count = (text: string) => Math.ceil(text.length / 4);
  const { usage = { prompt: count(request.prompt), reply: count(content) } } = script;
  const halves = [content.slice(0, content.length / 2), content.slice(content.length / 2)];
  const ends = finish !== null && finish !== 'stall';

  const ollama = [
    { message: { content: '', thinking: reasoning } },
    ...halves.map((half) => ({ message: { content: half } })),
    ends && {
      done: true,
      done_reason: finish,
      prompt_eval_count: usage?.prompt,
      eval_count: usage?.reply,
    },
  ];
  const openai = [
    { choices: [{ delta: { role: 'assistant', reasoning_content: reasoning } }] },
    ...halves.map((half) => ({ choices: [{ delta: { content: half } }] })),
    ends && { choices: [{ delta: {}, finish_reason: finish }] },
    ends &&
      usage && {
        choices: [],
        usage: { prompt_tokens: usage.prompt, completion_tokens: usage.reply },
      },
  ];

  response.writeHead(200, {
    'content-type': native ? 'application/x-ndjson' : 'text/event-stream',
  });
  for (const chunk of script.chunks ?? (native ? ollama : openai).filter(Boolean)) {
    response.write(native ? `${JSON.stringify(chunk)}\n` : `data: ${JSON.stringify(chunk)}\n\n`);
  }
  if (finish !== 'stall') response.end(native || !ends ? '' : 'data: [DONE]\n\n');
}
