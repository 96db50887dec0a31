const CAPACITY = 50_000;

/**
 * The engine's one copy of a string, which it makes for every property name. Such copies compare
 * by address, and do not keep in memory the paragraph that they were cut from.
 */
export function interned(word: string): string {
  return Object.keys({ __proto__: null, [word]: true })[0] ?? word;
}

/** Remembers a pure function of a word. A text repeats few words, so this is most of the speed. */
export function remembered<T extends NonNullable<unknown>>(
  compute: (word: string) => T,
): (word: string) => T {
  // An object finds a string about twice as fast as a Map does.
  let known = Object.create(null) as Record<string, T>;
  let size = 0;
  return (word) => {
    const value = known[word];
    if (value !== undefined) return value;
    if (++size % CAPACITY === 0) known = Object.create(null) as Record<string, T>;
    return (known[word] = compute(word));
  };
}
