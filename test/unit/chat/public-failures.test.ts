// Ways in which other projects' users have reported losing a run, or getting an empty success.
import assert from 'node:assert/strict';
import { failsWith, jsonRequest, requestFor } from '../../support/chat-requests';
import { refusal, useServers } from './mocks';

const RED = '{"colour":"red"}';

describe('known failures of chat servers', () => {
  const { connect } = useServers();
  const textOf = async (reply, request = jsonRequest(), config = {}) =>
    (await (await connect({ reply }, config)).model.complete(request)).text;

  it('a long prompt cut in silence is an overflow', async () => {
    const reply = () => ({ content: 'None.', usage: { prompt: 4096, reply: 2 } });
    const long = requestFor('the pump feeds the tank '.repeat(2000));
    await failsWith('overflow', textOf(reply, long, { window: 32_768 }));

    const { model, server } = await connect({ reply, kind: 'ollama', window: 4096 });
    await failsWith('overflow', model.complete(long));
    assert.equal(server.calls.length, 0);
  });

  it('reasoning that uses up the limit gets more room, and then a named failure', async () => {
    const thought = { reasoning: 'Let me see. '.repeat(20), finish: 'length' };
    const { model, server } = await connect({
      reply: ({ body }) => (body.max_tokens > 1000 ? RED : thought),
    });
    assert.equal((await model.complete(jsonRequest())).text, RED);
    await model.complete(jsonRequest());
    assert.equal(server.calls.length, 3);

    assert.match(
      (
        await failsWith(
          'cut-off',
          textOf(() => thought),
        )
      ).message,
      /reasoning/,
    );
  });

  it('a refused max_tokens is renamed, and stays so', async () => {
    const error = { message: 'Not supported.', param: 'max_tokens', code: 'unsupported_parameter' };
    const { model, server } = await connect({
      reply: ({ body }) => ('max_tokens' in body ? refusal(400, error) : RED),
    });
    await model.complete(jsonRequest());
    await model.complete(jsonRequest());
    const limits = server.calls.map(({ body }) => body.max_completion_tokens);
    assert.deepEqual(limits, [undefined, 50, 50]);
  });

  it('five samples are five calls, each with its own seed and none with n', async () => {
    const { model, server } = await connect({
      reply: ({ body }) =>
        'n' in body ? refusal(400, { message: 'n must be 1', param: null }) : RED,
    });
    await Promise.all([0, 1, 2, 3, 4].map((sample) => model.complete(jsonRequest({ sample }))));
    assert.equal(server.calls.length, 5);
    assert.equal(new Set(server.calls.map(({ body }) => body.seed)).size, 5);
  });

  it('a raw newline in a JSON string is mended', async () => {
    const schema = { type: 'object', properties: { quote: { type: 'string' } } };
    const text = await textOf(() => '{"quote": "one\ntwo"}', jsonRequest({ schema }));
    assert.deepEqual(JSON.parse(text), { quote: 'one\ntwo' });
  });

  it('JSON inside the reasoning is not the answer', async () => {
    assert.equal(await textOf(() => `<think>or {"colour":"green"}</think>${RED}`), RED);
    assert.equal(await textOf(() => `or {"colour":"green"}\n</think>\n${RED}`), RED);
  });

  it('an answer in the reasoning field is read only when it is whole and valid', async () => {
    assert.equal(await textOf(() => ({ reasoning: RED })), RED);
    await failsWith(
      'empty',
      textOf(() => ({ reasoning: '{"colour":"blue"}' })),
    );
    await failsWith(
      'empty',
      textOf(() => ({ reasoning: `Perhaps ${RED}, but no.` })),
    );
    await failsWith(
      'cut-off',
      textOf(() => ({ reasoning: RED, finish: 'length' })),
    );
  });

  it('an error wrapped in an array is read, and the field that it names is dropped', async () => {
    const refuse = (message) => ({ status: 400, body: [{ error: { code: 400, message } }] });
    const reply = ({ body }) => ('seed' in body ? refuse('Unknown name "seed"') : RED);
    assert.equal(await textOf(reply), RED);
    const error = await failsWith(
      'failed',
      textOf(() => refuse('Region not served')),
    );
    assert.match(error.message, /Region not served/);
  });

  it('chunks with no choice or no delta are passed over', async () => {
    const chunks = [
      { choices: [] },
      { choices: [{ delta: { content: RED } }] },
      { choices: [{ index: 0 }] },
      { choices: [{ finish_reason: 'stop' }] },
      { choices: [{ index: 0, finish_reason: null }] },
    ];
    assert.equal(await textOf(() => ({ chunks })), RED);
  });

  it('an error under HTTP 200 is an error, in a body or in a chunk', async () => {
    const error = { code: 429, message: 'busy' };
    const partial = { choices: [{ delta: { content: RED } }] };
    await failsWith(
      'rate-limited',
      textOf(() => refusal(200, error)),
    );
    await failsWith(
      'rate-limited',
      textOf(() => ({ chunks: [partial, { error }] })),
    );
    const ended = { choices: [{ finish_reason: 'error' }] };
    await failsWith(
      'failed',
      textOf(() => ({ chunks: [partial, ended] })),
    );
    assert.equal(await textOf((_, index) => (index === 0 ? refusal(200, error) : RED)), RED);
  });
});
