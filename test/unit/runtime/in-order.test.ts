import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { forEachInOrder } from '../../../src/runtime/in-order';

describe('forEachInOrder', () => {
  it('emits in order however the work ends, and keeps to its limit', async () => {
    const emitted = [];
    let [running, most] = [0, 0];
    const work = async (delay) => {
      most = Math.max(most, ++running);
      await sleep(delay);
      running--;
      return delay;
    };
    await forEachInOrder([30, 1, 10, 2, 5], 3, work, (result) => void emitted.push(result));
    assert.deepEqual(emitted, [30, 1, 10, 2, 5]);
    assert.equal(most, 3);
  });

  it('rejects when the work does', async () => {
    const work = async (n) => (n === 2 ? Promise.reject(new Error('two')) : n);
    await assert.rejects(
      forEachInOrder([1, 2, 3], 2, work, () => undefined),
      /two/,
    );
  });
});
