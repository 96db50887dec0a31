// A PDF holds only placed lines. This joins them into paragraphs, so that each fact is whole.
import { withoutFurniture } from './pdf-furniture';
import type { Line } from './pdf-lines';

const ITEM = /^(?:[•◦▪▫‣●○■\uf0a7\uf0b7] ?|[-–*] |\(?\d{1,3}[.)] )/;
const BULLET = /^[•◦▪▫‣●○■\uf0a7\uf0b7] ?/;
const SENTENCE_END = /[.!?:。！？]["'”’)\]]*$/;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}，。、]/u;

/** The usual distance between the lines of a paragraph, in letter heights. */
function usualLeading(pages: readonly Line[][]): number {
  const steps = pages.flatMap((lines) =>
    lines.flatMap(({ y, size, text }, at) => {
      const step = ((lines[at - 1]?.y ?? y) - y) / size;
      return step > 0.8 && step < 3 && /^\p{Ll}/u.test(text) ? [step] : [];
    }),
  );
  return steps.sort((a, b) => a - b)[steps.length >> 1] ?? 1.25;
}

function startsParagraph(above: Line, line: Line, leading: number, onNewPage: boolean): boolean {
  if (above.hasCells || line.hasCells || BULLET.test(line.text)) return true;
  if (Math.abs(above.size - line.size) > 0.12 * line.size) return true;
  const ended = SENTENCE_END.test(above.text);
  const step = (above.y - line.y) / line.size;
  const inNewColumn = onNewPage || step < 0;
  if (!inNewColumn && step > 1.25 * leading) return true;
  if (/^\p{Ll}/u.test(line.text) || /[-,\u00ad]$/.test(above.text)) return false;
  if (ended && (inNewColumn || ITEM.test(line.text) || line.left > above.left + line.size))
    return true;
  if (ITEM.test(above.text) && ITEM.test(line.text)) return true;
  // The next word would have fitted, so the line was ended on purpose.
  return above.right - above.left < 0.6 * (line.right - line.left);
}

/** Whether a hyphen at a line's end belongs to its word, by how the document spells it elsewhere. */
function hyphenJudge(pages: readonly Line[][]) {
  const whole = pages
    .flat()
    .map(({ text }) => text.toLowerCase())
    .join('\n')
    .replace(/(?<!\p{L})\p{L}+[-‐]\n\p{L}+/gu, ' ');
  const words = new Set(whole.match(/\p{L}+(?:-\p{L}+)?/gu));
  return (before: string, after: string): boolean => {
    const head = /\p{L}+$/u.exec(before.slice(-40))?.[0];
    const tail = /^\p{Ll}+/u.exec(after)?.[0];
    if (!head || !tail || /^\p{Lu}{2,}$/u.test(head)) return true;
    const stem = head.toLowerCase();
    if (words.has(stem + tail)) return false;
    return words.has(`${stem}-${tail}`) || (stem.length > 2 && words.has(stem) && words.has(tail));
  };
}

/** The text, one paragraph a line, and the offset at which each page starts. */
export function flowPages(drawn: readonly Line[][]): { text: string; starts: number[] } {
  const pages = withoutFurniture(drawn);
  const leading = usualLeading(pages);
  const keepsHyphen = hyphenJudge(pages);
  const lines = pages.flatMap((own, page) => own.map((line) => ({ ...line, page })));
  const starts: number[] = [];
  let text = '';
  for (const [at, line] of lines.entries()) {
    while (starts.length <= line.page) starts.push(text.length);
    const words = line.text.replace(BULLET, '- ');
    const next = lines[at + 1];
    if (!next) text += `${words}\n`;
    else if (startsParagraph(line, next, leading, next.page > line.page)) text += `${words}\n\n`;
    else if (/\S[-‐\u00ad]$/.test(words)) {
      const stem = words.slice(0, -1);
      text += !words.endsWith('\u00ad') && keepsHyphen(stem, next.text) ? words : stem;
    } else text += UNSPACED.test(words.slice(-1)) ? words : `${words} `;
  }
  while (starts.length < pages.length) starts.push(text.length);
  return { text, starts };
}
