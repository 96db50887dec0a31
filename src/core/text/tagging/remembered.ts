const CAPACITY = 50_000;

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
