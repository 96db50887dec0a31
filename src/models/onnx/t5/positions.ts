// T5 biases attention by the distance between two tokens, sorted into buckets. These tables give
// the bucket for each query (row) and key (column).
import type { T5Config } from './config';
import type { TreeNode } from './token-tree';

type Buckets = Pick<T5Config, 'relative_attention_num_buckets' | 'relative_attention_max_distance'>;

/** Half of the `count` buckets hold one distance each, and the rest widen logarithmically. */
function bucketOf(distance: number, count: number, config: Buckets): number {
  const exact = count / 2;
  if (distance < exact) return distance;
  const share =
    Math.log2(distance / exact) / Math.log2(config.relative_attention_max_distance / exact);
  return Math.min(count - 1, exact + Math.floor(share * exact));
}

/** The encoder looks both ways, with half of the buckets for each. */
export function encoderBuckets(length: number, config: Buckets): Int32Array {
  const half = config.relative_attention_num_buckets / 2;
  const byOffset = Int32Array.from({ length: 2 * length - 1 }, (_, index) => {
    const offset = index - (length - 1);
    return (offset > 0 ? half : 0) + bucketOf(Math.abs(offset), half, config);
  });
  const table = new Int32Array(length * length);
  for (let row = 0; row < length; row++) {
    table.set(byOffset.subarray(length - 1 - row, 2 * length - 1 - row), row * length);
  }
  return table;
}

/** One decoder token, which sees the `past` tokens before it and itself. */
export function stepBuckets(past: number, config: Buckets): Int32Array {
  return Int32Array.from({ length: past + 1 }, (_, key) =>
    bucketOf(past - key, config.relative_attention_num_buckets, config),
  );
}

/** Each node sees itself and its ancestors. Other nodes get one extra bucket, which hides them. */
export function treeBuckets(nodes: TreeNode[], config: Buckets): Int32Array {
  const count = config.relative_attention_num_buckets;
  const table = new Int32Array(nodes.length * nodes.length).fill(count);
  for (let row = 0; row < nodes.length; row++) {
    for (let key = row, distance = 0; key >= 0; key = nodes[key]?.parent ?? -1, distance++) {
      table[row * nodes.length + key] = bucketOf(distance, count, config);
    }
  }
  return table;
}
