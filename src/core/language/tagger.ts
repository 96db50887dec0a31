import type { Range } from '../record/range';
import type { PartOfSpeech, Token } from './token';
import { lemmaOf } from './tagging/lemma';
import { repairTags } from './tagging/repair';
import { NAME, spellingOf, type Spelling } from './tagging/spelling';
import { tokenise, type Word } from './tagging/tokenise';
import { winkTags } from './tagging/wink';
import { straighten } from './words';

const BEFORE_NOT = new Map([
  ['ca', 'can'],
  ['wo', 'will'],
  ['sha', 'shall'],
  ['ai', 'is'],
]);

function standIn(word: Word, spelling: Spelling, opensSentence: boolean, next?: Word): string {
  if (word.shape === 'identifier') return NAME;
  if (word.shape === 'number') return /(?:st|nd|rd|th)$/.test(word.text) ? 'third' : '12';
  if (next?.text === "n't") return BEFORE_NOT.get(spelling.lower) ?? spelling.openingStandIn;
  const opens = opensSentence && !/^\p{Lu}\p{Ll}/u.test(next?.text ?? '');
  return opens ? spelling.openingStandIn : spelling.standIn;
}

const QUOTED_TITLE =
  /(?<=(?:^|[ (])")\p{Lu}[\p{L}']*(?: (?:\p{Lu}[\p{L}']*|of|the|an?|and|in|on|to|for|at|with)){0,9} \p{Lu}[\p{L}']*(?=[,.]?")/gu;

/** In "Wait for the Rain" no word is a verb or a preposition of the sentence. */
function markTitles(words: Word[], text: string, title: string | undefined): void {
  if (!title && !text.includes('"')) return;
  const found = [...text.matchAll(QUOTED_TITLE)].map(({ index, 0: name }) => ({ index, name }));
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
  const shown: string[] = [];
  const tokens: Token[] = [];
  let opensSentence = true;
  words.forEach((word, index) => {
    const spelling = spellingOf(word.text);
    shown.push(standIn(word, spelling, opensSentence, words[index + 1]));
    opensSentence = word.shape === 'mark' && (opensSentence || /^[.!?:"]/.test(word.text));
    const { text, lower } = spelling;
    tokens.push({ text, start: word.start, end: word.end, lower, lemma: lower, pos: 'X' });
  });
  const tags = winkTags(shown);
  tokens.forEach((token, index) => {
    token.pos = fixedTag(words[index] as Word) ?? tags[index] ?? 'X';
    token.lemma = lemmaOf(token.lower, token.pos);
  });
  repairTags(tokens, (index) => words[index]?.shape !== 'word');
  return tokens;
}
