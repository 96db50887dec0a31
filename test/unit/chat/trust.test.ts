import assert from 'node:assert/strict';
import { inspect } from 'node:util';
import { createChatModel } from '../../../src/models/chat/create';
import { describeDestination } from '../../../src/models/chat/destination';
import { failsWith, requestFor } from '../../support/chat-requests';
import { refusal, useServers } from './mocks';

const KEY = 'made-up-key-0123456789';

describe('keys and destinations', () => {
  const { connect, serve } = useServers();

  for (const provider of ['openai', 'ollama']) {
    const open = (options) => connect({ kind: 'ollama', ...options }, { provider, apiKey: KEY });

    it(`sends the key, and never repeats a server's echo of it (${provider})`, async () => {
      const outcomes = [];
      for (const options of [
        { apiKey: 'another' },
        { reply: () => refusal(400, `${'x'.repeat(190)}${KEY}`) },
        { reply: () => refusal(500, { message: `Bearer ${KEY}` }) },
        { reply: () => ({ content: KEY, finish: 'length' }) },
        { reply: () => `You sent ${KEY}.`, apiKey: KEY },
      ]) {
        outcomes.push(await (await open(options)).model.complete(requestFor()).catch((e) => e));
      }
      assert.deepEqual(
        outcomes.map(({ failure, text }) => failure ?? text),
        ['unauthorised', 'failed', 'failed', 'cut-off', 'You sent [key].'],
      );
      assert.doesNotMatch(inspect(outcomes, { depth: 9 }), /made-up/);
    });

    it(`follows no redirect (${provider})`, async () => {
      const other = await serve();
      const headers = { location: `${other.url}/v1/chat/completions` };
      const { model } = await open({ reply: () => ({ status: 307, headers }) });
      assert.ok(
        (await failsWith('failed', model.complete(requestFor()))).message.includes(other.url),
      );
      assert.equal(other.requests.length, 0);
    });
  }

  it('takes nothing from OPENAI_ variables, and says nothing of this machine', async () => {
    const other = await serve();
    const before = process.env;
    process.env = {
      ...before,
      OPENAI_API_KEY: 'leaked',
      OPENAI_ADMIN_KEY: 'leaked',
      OPENAI_ORG_ID: 'leaked',
      OPENAI_PROJECT_ID: 'leaked',
      OPENAI_CUSTOM_HEADERS: 'Authorization: Bearer leaked\nX-Team: leaked',
      OPENAI_BASE_URL: other.url,
    };
    try {
      const { model, server } = await connect({});
      await model.complete(requestFor());
      assert.doesNotMatch(JSON.stringify(server.requests), /leaked|authorization|stainless/);
      assert.equal(other.requests.length, 0);
    } finally {
      process.env = before;
    }
  });

  it('refuses bad configuration without repeating a secret', () => {
    for (const bad of [
      { baseUrl: 'localhost:8080' },
      { baseUrl: 'https://me:secret@example.test/v1' },
      { baseUrl: 'https://example.test/v1?key=secret' },
      { apiKey: 'secret\nsecret' },
      { model: ' ' },
      { concurrency: 0 },
      { window: NaN },
    ]) {
      assert.throws(
        () => createChatModel({ provider: 'openai', model: 'm', ...bad }),
        (error) => error.name === 'InputError' && !error.message.includes('secret'),
      );
    }
  });

  for (const [provider, baseUrl, url, leavesMachine] of [
    ['ollama', undefined, 'http://127.0.0.1:11434', false],
    ['ollama', 'http://localhost:11434/v1/', 'http://localhost:11434', false],
    ['openai', undefined, 'https://api.openai.com/v1', true],
    ['openai', 'http://[::1]:8080', 'http://[::1]:8080/v1', false],
    ['openai', 'http://127.1:80/v1/chat/completions', 'http://127.0.0.1/v1', false],
    ['openai', 'https://openrouter.ai', 'https://openrouter.ai/api/v1', true],
    ['openai', 'https://a.openai.azure.com/', 'https://a.openai.azure.com/openai/v1', true],
    ['openai', 'http://127.0.0.1.example.test', 'http://127.0.0.1.example.test/v1', true],
    ['openai', 'http://localhost.example.test/x', 'http://localhost.example.test/x', true],
  ]) {
    it(`reads ${baseUrl ?? `the default for ${provider}`} as ${url}`, () => {
      const destination = describeDestination({ provider, baseUrl });
      assert.deepEqual([destination.url, destination.leavesMachine], [url, leavesMachine]);
      assert.ok(destination.sentence.includes(new URL(url).origin));
    });
  }

  it('warns of plain HTTP, and of a cloud model behind a local Ollama', () => {
    const plain = describeDestination({ provider: 'openai', baseUrl: 'http://example.test' });
    assert.match(plain.sentence, /unencrypted/);
    const cloud = describeDestination({ provider: 'ollama', model: 'gpt-oss:120b-cloud' });
    assert.deepEqual([cloud.leavesMachine, cloud.recipient], [true, 'https://ollama.com']);
  });

  it("names another machine as a recipient, whatever its model's name", () => {
    const config = { baseUrl: 'https://example.test', model: 'big-cloud' };
    assert.deepEqual(
      (['openai', 'ollama'] as const).map(
        (provider) => describeDestination({ ...config, provider }).recipient,
      ),
      ['https://example.test', 'https://example.test and https://ollama.com'],
    );
  });
});
