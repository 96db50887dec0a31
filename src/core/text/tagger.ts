import type { Range } from '../inspection/record';
import type { PartOfSpeech, Token } from './corpus';
import { lemmaOf } from './tagging/lemma';
import { remembered } from './tagging/remembered';
import { repairTags } from './tagging/repair';
import { tokenise, type Word } from './tagging/tokenise';
import { canBe, isKnown, winkTags } from './tagging/wink';
import { straighten } from './words';

const EXPANDED = new Map([
  ["n't", 'not'],
  ["'re", 'are'],
  ["'m", 'am'],
  ["'ve", 'have'],
  ["'ll", 'will'],
  ["'d", 'would'],
]);
const BEFORE_NOT = new Map([
  ['ca', 'can'],
  ['wo', 'will'],
  ['sha', 'shall'],
  ['ai', 'is'],
]);

const NAME = 'Alice';

/** For a word that the lexicon lacks, a known one that its ending suggests would behave alike. */
const STAND_INS: [RegExp, string][] = [
  [/^\p{Lu}|[^\p{sc=Latin}\p{M}\d'&\u00ad-]/u, NAME],
  [/-.*(?:ed|ing)$|(?:able|ible|ous|ful|less|ish|ive|ical|like|-free|-old|-wide)$/, 'useful'],
  [/ed$/, 'tested'],
  [/ing$/, 'testing'],
  [/ly$/, 'quickly'],
  [/[^su]s$/, 'items'],
];

const byEnding = remembered(
  (word) => STAND_INS.find(([pattern]) => pattern.test(word))?.[1] ?? 'item',
);

function standIn(word: Word, opensSentence: boolean, next: Word | undefined): string {
  const { text, shape } = word;
  if (shape === 'identifier') return NAME;
  if (shape === 'number') return /(?:st|nd|rd|th)$/.test(text) ? 'third' : '12';
  if (shape === 'mark') return isKnown(text) ? text : /^\p{P}/u.test(text) ? ';' : '%';
  const lower = text.toLowerCase();
  const expanded = next?.text === "n't" ? BEFORE_NOT.get(lower) : EXPANDED.get(lower);
  if (expanded) return expanded;
  if (isKnown(text)) return text;
  if (isKnown(lower)) {
    const startsName = next !== undefined && /^\p{Lu}\p{Ll}/u.test(next.text);
    const couldBeName = canBe(lower, 'NOUN') || canBe(lower, 'ADJ') || canBe(lower, 'PROPN');
    return !couldBeName || (opensSentence && !startsName) ? lower : NAME;
  }
  return byEnding(text);
}

const QUOTED_TITLE =
  /(?<=(?:^|[ (])")\p{Lu}[\p{L}']*(?: (?:\p{Lu}[\p{L}']*|of|the|an?|and|in|on|to|for|at|with)){0,9} \p{Lu}[\p{L}']*(?=[,.]?")/gu;

/** In "Wait for the Rain" no word is a verb or a preposition of the sentence. */
function markTitles(words: Word[], text: string, title: string | undefined): void {
  const quoted = text.includes('"') ? [...text.matchAll(QUOTED_TITLE)] : [];
  const found = quoted.map(({ index, 0: name }) => ({ index, name }));
  if (title && /^\P{Ll}.* /u.test(title)) found.push({ index: text.indexOf(title), name: title });
  for (const { index, name } of found.filter((match) => match.index >= 0)) {
    const inside = words.filter(({ start, end }) => start >= index && end <= index + name.length);
    for (const word of inside) if (word.shape === 'word') word.shape = 'identifier';
  }
}

function fixedTag({ shape, text }: Word): PartOfSpeech | undefined {
  if (shape === 'identifier') return 'PROPN';
  if (shape !== 'mark') return undefined;
  if (text === '&') return 'CCONJ';
  return /^(?![%#@])\p{P}/u.test(text) ? 'PUNCT' : 'SYM';
}

/**
 * Words and marks with their parts of speech, and their ranges in `text`. Each of `atoms`, in
 * order, is kept as one name, and every word of `title` is tagged as part of a name.
 * Hyphenated words and URLs are one token; "isn't" is two.
 */
export function tag(text: string, atoms: readonly Range[] = [], title?: string): Token[] {
  const straight = straighten(text);
  const words = tokenise(straight, atoms);
  if (words.length === 0) return [];
  markTitles(words, straight, title);
  const decomposed = /[\u0300-\u036f\u00ad]/.test(straight);
  let opensSentence = true;
  const tags = winkTags(
    words.map((word, index) => {
      if (decomposed) {
        word.text = word.text.normalize('NFC').replaceAll('\u00ad', '');
      }
      const known = standIn(word, opensSentence, words[index + 1]);
      opensSentence = word.shape === 'mark' && (opensSentence || /^[.!?:"]/.test(word.text));
      return known;
    }),
  );
  const tokens = words.map((word, index): Token => {
    const pos = fixedTag(word) ?? tags[index] ?? 'X';
    const lemma = lemmaOf(word.text.toLowerCase(), pos);
    return { text: word.text, start: word.start, end: word.end, lemma, pos };
  });
  repairTags(tokens, (index) => words[index]?.shape !== 'word');
  return tokens;
}
