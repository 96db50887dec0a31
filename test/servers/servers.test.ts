// The model is tiny. These tests show that the protocol works, and nothing about accuracy.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { createChatModel } from '../../src/models/chat/create';
import { findLocalServers } from '../../src/models/chat/find-servers';
import { testModel } from '../../src/models/chat/test-model';
import { failsWith, jsonRequest, requestFor } from '../support/chat-requests';
import { LLAMA_WINDOW, MODEL, Programs } from './programs';

const TEXT = 'Mira owns the bakery. The bakery stands on Canal Street. Tomas owns the garage.\n';

describe('real servers', () => {
  const programs = new Programs();
  before(() => programs.start());
  after(() => programs.stop());

  it('are found, told apart and asked for their models', async () => {
    const found = await findLocalServers([programs.ollama, programs.llamaServer]);
    assert.deepEqual(
      found.map(({ label, server, models }) => [label, server.provider, models]),
      [
        ['Ollama', 'ollama', [`${MODEL}:latest`]],
        ['llama-server', 'openai', [MODEL]],
      ],
    );
  });

  for (const [name, provider, program, window] of [
    ['Ollama', 'ollama', 'ollama', 8192],
    ["Ollama's /v1", 'openai', 'ollama', 4096],
    ['llama-server', 'openai', 'llamaServer', LLAMA_WINDOW],
  ] as const) {
    describe(name, () => {
      const open = (more = {}) =>
        createChatModel({ provider, baseUrl: programs[program], model: MODEL, ...more });

      it('passes the test, with the window that is loaded', async () => {
        assert.equal((await testModel(open())).window, window);
      });

      it('gives JSON that meets the schema, with real token counts', async () => {
        const reply = await open().complete(jsonRequest());
        assert.match(reply.text, /^\{"colour":"(red|green)"\}$/);
        assert.equal(reply.estimated, false);
        assert.ok(reply.promptTokens > 5 && reply.replyTokens > 3);
      });

      it('names a reply that ran into its limit', async () => {
        await failsWith('cut-off', open().complete(jsonRequest({ maxTokens: 2 })));
      });

      it('does not take a prompt served from its cache for one that was cut', async () => {
        const request = jsonRequest();
        request.messages[0].content = `${'the door is red and '.repeat(110)}\nWhich colour, in JSON?`;
        const model = open();
        const [first, second] = [await model.complete(request), await model.complete(request)];
        assert.equal(second.promptTokens, first.promptTokens);
      });

      it('refuses a prompt that is longer than the window', async () => {
        await failsWith('overflow', open().complete(requestFor('red door '.repeat(window))));
      });

      it('is cancelled in mid-reply, and answers the next call', async () => {
        const model = open();
        await model.window();
        const signal = AbortSignal.timeout(50);
        const story = requestFor('Write a very long story about a harbour.', { maxTokens: 2000 });
        await assert.rejects(model.complete(story, signal), (error) => error === signal.reason);
        assert.match((await model.complete(jsonRequest())).text, /colour/);
      });
    });
  }

  // Each digit is a token, so these prompts pass Hoplight's own estimate and reach the server.
  const digits = (window) => requestFor('7'.repeat(window * 2));

  it('has Ollama refuse an overflow that it would otherwise cut in silence', async () => {
    const config = { baseUrl: programs.ollama, model: MODEL, window: 512 };
    const model = createChatModel({ provider: 'ollama', ...config });
    const error = await failsWith('overflow', model.complete(digits(512)));
    assert.match(error.message, /^Ollama at .* found the prompt too long/);
  });

  it("names llama-server's own overflow", async () => {
    const config = { baseUrl: programs.llamaServer, model: MODEL };
    const model = createChatModel({ provider: 'openai', ...config });
    const error = await failsWith('overflow', model.complete(digits(LLAMA_WINDOW)));
    assert.match(error.reply, /exceed_context_size_error/);
  });

  it('names a model that Ollama does not have', async () => {
    const model = createChatModel({
      provider: 'ollama',
      baseUrl: programs.ollama,
      model: 'absent',
    });
    await failsWith('missing', model.complete(requestFor()));
  });

  describe('the ask command', () => {
    async function ask(...options) {
      // A source's name is in the prompts, so it must not vary from run to run.
      const cwd = programs.folder;
      await writeFile(join(cwd, 'street.md'), TEXT);
      const env = { PATH: process.env.PATH, HOPLIGHT_HOME: join(cwd, 'home') };
      const question = ["On which street is Mira's bakery?", 'street.md', '--json'];
      const small = ['--set', 'samples=1', '--set', 'replyTokens=1024'];
      const args = [resolve('dist/cli.js'), 'ask', ...question, ...small, ...options];
      const {
        stdout,
        stderr,
        code = 0,
      } = await promisify(execFile)(process.execPath, args, {
        cwd,
        env,
      }).catch((exit) => exit);
      assert.ok(stdout, stderr);

      const record = JSON.parse(stdout);
      const problems = JSON.stringify(record.problems);
      assert.ok(record.answer, problems);
      assert.ok(record.calls.length > 1 && record.calls.every(({ details }) => details.reply));

      // No schema stops so small a model from rambling past its limit, and that reply is not used.
      const rambled =
        record.problems.length > 0 &&
        record.problems.every(({ message }) => /ran out of room/.test(message));
      assert.deepEqual([record.status, code], rambled ? ['partial', 3] : ['complete', 0], problems);
      console.log(`      ${record.status} after ${record.calls.length} calls`);
      return record;
    }

    it('reaches an answer by paths on Ollama', async () => {
      const server = ['--provider', 'ollama', '--base-url', programs.ollama];
      const record = await ask(...server, '--offline', '--model', MODEL, '--method', 'paths');
      assert.deepEqual(record.details.model, { provider: 'ollama', name: MODEL });
    });

    it('reaches an answer by chains-si on llama-server', async () => {
      const server = ['--provider', 'openai', '--base-url', `${programs.llamaServer}/v1`];
      const record = await ask(...server, '--offline', '--method', 'chains-si');
      assert.deepEqual(record.details.model, { provider: 'openai', name: MODEL });
      assert.ok(record.chains.length > 0);
    });
  });
});
