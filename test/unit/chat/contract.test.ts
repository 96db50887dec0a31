import assert from 'node:assert/strict';
import { createEditorModel } from '../../../src/editor/chat/editor-model';
import { testModel } from '../../../src/models/chat/test-model';
import { failsWith, jsonRequest, requestFor } from '../../support/chat-requests';
import { fakeLanguageModel, languageModelApi, refusal, useServers } from './mocks';

describe('every chat provider', () => {
  const { connect } = useServers();
  const overHttp = (provider, kind) => async (reply, timing?) => {
    const { model, server } = await connect({ kind, reply, window: 2048 }, { provider, timing });
    return { model, calls: server.calls };
  };
  const providers = {
    openai: overHttp('openai', 'generic'),
    ollama: overHttp('ollama', 'ollama'),
    async editor(reply, timing?) {
      const calls = [];
      const chat = fakeLanguageModel(reply, calls);
      return { model: createEditorModel(languageModelApi, chat, { timing }), calls };
    },
  };

  for (const [provider, open] of Object.entries(providers)) {
    describe(provider, () => {
      const replyTo = async (request, reply) => (await open(() => reply)).model.complete(request);

      it('names itself, finds its window and passes its test in one call', async () => {
        const { model, calls } = await open(() => '{"ready": true}');
        assert.equal(model.info.provider, provider);
        assert.equal((await testModel(model)).window, 2048);
        assert.equal(calls.length, 1);
      });

      it('sends every message, and returns the text with what it cost', async () => {
        const { model, calls } = await open(() => ' Grün 🌿\n');
        const messages = [
          { role: 'system', content: 'Be brief.' },
          { role: 'user', content: '颜色?' },
        ];
        const reply = await model.complete(requestFor('', { messages }));
        assert.equal(calls[0].prompt, 'Be brief.\n颜色?');
        assert.deepEqual([reply.text, reply.temperature, reply.cached], ['Grün 🌿', 0.3, false]);
        assert.ok(reply.promptTokens > 0 && reply.replyTokens > 0);
        assert.equal(reply.estimated, provider === 'editor');
      });

      it('marks counts that it had to estimate', async () => {
        const reply = await replyTo(requestFor(), { content: 'Red.', usage: null });
        assert.ok(reply.estimated && reply.promptTokens > 0 && reply.replyTokens > 0);
      });

      it('finds and mends JSON among reasoning, fences and chatter', async () => {
        const content = "<think>Hm.</think>Sure:\n```json\n{colour: 'red',}\n```\nAnything else?";
        assert.equal((await replyTo(jsonRequest(), content)).text, '{"colour":"red"}');
      });

      it('describes the shape when the prompt does not', async () => {
        const { model, calls } = await open(() => '{"colour": "red"}');
        await model.complete(requestFor('Name a colour.', { schema: jsonRequest().schema }));
        assert.match(calls[0].prompt, /^Name a colour\.\s+.*JSON.*"green"/);
      });

      for (const [failure, what, reply] of [
        ['malformed', 'JSON of another shape', { content: '{"colour": "blue"}' }],
        ['malformed', 'prose in place of JSON', { content: 'I would say red.' }],
        ['cut-off', 'JSON that is never closed', { content: '{"colour": "red"' }],
        [
          'cut-off',
          'a reply that hit its limit',
          { content: '{"colour":"red"}', finish: 'length' },
        ],
        ['empty', 'a blank reply', { content: ' \n' }],
        ['empty', 'reasoning with no answer', { content: '<think>{"colour": "red"}' }],
      ]) {
        it(`fails on ${what}, and keeps it`, async () => {
          const error = await failsWith(failure, replyTo(jsonRequest(), reply));
          assert.equal(error.reply, reply.content);
        });
      }

      for (const [failure, reply] of [
        ['unauthorised', refusal(401, 'no')],
        ['missing', refusal(404, 'no such model')],
        ['overflow', refusal(400, 'the input exceeds the context length')],
        ['rate-limited', refusal(429, 'slow down', { 'retry-after': '3600' })],
      ]) {
        it(`names a refusal as ${failure}, and does not ask again`, async () => {
          const { model, calls } = await open(() => reply);
          await failsWith(failure, model.complete(requestFor()));
          assert.equal(calls.length, 1);
        });
      }

      it('does not send a prompt that cannot fit', async () => {
        const { model, calls } = await open(() => 'Red.');
        await failsWith('overflow', model.complete(requestFor('word '.repeat(3000))));
        assert.equal(calls.length, 0);
      });

      for (const [deadline, reply] of [
        ['firstTokenMs', () => new Promise(() => undefined)],
        ['idleMs', () => ({ content: 'Re', finish: 'stall' })],
        ['totalMs', () => ({ content: 'Re', finish: 'stall' })],
      ]) {
        it(`gives up at ${deadline}`, async () => {
          const { model } = await open(reply, { [deadline]: 30 });
          await failsWith('timeout', model.complete(requestFor()));
        });
      }

      it("rejects with the signal's reason and hangs up when cancelled", async () => {
        const controller = new AbortController();
        const { model, calls } = await open(() => {
          setTimeout(() => controller.abort(), 20);
          return { content: 'Re', finish: 'stall' };
        });
        const isReason = (error) => error === controller.signal.reason;
        await assert.rejects(model.complete(requestFor(), controller.signal), isReason);
        await calls[0].closed;
        await assert.rejects(model.complete(requestFor(), controller.signal), isReason);
        assert.equal(calls.length, 1);
      });
    });
  }

  it("sends the editor's model nothing more once it is blocked", async () => {
    const { model, calls } = await providers.editor(() => refusal(429, 'blocked'));
    await failsWith('rate-limited', model.complete(requestFor()));
    await failsWith('rate-limited', model.complete(requestFor()));
    assert.equal(calls.length, 1);
  });
});
