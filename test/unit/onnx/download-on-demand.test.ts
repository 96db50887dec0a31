import assert from 'node:assert/strict';
import { modelsFor } from '../../../src/models/onnx/catalogue';
import { downloadOnDemand } from '../../../src/runtime/download-on-demand';

describe('downloading on demand', () => {
  it('fetches what a check needs once, even if that fails, and not the reader', async () => {
    const asked = [];
    const ensure = downloadOnDemand({ isInstalled: () => false }, async (ids) => {
      asked.push(ids);
      if (ids.includes('judge')) throw new Error('offline');
    });
    const needed = modelsFor('check', false);
    await Promise.allSettled([...needed, ...needed].map(ensure));
    await assert.rejects(ensure('judge'), /offline/);
    assert.deepEqual(asked, [['embedder', 'ranker'], ['judge']]);
  });

  it('needs every model to ask, only the small ones beside a chat model, and none to map', () => {
    assert.deepEqual(modelsFor('ask', false), ['embedder', 'ranker', 'judge', 'reader']);
    assert.deepEqual(modelsFor('check', true), ['embedder', 'ranker']);
    assert.deepEqual(modelsFor('map', false), []);
  });
});
