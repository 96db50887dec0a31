import { LIMITS } from '../../record/limits';
import type { Source } from '../../record/record';
import type { Range } from '../../record/range';
import { linesOf, Outline, tooDeep, trimmed, type Block, type Line } from '../blocks';
import { Prose } from '../prose';
import { isHeading, MARKER } from './titles';

const RULE = /^\s*(?:[-=_*~] ?){3,200}\s*$/;
const DELIMITER_ROW = /^(?=.*--)[\s|:-]+$/;
const HASHED = /^\s?(#{1,6}) +(?=\S)/;
const CLOSED = /[.!?:;。！？：]["'”’)]?$/;

function paragraphsOf(text: string): Line[][] {
  const paragraphs: Line[][] = [[]];
  for (const line of linesOf(text)) {
    if (line.text.trim()) paragraphs.at(-1)?.push(line);
    else if (paragraphs.at(-1)?.length) paragraphs.push([]);
  }
  return paragraphs.filter((lines) => lines.length > 0);
}

const isRow = ({ text }: Line) => text.includes('|');

function cellsOf(text: string, line: Line): (Range | undefined)[] {
  const { start, end } = trimmed(text, line);
  const cells = text.slice(start, end).matchAll(/(?:^\|?|\|)(.*?)(?=(?<!\\)\||$)/dg);
  return Array.from(cells, ({ indices }) => {
    const [from, to] = indices?.[1] ?? [0, 0];
    const cell = trimmed(text, { start: start + from, end: start + to });
    return cell.end > cell.start ? cell : undefined;
  });
}

/** A table in Markdown's form, as in a PDF's text or a passage that came with no file name. */
function addTable(outline: Outline, text: string, [header, , ...rows]: Line[]): void {
  const write = (prose: Prose, { start, end }: Range) => prose.copy(start, end);
  const names = header ? cellsOf(text, header) : [];
  const columns = names.map((cell) => (cell ? write(new Prose(text), cell).text : ''));
  const parent = outline.leadIn();
  for (const row of rows) outline.row(row, columns, cellsOf(text, row), write, parent);
}

/** Text with no markup: paragraphs, lists and titles, told apart by their layout. */
export function readPlain(source: Source): Block[] {
  const { text } = source;
  const outline = new Outline(text);
  const titleOf = (line: Line, skip = 0) => new Prose(text).copy(line.start + skip, line.end).text;
  let items: { indent: number; block: Block }[] = [];
  let leadIn: Block | undefined;

  const addItem = (marker: RegExpExecArray, start: number, end: number) => {
    const indent = marker[1]?.replace('\ufeff', '').length ?? 0;
    if (items.length === 0) leadIn = outline.leadIn();
    items = items.filter((item) => item.indent < indent);
    if (items.length >= LIMITS.nesting) throw tooDeep(source);
    const parent = items.at(-1)?.block ?? leadIn;
    const block = outline.add('item', { start: start + marker[0].length, end }, { parent });
    items.push({ indent, block });
  };

  const paragraphs = paragraphsOf(text);
  for (const [index, lines] of paragraphs.entries()) {
    if (lines.length > 2 && DELIMITER_ROW.test(lines[1]?.text ?? '') && lines.every(isRow)) {
      items = [];
      addTable(outline, text, lines);
      continue;
    }
    let open: { start: number; end: number; marker: RegExpExecArray | null } | undefined;
    const close = () => {
      if (open?.marker) addItem(open.marker, open.start, open.end);
      else if (open) {
        items = [];
        outline.add('sentence', open);
      }
      open = undefined;
    };
    for (const [at, line] of lines.entries()) {
      const [before, after] = [lines[at - 1]?.text.trimEnd() ?? '', lines[at + 1]?.text ?? ''];
      const hashes = HASHED.exec(line.text);
      const underlined =
        at === 0 && RULE.test(after) && line.text.length < 80 && !CLOSED.test(line.text.trim());
      const marker = MARKER.exec(line.text);
      if (RULE.test(line.text)) close();
      else if (hashes || underlined || (at === 0 && isHeading(lines, paragraphs[index + 1]))) {
        close();
        items = [];
        outline.heading(hashes?.[1]?.length ?? 1, titleOf(line, hashes?.[0].length));
      } else if (marker && (!open || open.marker || CLOSED.test(before) || MARKER.test(after))) {
        close();
        open = { start: line.start, end: line.end, marker };
      } else if (
        open &&
        !(open.marker && /^\p{Lu}/u.test(line.text) && (before.length < 50 || CLOSED.test(before)))
      ) {
        open.end = line.end;
      } else {
        close();
        open = { start: line.start, end: line.end, marker: null };
      }
    }
    close();
  }
  return outline.blocks;
}
