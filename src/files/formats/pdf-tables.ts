// Gives a table's rows their column names, where its layout leaves no doubt about them.
import { LIST_MARK, type Line, type Piece } from './pdf-lines';

type Column = Pick<Piece, 'left' | 'right'>;

/** In letter heights. */
const WIDEST_ROW_STEP = 4;
const WIDEST_WRAP = 1.6;
const FEWEST_ROWS = 2;
const NUMBER = /^[^\p{L}\d]{0,2}\d[^\p{L}]*$/u;

/** The column of each piece, or nothing if one lies across columns or between them. */
function placesOf({ pieces }: Line, columns: readonly Column[]): number[] | undefined {
  const places = pieces.map(({ left, right }, at) => {
    const under = (column: Column) => left < column.right && right > column.left;
    const first = columns.findIndex(under);
    if (first < 0) return pieces.length === columns.length ? at : -1;
    return first === columns.findLastIndex(under) ? first : -1;
  });
  return places.every((place, at) => place > (places[at - 1] ?? -1)) ? places : undefined;
}

/** A file draws a table cell by cell, so a row ends when the first column is drawn again. */
function rowsUnder(header: Line, lines: readonly Line[], from: number) {
  const columns: Column[] = header.pieces.map(({ left, right }) => ({ left, right }));
  const rows: { cells: string[]; end: number }[] = [];
  let [above, lastPlace] = [header, columns.length];
  for (let at = from, line; (line = lines[at]); at++) {
    const places = placesOf(line, columns);
    const [first] = places ?? [];
    const step = (above.y - line.y) / line.size;
    if (!places || first === undefined || step > WIDEST_ROW_STEP) break;
    if (first < lastPlace && (first > 0 || step < 0)) break;
    if (first === lastPlace && (step < 0 || step > WIDEST_WRAP)) break;
    if (first < lastPlace) rows.push({ cells: columns.map(() => ''), end: at });
    const row = rows.at(-1);
    if (!row) break;
    for (const [index, { text, left, right }] of line.pieces.entries()) {
      lastPlace = places[index] ?? 0;
      const [column = { left, right }, cell] = [columns[lastPlace], row.cells[lastPlace] ?? ''];
      columns[lastPlace] = {
        left: Math.min(column.left, left),
        right: Math.max(column.right, right),
      };
      row.cells[lastPlace] = `${cell}${cell && !cell.endsWith('-') ? ' ' : ''}${text.trim()}`;
    }
    row.end = at + 1;
    above = line;
  }
  const lone = rows.findIndex(({ cells }) => cells.filter(Boolean).length < 2);
  return lone < 0 ? rows : rows.slice(0, lone);
}

const isListItem = ({ pieces }: Line) =>
  pieces.length === 2 && LIST_MARK.test(pieces[0]?.text ?? '');

/** A header has a font of its own, or words over a column of numbers. */
function isHeader(line: Line, next: Line, rows: readonly string[][]): boolean {
  const { pieces } = line;
  const [first] = pieces;
  const inOwnFont =
    pieces.every(({ font }) => font === first?.font) && next.pieces.at(-1)?.font !== first?.font;
  const overNumbers =
    pieces.length > 2 &&
    pieces.every(({ text }) => /^\D*$/.test(text)) &&
    pieces.some((_, at) => rows.every((cells) => NUMBER.test(cells[at] ?? '')));
  return (inOwnFont && !isListItem(line)) || overNumbers;
}

const written = (cells: readonly string[]) =>
  `| ${cells.map((cell) => cell.trim().replaceAll('|', '\\|')).join(' | ')} |`;

/** With no header, its cells are still kept apart, however narrow the gaps. */
function asRow(line: Line): Line {
  if (line.pieces.length < 2 || isListItem(line)) return line;
  return { ...line, text: line.pieces.map(({ text }) => text).join(' | '), hasCells: true };
}

/** A page's lines, with each table as one line that holds it in Markdown's form. */
export function withTables(lines: readonly Line[]): Line[] {
  const result: Line[] = [];
  for (let at = 0, line; (line = lines[at]);) {
    const next = lines[at + 1];
    const rows = line.pieces.length > 1 ? rowsUnder(line, lines, at + 1) : [];
    const body = rows.map(({ cells }) => cells);
    const isTable = rows.length >= FEWEST_ROWS;
    const end = (isTable && rows.at(-1)?.end) || at + 1;
    if (next && isTable && isHeader(line, next, body)) {
      const names = line.pieces.map(({ text }) => text);
      const text = [names, names.map(() => '---'), ...body].map(written).join('\n');
      result.push({ ...line, text, hasCells: true });
    } else {
      for (const row of lines.slice(at, end)) result.push(isTable ? asRow(row) : row);
    }
    at = end;
  }
  return result;
}
