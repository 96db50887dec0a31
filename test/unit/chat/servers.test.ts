import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { withBudget } from '../../../src/models/chat/budget';
import { findLocalServers } from '../../../src/models/chat/find-servers';
import { listModels, onlyModel } from '../../../src/models/chat/list-models';
import { COLOUR, failsWith, jsonRequest, requestFor } from '../../support/chat-requests';
import { refusal, useServers } from './mocks';

const RED = '{"colour":"red"}';

describe('chat servers', () => {
  const { connect, serve } = useServers();

  async function bodySent(config, options = {}, request = jsonRequest()) {
    const { model, server } = await connect({ reply: () => RED, ...options }, config);
    await model.complete(request);
    return server.calls.at(-1).body;
  }

  it('are asked about themselves again when a connection drops', async () => {
    const { model } = await connect({ kind: 'llama-server', window: 2048, drops: 1 });
    assert.equal(await model.window(), 2048);
    await failsWith('unreachable', (await connect({ drops: Infinity })).model.window());
  });

  describe('requests', () => {
    it('follow the preset, with no null field', async () => {
      const names = ['openai', 'azure', 'openrouter', 'gemini', 'anthropic', 'deepseek'];
      const bodies = await Promise.all(names.map((preset) => bodySent({ preset })));
      const having = (field) => names.filter((_, index) => field in bodies[index]);
      assert.deepEqual(having('max_completion_tokens'), ['openai', 'azure']);
      assert.deepEqual(having('max_tokens'), names.slice(2));
      assert.deepEqual(having('seed'), ['openai', 'azure']);
      assert.deepEqual(bodies[2].plugins, [{ id: 'context-compression', enabled: false }]);
      assert.deepEqual(bodies[5].thinking, { type: 'disabled' });
      assert.deepEqual(bodies[5].response_format, { type: 'json_object' });
      assert.doesNotMatch(JSON.stringify(bodies), /null/);
    });

    it('fall back from a schema to any JSON to the prompt alone', async () => {
      const { model, server } = await connect({
        reply: ({ body }) => (body.response_format ? refusal(400, 'bad response_format') : RED),
      });
      await model.complete(jsonRequest());
      await model.complete(jsonRequest());
      const modes = server.calls.map(({ body }) => body.response_format?.type);
      assert.deepEqual(modes, ['json_schema', 'json_object', undefined, undefined]);
      assert.match(server.calls[3].prompt, /"green"/);
    });

    it('lose a refused temperature, side by side, and do not report it as sent', async () => {
      const no = refusal(400, { message: 'Unsupported value.', param: 'temperature' });
      const reply = ({ body }) => ('temperature' in body ? no : RED);
      const { model } = await connect({ reply }, { concurrency: 3 });
      const replies = await Promise.all([0, 1, 2].map(() => model.complete(jsonRequest())));
      assert.ok(replies.every((one) => !('temperature' in one)));
    });

    it('end when the server refuses whatever is sent', async () => {
      const no = refusal(400, 'max_tokens max_completion_tokens seed temperature response_format');
      const { model, server } = await connect({ reply: () => no });
      await failsWith('failed', model.complete(jsonRequest()));
      assert.equal(server.calls.length, 4);
    });

    it('carry a schema without bounds, which the reply must still meet', async () => {
      const pattern = { type: 'array', maxItems: 1, items: { type: 'integer', maximum: 9 } };
      const request = jsonRequest({ schema: { type: 'object', properties: { pattern } } });
      const sent = async (preset) => {
        const { model, server } = await connect({ reply: () => '{"pattern":[10]}' }, { preset });
        await failsWith('malformed', model.complete(request));
        return server.calls[0].schema.properties.pattern;
      };
      assert.deepEqual(await sent('azure'), { type: 'array', items: { type: 'integer' } });
      assert.equal((await sent('llama-server')).maxItems, 1);
    });

    it('give Ollama its window, and forbid it to cut the prompt', async () => {
      const body = await bodySent({ provider: 'ollama', window: 3000 }, { kind: 'ollama' });
      assert.deepEqual(body.options, { num_ctx: 3000, num_predict: 50, temperature: 0.3, seed: 1 });
      assert.deepEqual([body.truncate, body.shift, body.format], [false, false, COLOUR]);
      assert.equal('think' in body, false);
    });

    it('switch off thinking on Ollama model by model', async () => {
      const options = { kind: 'ollama', routes: { '/api/show': { capabilities: ['thinking'] } } };
      const think = async (model) => (await bodySent({ provider: 'ollama', model }, options)).think;
      assert.deepEqual([await think('qwen3'), await think('gpt-oss:20b')], [false, 'low']);
    });

    it('hold back further samples of a long prompt until the first is read', async () => {
      const events = [];
      async function reply(_, index) {
        events.push(`start ${index}`);
        await sleep(40);
        events.push(`end ${index}`);
        return 'Red.';
      }
      const { model } = await connect({ reply }, { concurrency: 3 });
      const long = (sample) => requestFor('harbour '.repeat(600), { sample });
      await Promise.all([0, 1, 2].map((sample) => model.complete(long(sample))));
      assert.deepEqual(events.slice(0, 2), ['start 0', 'end 0']);
    });
  });

  describe('retries', () => {
    for (const provider of ['openai', 'ollama']) {
      it(`outlast a busy server and a broken stream (${provider})`, async () => {
        const faults = [
          refusal(503, 'loading'),
          refusal(429, 'busy', { 'retry-after-ms': '5' }),
          { content: 'Re', finish: null },
        ];
        const reply = (_, index) => faults[index] ?? 'Red.';
        const { model } = await connect({ reply, kind: 'ollama' }, { provider });
        assert.equal((await model.complete(requestFor())).text, 'Red.');
      });
    }

    for (const [failure, reply, calls] of [
      ['failed', { status: 502, body: '<html>\nBad gateway</html>' }, 4],
      ['cut-off', { content: RED, finish: null }, 4],
      ['unauthorised', refusal(429, { message: 'Pay up.', code: 'insufficient_quota' }), 1],
      ['refused', refusal(400, { message: 'Blocked.', code: 'content_filter' }), 1],
      ['refused', { content: RED, finish: 'content_filter' }, 1],
      ['missing', { status: 200, body: '<html>Welcome</html>' }, 1],
    ]) {
      it(`end as ${failure} after ${calls}: ${JSON.stringify(reply)}`, async () => {
        const { model, server } = await connect({ reply: () => reply });
        await failsWith(failure, model.complete(jsonRequest()));
        assert.equal(server.calls.length, calls);
      });
    }

    it('can be cancelled while they wait', async () => {
      const controller = new AbortController();
      const { model, server } = await connect({
        reply() {
          setTimeout(() => controller.abort(), 100);
          return refusal(429, 'busy', { 'retry-after': '55' });
        },
      });
      const call = model.complete(requestFor(), controller.signal);
      await assert.rejects(call, (error) => error === controller.signal.reason);
      assert.equal(server.calls.length, 1);
    });

    it('go one at a time once calls have overflowed a shared window', async () => {
      let running = 0;
      async function reply() {
        const crowded = ++running > 1;
        await sleep(30);
        running--;
        return crowded ? refusal(500, { message: 'Context size has been exceeded.' }) : 'Red.';
      }
      const { model } = await connect({ reply }, { concurrency: 3 });
      const replies = await Promise.all([0, 1, 2].map(() => model.complete(requestFor())));
      assert.deepEqual(
        replies.map(({ text }) => text),
        ['Red.', 'Red.', 'Red.'],
      );
    });

    it('are not needed for a server that does not stream', async () => {
      const body = { choices: [{ message: { content: 'Red.' }, finish_reason: 'stop' }] };
      const { model } = await connect({ reply: () => ({ status: 200, body }) });
      assert.equal((await model.complete(requestFor())).text, 'Red.');
    });

    it('name a server that has gone', async () => {
      const { model, server } = await connect({});
      await server.close();
      await failsWith('unreachable', model.complete(requestFor()));
    });
  });

  describe('Gemini', () => {
    const ending = (finish_reason, content, total_tokens) => {
      const usage = { prompt_tokens: 9, completion_tokens: 2, total_tokens };
      return { chunks: [{ choices: [{ delta: { content }, finish_reason }], usage }] };
    };
    const thinking = ({ body }) =>
      body.max_tokens < 300
        ? ending('length', 'R', 9 + body.max_tokens)
        : ending('stop', 'Red.', 309);

    it('gets room for thinking that only its total shows, which is counted', async () => {
      const { model } = await connect({ reply: thinking });
      const { text, replyTokens } = await model.complete(requestFor());
      assert.deepEqual([text, replyTokens], ['Red.', 50 + 300]);
    });

    it('gets no more room to think than the cap on tokens leaves', async () => {
      const { model, server } = await connect({ reply: thinking });
      await failsWith('budget', withBudget(model, { tokens: 250 }).complete(requestFor()));
      assert.ok(server.calls.reduce((sum, { body }) => sum + body.max_tokens, 0) <= 250);
      assert.equal((await withBudget(model, { tokens: 500 }).complete(requestFor())).text, 'Red.');
    });

    it('is not asked again after its recitation filter', async () => {
      const { model, server } = await connect({
        reply: () => ending('content_filter: RECITATION'),
      });
      await failsWith('refused', model.complete(requestFor()));
      assert.equal(server.calls.length, 1);
    });

    it('is given the wait that its RetryInfo asks for, up to a minute', async () => {
      const waits = ['0.3s', '3600s'];
      const times = [];
      function reply(_, index) {
        times.push(performance.now());
        const details = [{ violations: [] }, { retryDelay: waits[index] }];
        return { status: 429, body: [{ error: { code: 429, message: 'Slow down.', details } }] };
      }
      await failsWith('rate-limited', (await connect({ reply })).model.complete(requestFor()));
      assert.deepEqual([times.length, times[1] - times[0] > 290], [2, true]);
    });
  });

  it('are distrusted when the prompt that they count fills the window', async () => {
    const reply = () => ({ content: 'Red.', usage: { prompt: 4096, reply: 1 } });
    const { model } = await connect({ kind: 'ollama', window: 4096, reply });
    await failsWith('overflow', model.complete(requestFor()));
  });

  describe('discovery', () => {
    const kinds = ['ollama', 'llama-server', 'lm-studio', 'vllm', 'generic'];

    for (const kind of kinds) {
      it(`reads the window that ${kind} has loaded, unless one is set`, async () => {
        assert.equal(await (await connect({ kind, window: 3210 })).model.window(), 3210);
        assert.equal(await (await connect({ kind }, { window: 999 })).model.window(), 999);
      });
    }

    it("asks llama-server's router for the window of the model", async () => {
      const routes = {
        '/props': { role: 'router', default_generation_settings: { n_ctx: 0 } },
        '/props?model=org%2Fsmall': { default_generation_settings: { n_ctx: 3210 } },
      };
      const { model } = await connect({ kind: 'llama-server', routes }, { model: 'org/small' });
      assert.equal(await model.window(), 3210);
    });

    it('tells running servers apart, and passes over what is not one', async () => {
      const servers = await Promise.all(kinds.map((kind) => serve({ kind })));
      const site = await serve({ routes: { '/v1/models': '<html></html>' } });
      const found = await findLocalServers([...servers, site].map(({ url }) => url).concat('?'));
      assert.deepEqual(
        found.map(({ label, server }) => `${label}: ${server.provider}`),
        [
          'Ollama: ollama',
          'llama-server: openai',
          'LM Studio: openai',
          'vLLM: openai',
          'OpenAI-compatible server: openai',
        ],
      );
    });

    it('lists chat models, and picks one only when there is no other', async () => {
      const at = async (models) => ({ provider: 'openai', baseUrl: (await serve({ models })).url });
      assert.deepEqual(await listModels(await at(['b', 'text-embedding', 'a'])), ['a', 'b']);
      assert.equal(await onlyModel(await at(['a', 'nomic-embed'])), 'a');
      await assert.rejects(onlyModel(await at(['a', 'b'])), /name one of them \(a, b\)/);
      await assert.rejects(onlyModel(await at([])), /has no chat model/);
    });
  });
});
