import assert from 'node:assert/strict';
import { failsWith, requestFor } from '../../support/chat-requests';
import { fakeEditor } from './fake-editor';
import { fakeLanguageModel, useServers } from './mocks';

const KEY = 'made-up-key-0123456789';
const BY_ADDRESS = 'OpenAI-compatible server…';

describe('chat models in the editor', () => {
  const { serve } = useServers();
  const environment = process.env;
  beforeEach(() => (process.env = { ...environment, HOPLIGHT_API_KEY: '' }));
  afterEach(() => (process.env = environment));
  const ask = async ({ chat }) => (await chat.current()).complete(requestFor());

  it("lists a running server's models, tests the choice, and uses it next", async () => {
    const server = await serve({ kind: 'ollama', models: ['small', 'large'] });
    const editor = fakeEditor({ user: { localServers: [server.url] } });
    assert.equal(await editor.chat.current(), undefined);

    await editor.run('chooseModel', 'large');
    assert.match(editor.shown[0], /Built-in.*"large","description":"Ollama at .*OpenRouter/);
    assert.match(editor.shown[1], /now uses large\. It passed a test/);
    await ask(editor);
    assert.deepEqual(
      server.calls.map(({ body }) => body.model),
      ['large', 'large'],
    );
    assert.deepEqual([editor.chat.label, editor.shown.length], ['large', 2]);

    await editor.run('chooseModel', 'Built-in');
    assert.equal(await editor.chat.current(), undefined);
  });

  it('keeps the old model when the test fails, or the pick is for one run', async () => {
    const server = await serve({ reply: () => 'No JSON from me.' });
    const editor = fakeEditor({ user: { localServers: [server.url] } });
    await editor.run('chooseModel', 'mock');
    assert.match(editor.shown[1], /not changed.*did not reply in the form asked/);
    editor.answers.push('mock');
    assert.equal((await editor.chat.pick()).model.info.name, 'mock');
    assert.equal(await editor.chat.pick(), undefined);
    assert.equal(editor.chat.isBuiltIn, true);
  });

  for (const [source, keyAnswer] of [
    ['secret storage', KEY],
    ['the environment', 'Use HOPLIGHT_API_KEY'],
  ]) {
    it(`sends a key from ${source} to its own origin only, until it is removed`, async () => {
      if (keyAnswer !== KEY) process.env.HOPLIGHT_API_KEY = KEY;
      const [locked, other] = [await serve({ apiKey: KEY }), await serve()];
      const editor = fakeEditor({ user: { localServers: [other.url] } });
      await editor.run('chooseModel', BY_ADDRESS, locked.url, keyAnswer, 'mock');
      await ask(editor);
      assert.equal(locked.calls.length, 2);

      editor.user.baseUrl = other.url;
      await ask(editor);
      const elsewhere = [other.requests, editor.user, [...editor.state], editor.shown];
      assert.doesNotMatch(JSON.stringify(elsewhere), /made-up/);

      editor.user.baseUrl = locked.url;
      await editor.run('removeApiKey', locked.url);
      await failsWith('unauthorised', ask(editor));
      assert.equal(editor.secrets.size, 0);

      await editor.run('setApiKey', locked.url, keyAnswer);
      assert.equal((await ask(editor)).cached, false);
    });
  }

  it("ignores a workspace's settings", async () => {
    const [mine, theirs] = [await serve(), await serve()];
    const workspace = { provider: 'openai', baseUrl: theirs.url, localServers: [theirs.url] };
    const editor = fakeEditor({ workspace });
    assert.equal(await editor.chat.current(), undefined);
    await editor.run('chooseModel', BY_ADDRESS, mine.url, 'mock');
    await ask(editor);
    assert.deepEqual([mine.calls.length, theirs.requests.length], [2, 0]);
  });

  it('names the destination before text first leaves, and asks before a large run', async () => {
    const server = await serve({ kind: 'ollama' });
    const user = { provider: 'ollama', baseUrl: server.url, model: 'big-cloud' };
    const editor = fakeEditor({ user });
    await assert.rejects(ask(editor), { name: 'Canceled' });
    assert.match(editor.shown[0], /Send text to https:\/\/ollama\.com\?/);
    assert.equal(server.requests.length, 0);

    editor.answers.push('Send');
    await ask(editor);
    const model = await editor.chat.current();
    assert.equal(await editor.chat.confirmRun(model, { calls: 2, tokens: 900 }), true);
    assert.equal(editor.shown.length, 2);
    assert.equal(await editor.chat.confirmRun(model, { calls: 40, tokens: 90_000 }), false);
    assert.match(editor.shown[2], /40 calls and 90,000 tokens/);
  });

  it('lists a renamed cloud model as hosted, and asks before text goes to it', async () => {
    const models = [{ name: 'mine', remote_host: 'https://ollama.com:443' }];
    const server = await serve({ kind: 'ollama', routes: { '/api/tags': { models } } });
    const editor = fakeEditor({ user: { localServers: [server.url] } });
    await editor.run('chooseModel', 'mine');
    assert.match(editor.shown[0], /"Hosted: [^}]*},{"label":"mine"/);
    await assert.rejects(ask(editor), { name: 'Canceled' });
    assert.match(editor.shown.at(-1), /Send text to https:\/\/ollama\.com\?/);
    assert.equal(server.calls.length, 1);
  });

  it('says at once that a key was refused, and takes another', async () => {
    const { url } = await serve({ apiKey: KEY });
    const editor = fakeEditor();
    await editor.run('chooseModel', BY_ADDRESS, url, 'wrong', 'Set API Key', KEY, 'mock');
    assert.match(editor.shown[3], /The key was refused\. .*refused the API key/);
    assert.equal(editor.chat.label, 'mock');
  });

  it("gives the editor's model more room when its reply was too long", async () => {
    const calls = [];
    const tooLong = { status: 500, body: { error: 'Response too long.' } };
    const models = [fakeLanguageModel((_, index) => (index === 1 ? 'Red.' : tooLong), calls)];
    const editor = fakeEditor({ user: { provider: 'editor', model: 'acme/mock' }, models });
    editor.answers.push('Send');
    assert.equal((await ask(editor)).text, 'Red.');
    assert.ok(calls[1].body.modelOptions.max_tokens > calls[0].body.modelOptions.max_tokens);
    await failsWith('cut-off', ask(editor));
  });

  it('gives each run a cap of its own', async () => {
    const server = await serve();
    const editor = fakeEditor({ user: { provider: 'openai', baseUrl: server.url, maxCalls: 1 } });
    const model = await editor.chat.current();
    await model.complete(requestFor());
    await failsWith('budget', model.complete(requestFor()));
    await ask(editor);
    assert.equal(server.calls.length, 2);
  });

  it("uses the editor's own model, with one sample, while it is there", async () => {
    const models = [fakeLanguageModel(() => '{"ready": true}')];
    const editor = fakeEditor({ models });
    await editor.run('chooseModel', 'Acme Mock');
    editor.answers.push('Send');
    const model = await editor.chat.current();
    assert.deepEqual(model.info, { provider: 'editor', name: 'acme/mock' });
    assert.deepEqual(editor.chat.defaults(model), { samples: 1 });
    models.pop();
    await assert.rejects(editor.chat.current(), { failure: 'missing' });
  });
});
