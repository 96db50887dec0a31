import assert from 'node:assert/strict';
import { bucketOf, positionLookups } from '../../../src/models/onnx/deberta/positions';
import { BLOCK, rotate } from '../../../src/models/onnx/deberta/rotation';

const config = { position_buckets: 256, max_position_embeddings: 512 };

describe("DeBERTa's positions", () => {
  it('fall in the buckets that transformers gives', () => {
    assert.deepEqual(
      [0, -7, 128, 129, -200, 350, 511].map((distance) => bucketOf(distance, config)),
      [0, -7, 128, 129, -169, 221, 255],
    );
  });

  it('take only the buckets that a length needs', () => {
    const { first, end, byQuery, byKey } = positionLookups(2, config);
    assert.deepEqual(
      [first, end, [...byQuery], [...byKey]],
      [255, 258, [1, 0, 5, 4], [1, 3, 2, 4]],
    );
    const longest = positionLookups(512, config);
    assert.deepEqual([longest.first, longest.end], [1, 512]);
  });
});

describe('the rotation', () => {
  const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);

  it('keeps a product, and spreads an outlier over its block', () => {
    const input = Float32Array.from({ length: 2 * BLOCK }, (_, at) =>
      at === 5 ? 100 : Math.sin(at),
    );
    const weights = input.map((_, at) => Math.cos(at));
    const turned = rotate(input.slice());
    assert.ok(Math.abs(dot(turned, rotate(weights.slice())) - dot(input, weights)) < 1e-3);
    assert.ok(Math.max(...turned.map(Math.abs)) < 22);
  });
});
