import assert from 'node:assert/strict';
import fc from 'fast-check';
import { encoderBuckets, stepBuckets, treeBuckets } from '../../../src/models/onnx/t5/positions';
import { quantise, transpose } from '../../../src/models/onnx/graph/quantise';
import { plantTrees } from '../../../src/models/onnx/t5/token-tree';

const config = { relative_attention_num_buckets: 32, relative_attention_max_distance: 128 };

describe("the reader's arithmetic", () => {
  it('buckets distances exactly when near and logarithmically when far', () => {
    const table = encoderBuckets(300, config);
    const distances = [0, 1, 7, 8, 11, 12, 16, 32, 64, 90, 91, 299];
    const behind = [0, 1, 7, 8, 8, 9, 10, 12, 14, 14, 15, 15];
    assert.deepEqual(
      distances.map((distance) => table[distance * 300]),
      behind,
    );
    assert.deepEqual(
      distances.map((distance) => table[distance]),
      behind.map((bucket) => bucket && bucket + 16),
    );
    const step = stepBuckets(200, config);
    assert.deepEqual(
      [0, 15, 16, 32, 200].map((distance) => step[200 - distance]),
      [0, 15, 16, 21, 31],
    );
  });

  it('reads a shared beginning once, and hides rival branches from each other', () => {
    const [{ nodes }] = plantTrees(
      [
        [5, 6, 1],
        [5, 7, 1],
      ],
      0,
      10,
    );
    assert.deepEqual(
      nodes.map(({ token }) => token),
      [0, 5, 6, 7],
    );
    assert.deepEqual([...treeBuckets(nodes, config).subarray(8)], [2, 1, 0, 32, 2, 1, 32, 0]);
  });

  it('predicts each token from exactly the tokens before it, however trees are split', () => {
    const sequences = fc.array(fc.array(fc.nat(3), { minLength: 1, maxLength: 6 }));
    const property = fc.property(sequences, (all) => {
      const found = plantTrees(all, 0, 8).flatMap(({ nodes, paths }) => {
        assert.ok(nodes.length <= 8);
        const upTo = (node) => (node < 0 ? [] : [...upTo(nodes[node].parent), nodes[node].token]);
        return paths.map((path) => path.map(({ node, next }) => [...upTo(node), next]));
      });
      assert.deepEqual(
        found,
        all.map((tokens) => tokens.map((_, at) => [0, ...tokens.slice(0, at + 1)])),
      );
    });
    fc.assert(property, { seed: 1 });
  });

  it('gives each run of weights its own scale, and survives a run of zeros', () => {
    const { levels, scales } = quantise(Float32Array.of(126, -5.2, 0, 0, 0.1, -63), 2, 63);
    assert.deepEqual(
      [[...levels], [...scales]],
      [
        [63, -3, 0, 0, 0, -63],
        [2, 1, 1],
      ],
    );
    assert.deepEqual([...transpose(levels, { rows: 3, columns: 2 })], [63, 0, 0, -3, 0, -63]);
  });
});
