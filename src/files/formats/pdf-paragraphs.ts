// A PDF holds only placed lines. This joins them into paragraphs, so that each fact is whole.
import { STOP_WORDS } from '../../core/language/words';
import { withoutFurniture } from './pdf-furniture';
import { isUnspaced, lineJoiner } from './pdf-hyphens';
import type { Line } from './pdf-lines';
import { withTables } from './pdf-tables';

const ITEM = /^(?:[•◦▪▫‣●○■\uf0a7\uf0b7] ?|[-–*] |\(?\d{1,3}[.)] )/;
const CLAUSE = /^(?:\(?(?:[a-z]|[ivx]{2,4})[.)]|\d{1,2}(?:\.\d{1,2})+\.?(?= \p{Lu})) /u;
const BULLET = /^[•◦▪▫‣●○■\uf0a7\uf0b7] ?/;
const SENTENCE_END = /[.!?:。！？]["'”’)\]]*$/;
const NOTE = /^\^\d+ /;
/** The lines on each side of one that show how wide its column is. */
const NEAR = 3;
const MOST_NOTES = 20;

/** The usual distance between the lines of a paragraph, in letter heights. */
function usualLeading(pages: readonly Line[][]): number {
  const steps = pages.flatMap((lines) =>
    lines.flatMap(({ y, size, text }, at) => {
      const step = ((lines[at - 1]?.y ?? y) - y) / size;
      const wrapped = /^\p{Ll}/u.test(text) || isUnspaced(lines[at - 1]?.text ?? '');
      return step > 0.8 && step < 3 && wrapped ? [step] : [];
    }),
  );
  return steps.sort((a, b) => a - b)[steps.length >> 1] ?? 1.25;
}

interface Placed extends Line {
  page: number;
  /** The right edge of its column. */
  edge: number;
}

function placedOn(lines: readonly Line[], page: number): Placed[] {
  return lines.map((line, at) => {
    const near = lines
      .slice(Math.max(0, at - NEAR), at + NEAR + 1)
      .filter(({ left, size }) => left < line.right && Math.abs(size - line.size) < 0.5)
      .filter(({ hasCells }) => !hasCells);
    return { ...line, page, edge: Math.max(line.right, ...near.map(({ right }) => right)) };
  });
}

/** The next word would have fitted, so the line was ended on purpose. */
function endsEarly(above: Placed, line: Line): boolean {
  const width = line.right - line.left;
  if (above.right - above.left < 0.6 * width) return true;
  const word = /^\S+/.exec(line.text)?.[0] ?? '';
  const needed = (1.3 * width * word.length) / line.text.length + 2 * line.size;
  return (
    above.edge - above.right > needed &&
    !STOP_WORDS.has(/\S*$/.exec(above.text.slice(-9))?.[0] ?? '')
  );
}

const isFull = ({ left, right, edge, size }: Placed) =>
  edge - right < 2 * size && right - left > 15 * size;
const inNewColumn = (above: Placed, line: Placed) => line.page > above.page || line.y > above.y;

function startsParagraph(above: Placed, line: Placed, leading: number): boolean {
  if (above.hasCells || line.hasCells || BULLET.test(line.text) || NOTE.test(line.text))
    return true;
  if (Math.abs(above.size - line.size) > 0.12 * line.size) return true;
  const ended = SENTENCE_END.test(above.text);
  if (ended && CLAUSE.test(line.text)) return true;
  const goesOn =
    /^\p{Ll}/u.test(line.text) ||
    /[-,，、\u00ad]$/.test(above.text) ||
    (isUnspaced(above.text) && !ended && isFull(above));
  const step = (above.y - line.y) / line.size;
  const moved = inNewColumn(above, line);
  // A raised or lowered figure makes its line taller.
  if (!moved && step > (goesOn && !ended ? 1.5 : 1.25) * leading) return true;
  if (goesOn) return false;
  if (ended && (moved || ITEM.test(line.text) || line.left > above.left + line.size)) return true;
  return (ITEM.test(above.text) && ITEM.test(line.text)) || endsEarly(above, line);
}

/** Footnotes that stand inside a paragraph, at the foot of its column, are put before it. */
function paragraphsOf(lines: readonly Placed[], leading: number): Placed[][] {
  const paragraphs: Placed[][] = [];
  for (const line of lines) {
    const open = paragraphs.at(-1);
    const above = open?.at(-1);
    const parted = above && inNewColumn(above, line) ? partedBy(paragraphs, line) : undefined;
    const end = parted?.at(-1);
    if (parted && end && (!startsParagraph(end, line, leading) || end.text.endsWith(':'))) {
      paragraphs.splice(paragraphs.lastIndexOf(parted), 1);
      paragraphs.push(parted);
      if (end.text.endsWith(':')) paragraphs.push([line]);
      else parted.push(line);
    } else if (open && above && !startsParagraph(above, line, leading)) open.push(line);
    else paragraphs.push([line]);
  }
  return paragraphs;
}

/** The paragraph before the small print that ends a column, if it starts on the same page. */
function partedBy(paragraphs: readonly Placed[][], { size }: Line): Placed[] | undefined {
  const last = paragraphs.at(-1);
  const parted = paragraphs
    .slice(-MOST_NOTES)
    .findLast(([first]) => first && first.size > 0.95 * size);
  return parted !== last && parted?.[0]?.page === last?.at(-1)?.page ? parted : undefined;
}

/** The text, one paragraph a line, and the offset at which each page starts. */
export function flowPages(drawn: readonly Line[][]): { text: string; starts: number[] } {
  const bodies = withoutFurniture(drawn);
  const unwrapped = lineJoiner(bodies);
  const pages = withTables(bodies, unwrapped);
  const starts: number[] = [];
  let text = '';
  for (const paragraph of paragraphsOf(pages.flatMap(placedOn), usualLeading(pages))) {
    if (text) text += '\n';
    for (const [at, line] of paragraph.entries()) {
      while (starts.length <= line.page) starts.push(text.length);
      const words = line.text.replace(BULLET, '- ');
      const next = paragraph[at + 1];
      text += next ? unwrapped(words, next.text) : `${words}\n`;
    }
  }
  while (starts.length < pages.length) starts.push(text.length);
  return { text, starts };
}
