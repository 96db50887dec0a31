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
  const known = new Map<string, T>();
  return (word) => {
    let value = known.get(word);
    if (value === undefined) {
      if (known.size >= CAPACITY) known.clear();
      value = compute(word);
      known.set(word, value);
    }
    return value;
  };
}
