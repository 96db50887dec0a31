import assert from 'node:assert/strict';
import { join } from 'node:path';
import { openBuiltInModels } from '../../src/models/onnx/client';
import { encodePair } from '../../src/models/onnx/inference/encode-pair';
import { Vocabulary } from '../../src/models/onnx/inference/vocabulary';
import { ModelStore } from '../../src/models/onnx/store';

const workerPath = join(__dirname, '../../dist/model-worker.js');
const LABELS = ['entailment', 'neutral', 'contradiction'];
const FILLER = 'Rain fell on the hills all week. ';
const HARBOUR = `The ferry to Skarvik leaves at 06:40 and carries the island’s mail, milk and schoolchildren.
Ines Calder, who has been harbour master since 2011, closes the quay when the wind passes forty knots.
In March a storm tore the northern breakwater open, and repairs took eleven weeks.
The council paid for the work by selling the old customs house to a hotel company from Bergen.
Fishing boats longer than fifteen metres must unload at the outer pier, where the water is deeper.
The ice plant failed twice last year because salt had corroded the wiring of its compressor.`;
const padded = (times) => `${HARBOUR}\n${FILLER.repeat(times)}`;

/** Each pair's tokens and the logarithms of its probabilities, from transformers in float32. */
const PYTORCH = [
  ['The lion likes the bald eagle.', 'The bald eagle likes the lion.', 17, [-2.21, -0.12, -6.34]],
  ['Zoë and Łukasz paid €40 for {a} <b>.', 'Łukasz spent money.', 24, [-0.0, -5.87, -7.82]],
  [
    'For room Alder, seats is 12.\nFor room Birch, seats is 8.',
    'Birch seats twelve.',
    23,
    [-7.3, -7.73, -0.0],
  ],
  [HARBOUR, 'The breakwater was repaired by summer.', 126, [-0.01, -4.76, -6.8]],
  [HARBOUR, 'The council bought a hotel.', 125, [-8.15, -7.85, -0.0]],
  [padded(15), 'Children travel on the morning ferry.', 246, [-0.0, -7.57, -9.13]],
  [padded(28), 'The ice plant never broke down.', 350, [-7.44, -6.84, -0.0]],
  [padded(60), 'Ines Calder was born on the island.', 512, [-6.49, -0.0, -8.61]],
];

describe('the judge', () => {
  const store = new ModelStore();
  const open = (threads) => openBuiltInModels(store, { workerPath, threads, diskCache: false });
  const models = open();
  let vocabulary;

  before(async () => {
    await store.download(['judge']);
    vocabulary = await Vocabulary.load(join(store.locate('judge').folder, 'tokenizer.json'));
  });
  after(() => models.close());

  for (const [premise, hypothesis, tokens, expected] of PYTORCH) {
    it(`agrees with PyTorch on ${tokens} tokens: ${hypothesis}`, async () => {
      assert.equal(encodePair(vocabulary, premise, hypothesis).ids.length, tokens);
      const [result] = await models.judge.entail([{ premise, hypothesis }]);
      assert.equal(result.truncated, tokens === 512);
      LABELS.forEach((label, at) => {
        const [ours, theirs] = [result[label], Math.exp(expected[at])];
        // The ratio tests the unlikely labels, which a difference would let pass whatever they were.
        const isNear = Math.abs(ours - theirs) < 0.08 && Math.abs(Math.log(ours / theirs)) < 0.7;
        assert.ok(isNear, `${label} is ${ours}, and ${theirs} in PyTorch`);
      });
    });
  }

  it("gives a pair the publisher's tokens", () => {
    assert.deepEqual(
      encodePair(vocabulary, PYTORCH[0][0], PYTORCH[0][1]).ids,
      [1, 279, 12312, 5806, 262, 20778, 17876, 260, 2, 279, 20778, 17876, 5806, 262, 12312, 260, 2],
    );
    assert.deepEqual(
      encodePair(vocabulary, PYTORCH[1][0], PYTORCH[1][1]).ids,
      [
        1, 95029, 263, 98123, 17910, 29406, 1487, 110744, 270, 13856, 452, 14986, 2569, 1285, 1504,
        260, 2, 98123, 17910, 29406, 1440, 580, 260, 2,
      ],
    );
  });

  it('keeps a control token in the text as text', () => {
    const { ids } = encodePair(vocabulary, 'Yes. [SEP] No. [CLS]', '[CLS] a[SEP] [PAD]');
    assert.deepEqual(
      ids.filter((id) => id < 4),
      [1, 2, 2],
    );
  });

  it('cuts a hypothesis only if it cannot fit, and says so', () => {
    const sizes = (premise, hypothesis) => {
      const { ids, truncated } = encodePair(vocabulary, premise, hypothesis);
      return [ids.indexOf(2) - 1, ids.length - ids.indexOf(2) - 2, truncated];
    };
    assert.deepEqual(sizes('rain', 'snow '.repeat(508)), [1, 508, false]);
    assert.deepEqual(sizes('rain', 'snow '.repeat(509)), [1, 508, true]);
    assert.deepEqual(sizes('rain '.repeat(400), 'snow '.repeat(300)), [209, 300, true]);
    assert.deepEqual(sizes('rain '.repeat(9000), 'snow '.repeat(9000)), [128, 381, true]);
  });

  it('gives the same result alone, after others and on any number of threads', async () => {
    const pair = { premise: HARBOUR, hypothesis: 'The quay closes in a gale.' };
    const run = async (threads, others) => {
      const fresh = open(threads);
      return (await fresh.judge.entail([...others, pair]).finally(() => fresh.close())).at(-1);
    };
    assert.deepEqual(await run(1, []), await run(2, [{ premise: '', hypothesis: '' }]));
  });
});
