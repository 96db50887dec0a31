import type { Question } from '../../ports/scope';
import { fold } from '../../language/words';

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}';
/** Scripts without spaces have a boundary after every character. "C++" and "C#" are not "C". */
const WORD = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+[+#]*`, 'gu');
const QUALIFIER = /\(([^()]*)\)/g;

/** The words of a text, without case or punctuation, one space apart. */
export const plainWords = (text: string): string => fold(text).match(WORD)?.join(' ') ?? '';

/** The plain words of a question and its choices, marked so that no phrase runs from one into the next. */
export const questionWords = (question: Question | undefined): string =>
  [question?.text ?? '', ...(question?.choices ?? [])].map(plainWords).join(' | ');

/** "The Mercury (newspaper)" has the key "mercury" and the qualifier "newspaper". */
export function parseName(name: string): { key: string; qualifier: string } {
  const key = plainWords(name.replace(QUALIFIER, ' ')).replace(/^the /, '');
  if (!key) return { key: plainWords(name), qualifier: '' };
  return { key, qualifier: plainWords(name.match(QUALIFIER)?.join(' ') ?? '') };
}

/** Whether `words` hold `phrase` on word boundaries. Both come from `plainWords`. */
export const holdsPhrase = (words: string, phrase: string): boolean =>
  phrase !== '' && ` ${words} `.includes(` ${phrase} `);
