// A model's word for where something stands counts only once code has found it there.
import { contentWords, fold } from '../../core/text/words';
import type { Corpus, ParsedFact } from '../../core/text/corpus';
import { locate } from '../../core/text/locate';
import { factLine } from './sheet';

const OUR_MARKS = /\(t=\d+\)|^(?:\d+\.|Concluded:) /g;
const EDGES = /^[\s"'.,;:!?。…]+|[\s"'.,;:!?。…]+$/g;
const PART_OF_WORD = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\d]/u;

const bare = (quote: string) => fold(quote.replace(OUR_MARKS, ' ')).replace(EDGES, '');

/** Whether a line holds the quote word for word, but for case, accents and spacing. */
export function holdsQuote(line: string, quote: string): boolean {
  const [text, wanted] = [bare(line), bare(quote)];
  if (wanted === '') return false;
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
    const around = `${text[at - 1] ?? ''}${text[at + wanted.length] ?? ''}`;
    if (!PART_OF_WORD.test(around)) return true;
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
  const holders = facts.filter(
    (fact) => holdsQuote(fact.text, quote) || holdsQuote(shown(fact), quote),
  );
  // A text can say the same thing twice, and then the mark tells which was meant.
  const meant = holders.filter(({ index }) => quote.includes(`(t=${index + 1})`));
  if (holders.length > 0) return meant.length > 0 ? meant : holders;
  const located = new Set(locate(quote, facts, corpus).map(({ fact }) => fact));
  return facts.filter(({ id }) => located.has(id));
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
