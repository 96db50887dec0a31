import assert from 'node:assert/strict';
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, ModelError } from '../../../src/core/errors';
import { transcript } from '../../../src/core/ports/transcript';
import { withBudget } from '../../../src/models/chat/budget';
import { clearCache, withCache } from '../../../src/models/chat/cache';
import { withConcurrency } from '../../../src/models/chat/concurrency';
import { replayModel } from '../../../src/models/chat/replay';
import { failsWith, jsonRequest, requestFor } from '../../support/chat-requests';

/** Each reply costs 20 tokens, and says which call it was. */
function counting({ name = 'm', cached = false, fails = false } = {}) {
  const seen = { calls: 0, running: 0, peak: 0, samples: [] };
  async function complete({ sample }) {
    const text = `reply ${++seen.calls}`;
    seen.samples.push(sample);
    seen.peak = Math.max(seen.peak, ++seen.running);
    await sleep(2);
    seen.running--;
    if (fails) throw new ModelError('empty', 'Nothing came; try again.');
    return { text, promptTokens: 8, replyTokens: 12, estimated: false, cached };
  }
  return { seen, info: { provider: 'test', name }, window: async () => 4096, complete };
}

async function many(model, count) {
  const calls = Array.from({ length: count }, (_, sample) => requestFor('Hi', { sample }));
  const results = await Promise.allSettled(calls.map((request) => model.complete(request)));
  return results.map(({ reason }) => reason?.failure ?? 'done');
}

describe('withConcurrency', () => {
  it('runs calls side by side, up to the limit', async () => {
    const model = counting();
    await many(withConcurrency(model, 3), 10);
    assert.deepEqual([model.seen.peak, model.seen.calls], [3, 10]);
  });

  it('drops a waiting call that is cancelled', async () => {
    const model = counting();
    const limited = withConcurrency(model, 1);
    const controller = new AbortController();
    const first = limited.complete(requestFor());
    const second = limited.complete(requestFor(), controller.signal);
    controller.abort();
    await assert.rejects(second, (error) => error === controller.signal.reason);
    await first;
    assert.equal(model.seen.calls, 1);
  });
});

describe('withBudget', () => {
  it('holds the cap on calls when they all start at once', async () => {
    const model = counting();
    const outcomes = await many(withBudget(model, { calls: 3 }), 5);
    assert.deepEqual(outcomes, ['done', 'done', 'done', 'budget', 'budget']);
    assert.equal(model.seen.peak, 3);
  });

  it('holds the cap on tokens, and hands on what a call did not use', async () => {
    // Each call holds 53 tokens, so two fit at once, and a fifth would not fit after four.
    const model = counting();
    await many(withBudget(model, { tokens: 120 }), 10);
    assert.deepEqual([model.seen.peak, model.seen.calls], [2, 4]);
  });

  it('charges for failures, and not for cached replies', async () => {
    const outcomes = (options) => many(withBudget(counting(options), { calls: 1 }), 2);
    assert.deepEqual(await outcomes({ fails: true }), ['empty', 'budget']);
    assert.deepEqual(await outcomes({ cached: true }), ['done', 'done']);
  });
});

describe('withCache', () => {
  let home;
  beforeEach(async () => (home = await mkdtemp(join(tmpdir(), 'hoplight-cache-'))));
  afterEach(() => rm(home, { recursive: true }));
  const cached = (model, options = {}) => withCache(model, { home, endpoint: 'here', ...options });
  const files = () => readdir(join(home, 'replies'));

  it('serves a later run, even one with no budget left, until it is cleared', async () => {
    const first = await cached(counting()).complete(requestFor());
    const later = cached(withBudget(counting(), { calls: 0 }));
    assert.deepEqual(await later.complete(requestFor()), { ...first, cached: true });
    await clearCache(home);
    await failsWith('budget', later.complete(requestFor()));
  });

  it('keeps apart all that can change a reply', async () => {
    await cached(counting()).complete(requestFor());
    for (const [model, request] of [
      [cached(counting(), { endpoint: 'there' }), requestFor()],
      [cached(counting(), { repeat: 1 }), requestFor()],
      [cached(counting({ name: 'other' })), requestFor()],
      ...[
        { sample: 1 },
        { temperature: 0 },
        { maxTokens: 9 },
        { schema: jsonRequest().schema },
      ].map((change) => [cached(counting()), requestFor(undefined, change)]),
      [cached(counting()), requestFor('Name a fruit.')],
    ]) {
      assert.equal((await model.complete(request)).cached, false);
    }
  });

  it('draws each repeat from samples of its own', async () => {
    const model = counting();
    for (const repeat of [0, 1, 2]) await many(cached(model, { repeat }), 5);
    assert.equal(new Set(model.seen.samples).size, 15);
  });

  it('keeps no failure, and replaces a damaged entry', async () => {
    await failsWith('empty', cached(counting({ fails: true })).complete(requestFor()));
    const model = cached(counting());
    assert.equal((await model.complete(requestFor())).cached, false);
    await writeFile(join(home, 'replies', (await files())[0]), '{"text": "rep');
    assert.equal((await model.complete(requestFor())).text, 'reply 2');
    assert.equal((await model.complete(requestFor())).cached, true);
  });

  it('stays within its bound, dropping what was used longest ago', async () => {
    const model = cached(counting(), { maxBytes: 5 * 4096 });
    await model.complete(requestFor('Often'));
    for (let sample = 0; sample < 12; sample++) {
      await model.complete(requestFor('Once', { sample }));
      assert.equal((await model.complete(requestFor('Often'))).cached, true);
    }
    assert.equal((await files()).length, 4);
  });

  it('lets two writers fill and trim one folder at once', async () => {
    const writers = [0, 1].map(() => cached(counting(), { maxBytes: 8 * 4096 }));
    const outcomes = await Promise.all(writers.map((writer) => many(writer, 30)));
    assert.deepEqual(new Set(outcomes.flat()), new Set(['done']));
    assert.ok((await files()).length <= 8);
  });

  it('still answers when it cannot write', async () => {
    await writeFile(join(home, 'replies'), 'a file in the way');
    assert.equal((await cached(counting()).complete(requestFor())).text, 'reply 1');
  });
});

describe('replayModel', () => {
  const prompt = transcript(requestFor().messages);
  const call = (details) => ({ task: 'colour', cached: false, details: { prompt, ...details } });
  const details = { model: { provider: 'ollama', name: 'm' }, window: 3000 };
  const usage = { promptTokens: 7, replyTokens: 2, estimated: false, temperature: 0.3 };

  it('answers by sample, and fails where the model failed', async () => {
    const calls = [
      call({ sample: 1, reply: 'Gre', error: 'It stopped; try again.', failure: 'cut-off' }),
      call({ sample: 0, reply: 'Red.', ...usage }),
      call({ sample: 1, reply: 'Green.' }),
    ];
    const model = replayModel({ calls, details });
    assert.deepEqual([model.info, await model.window()], [details.model, 3000]);
    assert.deepEqual(await model.complete(requestFor()), { text: 'Red.', ...usage, cached: false });
    const second = requestFor(undefined, { sample: 1 });
    assert.equal((await failsWith('cut-off', model.complete(second))).reply, 'Gre');
    assert.equal((await model.complete(second)).text, 'Green.');
  });

  it('names a call that was not recorded, and a record with no chat model', async () => {
    const model = replayModel({ calls: [call({ reply: 'Red.' })], details });
    assert.match(
      (await failsWith('missing', model.complete(requestFor('Hi')))).message,
      /"colour"/,
    );
    assert.throws(() => replayModel({ calls: [] }), InputError);
  });
});
