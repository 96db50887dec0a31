import assert from 'node:assert/strict';
import { once } from 'node:events';
import { InputError, ModelError } from '../../../src/core/errors';
import { Channel } from '../../../src/rpc/channel';

/** Two ends that copy each message, as a process boundary does. */
function connect(handlers) {
  const deliver = (to) => (envelope) => setImmediate(() => to().receive(structuredClone(envelope)));
  const caller = new Channel(
    deliver(() => server),
    {},
  );
  const server = new Channel(
    deliver(() => caller),
    handlers,
  );
  return { caller, server };
}

describe('the channel between two processes', () => {
  it('gives each call its own progress and result', async () => {
    const { caller } = connect({
      double({ value }, { onProgress }) {
        onProgress({ stage: `doubling ${value}` });
        return value * 2;
      },
    });
    const seen = [];
    const results = await Promise.all([
      caller.call('double', { value: 1 }),
      caller.call('double', { value: 2 }, { onProgress: ({ stage }) => seen.push(stage) }),
    ]);
    assert.deepEqual([results, seen], [[2, 4], ['doubling 2']]);
  });

  it("keeps an error's class, failure and reply", async () => {
    const { caller } = connect({
      model: () => Promise.reject(new ModelError('cut-off', 'It stopped.', '{"ans')),
      input: () => Promise.reject(new InputError('It is blank.')),
    });
    await assert.rejects(caller.call('model', {}), (error) => {
      assert.ok(error instanceof ModelError);
      assert.deepEqual(
        [error.failure, error.message, error.reply],
        ['cut-off', 'It stopped.', '{"ans'],
      );
      return true;
    });
    await assert.rejects(caller.call('input', {}), InputError);
  });

  it("lets a cancelled call answer with what it had, or fail with the signal's reason", async () => {
    const { caller } = connect({
      keep: (_, { signal }) => once(signal, 'abort').then(() => 'half'),
      drop: (_, { signal }) => once(signal, 'abort').then(() => signal.throwIfAborted()),
    });
    const controller = new AbortController();
    const [kept, dropped] = ['keep', 'drop'].map((name) =>
      caller.call(name, {}, { signal: controller.signal }),
    );
    controller.abort();
    await assert.rejects(dropped, (error) => error === controller.signal.reason);
    assert.equal(await kept, 'half');
  });

  it('fails waiting calls, and stops served ones, when the other side is gone', async () => {
    let serving;
    const started = new Promise((resolve) => (serving = resolve));
    const { caller, server } = connect({
      wait: (_, { signal }) => new Promise(() => serving(signal)),
    });
    const call = caller.call('wait', {});
    const signal = await started;
    for (const end of [caller, server]) end.close(new Error('Gone.'));
    await assert.rejects(call, /Gone/);
    assert.ok(signal.aborted);
  });
});
