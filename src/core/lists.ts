/** The highest scoring items. Equals keep their order. */
export function best<T>(
  items: readonly T[],
  score: (item: T, index: number) => number,
  limit: number,
): T[] {
  return items
    .map((item, index) => ({ item, score: score(item, index) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ item }) => item);
}

export const bestOf = <T>(items: readonly T[], score: (item: T) => number): T | undefined =>
  best(items, score, 1)[0];

export const isPresent = <T>(value: T | undefined): value is T => value !== undefined;

/** The items under each of their keys. */
export function groupBy<Item, Key>(
  items: readonly Item[],
  keysOf: (item: Item) => readonly Key[],
): ReadonlyMap<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
  }
  return groups;
}

/** How many of the sorted `values` are at most `limit`. */
export function countUpTo(values: readonly number[], limit: number): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((values[middle] ?? Infinity) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
