import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { openBuiltInModels } from '../../src/models/onnx/client';
import { ModelStore } from '../../src/models/onnx/store';
import { createBuiltInReasoner } from '../../src/reasoners/built-in/reasoner';
import { checked } from './checking';

/** A check on the real models, for the suite that calls this. */
export function useRealCheck() {
  let models;
  before(async () => {
    const store = new ModelStore();
    await store.download(['embedder', 'judge']);
    models = openBuiltInModels(store, { workerPath: resolve('dist/model-worker.js') });
  });
  after(() => models?.close());

  return async (text, answer, question = undefined) => {
    const reasoner = createBuiltInReasoner(models.reader, models.judge);
    const record = await checked(text, answer, { question, reasoner, embedder: models.embedder });
    assert.deepEqual(record.problems, []);
    return record;
  };
}
