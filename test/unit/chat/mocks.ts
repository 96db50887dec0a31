import { createChatModel } from '../../../src/models/chat/create';
import { startChatServer, type ChatServerOptions } from '../../support/chat-server';

/** Call inside `describe`. The servers that it starts are closed after each test. */
export function useServers() {
  const running = [];
  afterEach(() => Promise.all(running.splice(0).map((server) => server.close())));

  async function serve(options: ChatServerOptions = {}) {
    const server = await startChatServer(options);
    running.push(server);
    return server;
  }

  async function connect(options: ChatServerOptions, config = {}) {
    const server = await serve(options);
    const timing = { backoffMs: 1, ...config.timing };
    const base = { provider: 'openai', baseUrl: server.url, model: 'mock' };
    return { server, model: createChatModel({ ...base, ...config, timing }) };
  }

  return { serve, connect };
}

export const refusal = (status, error, headers?) => ({ status, body: { error }, headers });

/** The parts of the editor's API that its models need. */
export const languageModelApi = {
  LanguageModelChatMessage: {
    User: (content) => ({ role: 'user', content }),
    Assistant: (content) => ({ role: 'assistant', content }),
  },
  CancellationTokenSource: class {
    private controller = new AbortController();
    token = this.controller.signal;
    cancel = () => this.controller.abort();
    dispose = () => undefined;
  },
};

/** One of the editor's models, scripted like the mock server. */
export function fakeLanguageModel(reply, calls = []) {
  let limit = 0;
  let cut = false;
  return {
    vendor: 'acme',
    id: 'mock',
    name: 'Acme Mock',
    maxInputTokens: 2276,
    countTokens: async (text) => (cut ? limit : Math.ceil(text.length / 4)),
    async sendRequest(messages, options, token) {
      const closed = new Promise((resolve) => token.addEventListener('abort', resolve));
      const prompt = messages.map(({ content }) => content).join('\n');
      const call = { prompt, body: { messages, ...options }, closed };
      const scripted = await reply(call, calls.push(call) - 1);
      const script = typeof scripted === 'string' ? { content: scripted } : scripted;
      const code = { 401: 'NoPermissions', 404: 'NotFound', 429: 'Blocked' }[script.status];
      if (script.status) throw Object.assign(new Error(script.body.error), { code });
      limit = options.modelOptions.max_tokens;
      cut = script.finish === 'length';
      async function* text() {
        yield script.content ?? '';
        if (script.finish === 'stall') await closed;
      }
      return { text: text() };
    },
  };
}
