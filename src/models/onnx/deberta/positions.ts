// DeBERTa scores each query and each key against the distance between the two, sorted into buckets.
import type { DebertaConfig } from './config';

type Buckets = Pick<DebertaConfig, 'position_buckets' | 'max_position_embeddings'>;

/** Near distances have a bucket each, and the rest widen logarithmically. */
export function bucketOf(distance: number, config: Buckets): number {
  const exact = config.position_buckets / 2;
  const size = Math.abs(distance);
  if (size <= exact) return distance;
  const share = Math.log(size / exact) / Math.log((config.max_position_embeddings - 1) / exact);
  return Math.sign(distance) * (exact + Math.ceil(share * (exact - 1)));
}

/**
 * The graph scores every token against the buckets from `first` up to `end`, which are all that
 * `length` tokens can need. For each query and key in turn, `byQuery` and `byKey` give the place of
 * their bucket's score in that table, in the query's row and in the key's.
 */
export function positionLookups(length: number, config: Buckets) {
  const reach = bucketOf(length - 1, config);
  const count = 2 * reach + 1;
  const columns = Int32Array.from(
    { length: 2 * length - 1 },
    (_, index) => reach + bucketOf(index - (length - 1), config),
  );
  const byQuery = new Int32Array(length * length);
  const byKey = new Int32Array(length * length);
  for (let query = 0; query < length; query++) {
    for (let key = 0; key < length; key++) {
      const column = columns[query - key + length - 1] ?? 0;
      byQuery[query * length + key] = query * count + column;
      byKey[query * length + key] = key * count + column;
    }
  }
  const first = config.position_buckets - reach;
  return { first, end: first + count, byQuery, byKey };
}
