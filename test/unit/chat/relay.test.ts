import assert from 'node:assert/strict';
import { connect } from '../../../src/runtime/provider';
import { failsWith, requestFor } from '../../support/chat-requests';
import { useServers } from './mocks';

const CLOUD = { remote_host: 'https://ollama.com:443' };

describe('a model that Ollama passes on to another host', () => {
  const { serve } = useServers();

  for (const provider of ['ollama', 'openai']) {
    const open = ({ url }, model, offline = true) =>
      connect({ provider, baseUrl: url, model, offline, cache: false }, '');

    for (const [sign, model, routes] of [
      ['its card', 'mine', { '/api/show': CLOUD }],
      ['the list', 'Mine', { '/api/tags': { models: [{ name: 'mine:latest', ...CLOUD }] } }],
      ['its name', 'big:120b-CLOUD', {}],
    ]) {
      it(`is known by ${sign}, refused offline and otherwise named (${provider})`, async () => {
        const server = await serve({ kind: 'ollama', routes });
        await assert.rejects(open(server, model), /leave this machine for https:\/\/ollama\.com;/);
        assert.match((await open(server, model, false)).remote, /Ollama's cloud, by way of/);
        assert.equal(server.calls.length, 0);
      });
    }

    it(`gets no text through a server that could not be asked at first (${provider})`, async () => {
      const drops = provider === 'ollama' ? 4 : 2;
      const relaying = await serve({ kind: 'ollama', drops, routes: { '/api/show': CLOUD } });
      const { chat } = await open(relaying, 'mock');
      const { message } = await failsWith('unreachable', chat.complete(requestFor()));
      assert.match(message, /turns out to send text to https:\/\/ollama\.com/);
      assert.equal(relaying.calls.length, 0);

      const local = await serve({ kind: 'ollama', drops });
      await (await open(local, 'mock')).chat.complete(requestFor());
      assert.equal(local.calls.length, 1);
    });
  }
});
