// A model's word for where something stands counts only once code has found it there.
import { contentWords, fold } from '../../core/language/words';
import type { Corpus, ParsedFact } from '../../core/document/corpus';
import { locate } from '../../core/document/locate';
import { factLine } from './sheet';

const OUR_MARKS = /\(t=\d+\)|^(?:\d+\.|Concluded:) /g;
const EDGES = /^[\s"'.,;:!?。…]+|[\s"'.,;:!?。…]+$/g;
/** Before and after a match that would cut a word or a figure in two. */
const WORD_BEGUN = /(?:[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d-]|\d[.,:])$/u;
const WORD_GOES_ON = /^(?:[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]|[.,:]\d|'t)/u;

const bare = (quote: string) => fold(quote.replace(OUR_MARKS, ' ')).replace(EDGES, '');

/** Whether a line holds the quote word for word, but for case, accents and spacing. */
export function holdsQuote(line: string, quote: string): boolean {
  const [text, wanted] = [bare(line), bare(quote)];
  if (wanted === '') return false;
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
    const [before, after] = [text.slice(Math.max(0, at - 2), at), text.slice(at + wanted.length)];
    if (!WORD_BEGUN.test(before) && !WORD_GOES_ON.test(after)) return true;
  }
  return false;
}

/** A stray word is found nearly anywhere, so it locates nothing. */
export function isSubstantial(quote: string): boolean {
  const words = contentWords(bare(quote)).length;
  return words > 1 || (words === 1 && bare(quote).includes(' '));
}

/** The facts that hold a quote, as the source has it or as the prompt showed it. */
export function findQuote(
  quote: string,
  facts: readonly ParsedFact[],
  corpus: Corpus,
  shown: (fact: ParsedFact) => string = factLine,
): ParsedFact[] {
  if (!isSubstantial(quote)) return facts.filter(({ text }) => bare(text) === bare(quote));
  const places = locate(quote.replace(OUR_MARKS, ' '), facts, corpus);
  const holders =
    places.length > 0
      ? [...new Set(places.map(({ fact }) => fact))]
      : facts.filter((fact) => holdsQuote(shown(fact), quote));
  // A text can say the same thing twice, and then the mark tells which was meant.
  const meant = holders.filter(({ index }) => quote.includes(`(t=${index + 1})`));
  return meant.length > 0 ? meant : holders;
}

/** The facts that a passage repeats in other words: it has `share` of their content words. */
export function echoedFacts(
  passage: string,
  facts: readonly ParsedFact[],
  share: number,
): ParsedFact[] {
  const words = new Set(contentWords(passage));
  return facts.filter(({ resolvedText }) => {
    const own = contentWords(resolvedText);
    const shared = own.filter((word) => words.has(word)).length;
    return shared > 1 && shared >= share * own.length;
  });
}

export const idsOf = (items: readonly { id: string }[]): string[] => [
  ...new Set(items.map(({ id }) => id)),
];
