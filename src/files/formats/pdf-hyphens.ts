import { canBe, isKnown } from '../../core/language/tagging/wink';
import type { Line } from './pdf-lines';

/** Whether a line ends in a script that puts no space between words. */
export const isUnspaced = (line: string): boolean =>
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}，。、]/u.test(line.slice(-1));

const isEnglishWord = (word: string) => isKnown(word) || canBe(word, 'NOUN') || canBe(word, 'VERB');

/** The document's words, without those at the ends of its lines, which may be halves. */
function wholeWordsOf(pages: readonly Line[][]): Set<string> {
  const whole = pages
    .flat()
    .map(({ text }) => text.toLowerCase())
    .join('\n')
    .replace(/(?<!\p{L})\p{L}+[-‐]?\n\p{L}+/gu, ' ');
  return new Set(whole.match(/\p{L}+(?:-\p{L}+)?/gu));
}

/** Gives a line with the ending that joins it to the next: a space, a word's own hyphen, or none. */
export function lineJoiner(pages: readonly Line[][]) {
  const words = wholeWordsOf(pages);
  const isWord = (word: string) => words.has(word) || isEnglishWord(word);
  const areHalves = (head: string, tail: string) =>
    words.has(head + tail)
      ? !words.has(head) && !words.has(tail)
      : isWord(head + tail) && !(isWord(head) && isWord(tail));
  return (line: string, next: string): string => {
    if (line.endsWith('\u00ad')) return line.slice(0, -1);
    const hyphened = /\S[-‐]$/.test(line.slice(-2));
    const bare = hyphened ? line.slice(0, -1) : line;
    const written = /\p{L}+$/u.exec(bare.slice(-40))?.[0] ?? '';
    const [head, tail] = [written.toLowerCase(), /^\p{Ll}+/u.exec(next)?.[0]];
    if (!hyphened) {
      // PDF.js drops a hyphen that is marked as soft, so only the halves show that it was there.
      return (head && tail && areHalves(head, tail)) || isUnspaced(line) ? line : `${line} `;
    }
    if (!head || !tail || /^\p{Lu}{2,}$/u.test(written)) return line;
    if (words.has(head + tail)) return bare;
    if (words.has(`${head}-${tail}`)) return line;
    return head.length > 2 && !isWord(head + tail) && isWord(head) && isWord(tail) ? line : bare;
  };
}
