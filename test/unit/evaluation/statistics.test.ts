import assert from 'node:assert/strict';
import { differenceText } from '../../../src/evaluation/report/figures';
import { binName, confidenceBin, ratio } from '../../../src/evaluation/scoring/counts';
import { wilson } from '../../../src/evaluation/statistics/intervals';
import { MEASURES } from '../../../src/evaluation/statistics/measures';
import { Totals } from '../../../src/evaluation/statistics/totals';

function estimate(name, items, repeats = 1) {
  const totals = new Totals();
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const [i, counts] of items.entries()) totals.add(String(i), counts);
  }
  return totals.estimate(MEASURES.get(name), repeats);
}

const near = (actual, expected, within) =>
  assert.ok(Math.abs(actual - expected) < within, `${actual} is not near ${expected}`);

describe('statistics', () => {
  it("gives Wilson's interval, which a perfect score does not collapse", () => {
    const [low, high] = wilson(8, 10).interval;
    near(low, 0.4902, 1e-4);
    near(high, 0.9433, 1e-4);
    near(wilson(10, 10).interval[0], 0.7225, 1e-4);
  });

  const halves = Array.from({ length: 400 }, (_, i) => ratio('answer-f1', i % 2));

  it('bootstraps a mean to its normal interval', () => {
    const { value, interval, n } = estimate('answer-f1', halves);
    assert.deepEqual([value, n], [0.5, 400]);
    near(interval[0], 0.5 - 0.049, 0.006);
    near(interval[1], 0.5 + 0.049, 0.006);
  });

  it('gives no interval, and so no star, for a handful of items', () => {
    const few = estimate('answer-f1', halves.slice(0, 9));
    assert.equal(few.interval, null);
    assert.equal(differenceText('answer-f1', few), '+44.4');
    assert.notEqual(estimate('answer-f1', halves.slice(0, 10)).interval, null);
  });

  it('gains no certainty from repeating the same outcomes', () => {
    assert.deepEqual(estimate('answer-f1', halves, 3), estimate('answer-f1', halves));
  });

  it('works out F1 and balanced accuracy from the confusion table', () => {
    const items = [{ ...ratio('caught', 3, 4), ...ratio('cleared', 4, 6) }];
    near(estimate('response-f1', items).value, 2 / 3, 1e-9);
    near(estimate('balanced-accuracy', items).value, (3 / 4 + 4 / 6) / 2, 1e-9);
    assert.equal(estimate('answer-f1', items), undefined);
  });

  it('gives the AUC of confidence, with a tie as half', () => {
    const at = (confidence, right) => ratio(binName(confidenceBin(confidence)), right);
    const items = [at(1, true), at(0.5, true), at(0.5, false), at(0.1, false)];
    assert.equal(estimate('confidence-auc', items).value, 3.5 / 4);
    assert.equal(estimate('confidence-auc', items.slice(0, 2)), undefined);
  });
});
