import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { passes } from '../../src/core/record/verdicts';
import { openBuiltInModels } from '../../src/models/onnx/client';
import { ModelStore } from '../../src/models/onnx/store';
import { createBuiltInReasoner } from '../../src/reasoners/built-in/reasoner';
import { checked, verdictsOf } from '../support/checking';
import { UNSOUND_STEPS } from '../support/unsound-steps';

describe('checking with the real reader', () => {
  let models, reasoner;
  before(async () => {
    const store = new ModelStore();
    await store.download(['reader']);
    models = openBuiltInModels(store, { workerPath: resolve('dist/model-worker.js') });
    reasoner = createBuiltInReasoner(models.reader);
  });
  after(() => models?.close());

  for (const { kind, text, step } of UNSOUND_STEPS) {
    it(`does not pass ${kind}`, async () => {
      const { verdict, problems, steps } = await checked(text, step, { reasoner });
      assert.deepEqual(problems, []);
      assert.ok(!passes(verdict), steps[0].reason);
    });
  }

  const TEXT =
    'The orchard lost a third of its apples to frost in April. The owner bought two heaters. Pickers are paid weekly.';

  it('passes a paraphrase', async () => {
    const record = await checked(
      TEXT,
      'Two heaters were bought by the owner. In April, frost cost the orchard a third of its apples.',
      { reasoner },
    );
    assert.deepEqual(verdictsOf(record), ['stated', 'stated']);
  });

  it("does not pass a claim that only shares the text's words", async () => {
    const { verdict } = await checked(TEXT, 'Pickers are paid in apples.', { reasoner });
    assert.match(verdict, /^(?:unverified|unsupported)$/);
  });
});
