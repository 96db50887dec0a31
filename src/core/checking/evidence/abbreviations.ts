import type { Token } from '../../language/token';

const SHORT_FORM = /^(?:(?:\p{Lu}\.?){2,5}s?|\p{Lu}[^\P{Ll}aeiouy]{1,3}\.?|\p{Lu}\p{Ll}{1,3}\.)$/u;

/** A run of capitalised words, or one word of it. */
export interface Name {
  word: string;
  /** The first letters of the whole run. */
  initials: string;
}

export function namesIn(tokens: readonly Token[]): (Name | undefined)[] {
  const isName = (at: number) => /^\p{Lu}/u.test(tokens[at]?.text ?? '');
  return tokens.map(({ text }, at) => {
    if (!isName(at)) return undefined;
    const run = [-2, -1, 0, 1, 2].filter(
      (step) => isName(at + step) && isName(at + Math.trunc(step / 2)),
    );
    return { word: text, initials: run.map((step) => tokens[at + step]?.text.charAt(0)).join('') };
  });
}

/** "UN" and "United Nations", "Rd" and "Road", "TX" and "Texas", either way round. */
export const abbreviates = (one: Name, other: Name): boolean =>
  shortens(one.word, other) || shortens(other.word, one);

function shortens(short: string, { word, initials }: Name): boolean {
  if (!SHORT_FORM.test(short)) return false;
  const letters = short.replace(/\.|(?<=\p{Lu})s$/gu, '');
  if (letters.length < 2) return false;
  if (
    letters === word.replace(/s$/, '') ||
    (initials.includes(letters) && letters.includes(word.charAt(0)))
  )
    return true;
  return (
    word.length > letters.length + 1 && new RegExp(`^${[...letters].join('.*')}`, 'i').test(word)
  );
}
