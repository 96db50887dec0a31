// Words for matching, in any script.

import { wordSet } from './grammar/word-classes';
import { remembered } from './tagging/remembered';
import { dictionaryForm, porterStem } from './tagging/wink';

export const STOP_WORDS = wordSet(`
  a an the this that these those i me my we us our you your he him his she her it its they them
  their itself himself herself themselves who whom whose which what when where why how there here
  am is are was were be been being do does did has have had having will would shall should can
  cannot could may might must and or but nor if then than so as because while of in on at to for
  from by with about into onto not no also just very too such some any each both`);

/** Straightens quotes and hyphens. Every character keeps its offset. */
export function straighten(text: string): string {
  return text
    .replace(/[‘’‚‛ʼ]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .replace(/[\u2010\u2011]/g, '-');
}

/** The form in which two spellings compare equal: lower case, no accents, single plain spaces. */
export function fold(text: string): string {
  return straighten(text)
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\u00ad\u200b\u2060\ufeff]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim();
}

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const WORD = new RegExp(
  String.raw`([${UNSPACED}]+)|\d+(?:[.,:]\d+)+|(?:(?![${UNSPACED}])[\p{L}\p{M}\p{N}])+`,
  'gu',
);
const CONTRACTION = /\b(?:ca|wo|sha)n't\b|n't\b|(?<=[\p{L}\d])'(?:s|re|ve|ll|d|m)\b/gu;

/** Past forms that are more often another word. */
const AMBIGUOUS = wordSet('ground wound bit bore lay');
const LONGEST_WORD = 40;

const stem = remembered((word) => {
  if (/^\d/.test(word)) return word.replace(/,(?=\d{3})/g, '');
  if (word.length > LONGEST_WORD || !/^[a-z]+$/.test(word)) return word;
  // The stemmer would take "added" for "ad", as it takes "padded" for "pad".
  if (/^[aeo](.)\1(?:ed|ing)$/.test(word)) return word.slice(0, 3);
  // The stemmer knows only regular endings, so "wrote" and "mice" are looked up first.
  const regular = /(?:s|ed|ing)$/.test(word) || AMBIGUOUS.has(word);
  return porterStem(regular ? word : dictionaryForm(dictionaryForm(word, 'VERB'), 'NOUN'));
});

/** Scripts without spaces are matched by overlapping pairs of characters. */
function characterPairs(run: string): string[] {
  const characters = [...run];
  if (characters.length === 1) return characters;
  return characters.slice(1).map((character, index) => `${characters[index]}${character}`);
}

/** Stems in order, with repeats and without stop words ("not" is one). */
export function contentWords(text: string): string[] {
  const words: string[] = [];
  for (const [word, unspaced] of fold(text).replace(CONTRACTION, '').matchAll(WORD)) {
    if (unspaced) for (const pair of characterPairs(word)) words.push(pair);
    else if (!STOP_WORDS.has(word)) words.push(stem(word));
  }
  return words;
}

/** A test for a list of words, which loads the stemmer only when it is first used. */
export function stemsOf(words: string): (stem: string) => boolean {
  let stems: Set<string> | undefined;
  return (stem) => (stems ??= new Set(contentWords(words))).has(stem);
}
