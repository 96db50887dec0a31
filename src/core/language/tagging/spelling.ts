import { interned, remembered } from './remembered';
import { canBe, isKnown } from './wink';

/** All that depends on a word's letters alone. */
export interface Spelling {
  text: string;
  lower: string;
  /** The word that the tagger is shown in its place. */
  standIn: string;
  /** The same at the start of a sentence, where a capital says nothing. */
  openingStandIn: string;
}

export const NAME = 'Alice';

const EXPANDED = new Map([
  ["n't", 'not'],
  ["'re", 'are'],
  ["'m", 'am'],
  ["'ve", 'have'],
  ["'ll", 'will'],
  ["'d", 'would'],
  ['—', '-'],
  ['–', '-'],
]);

/** For a word that the lexicon lacks, a known one that its form suggests would behave alike. */
const LIKE: [RegExp, string][] = [
  [/^\p{P}+$/u, ';'],
  [/^[^\p{L}\p{N}]+$/u, '%'],
  [/^\p{Lu}|[^\p{sc=Latin}\p{M}\d'&-]/u, NAME],
  [/-.*(?:ed|ing)$|(?:able|ible|ous|ful|less|ish|ive|ical|like|-free|-old|-wide)$/, 'useful'],
  [/ed$/, 'tested'],
  [/ing$/, 'testing'],
  [/ly$/, 'quickly'],
  [/[^su]s$/, 'items'],
];

export const spellingOf = remembered((written): Spelling => {
  const text = interned(written.normalize('NFC').replaceAll('\u00ad', ''));
  const lower = interned(text.toLowerCase());
  const isPlain = /^[!-~]+$/.test(text);
  const known = EXPANDED.get(lower) ?? (isPlain && isKnown(text) ? text : undefined);
  if (!known && isPlain && isKnown(lower)) {
    const couldBeName = canBe(lower, 'NOUN') || canBe(lower, 'ADJ') || canBe(lower, 'PROPN');
    return { text, lower, standIn: couldBeName ? NAME : lower, openingStandIn: lower };
  }
  const standIn = known ?? LIKE.find(([pattern]) => pattern.test(text))?.[1] ?? 'item';
  return { text, lower, standIn, openingStandIn: standIn };
});
