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

export const isPresent = <T>(value: T | undefined): value is T => value !== undefined;
