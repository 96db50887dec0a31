// Finds a page's tables, and writes each as one line that holds it in Markdown's form.
import { contrast, continuesHeader } from '../../core/document/formats/table-header';
import { shapeTables, type TablePart } from '../../core/document/formats/table-shape';
import { type Column, type Grid, gridAt, overlap } from './pdf-grid';
import { LIST_MARK, type Line } from './pdf-lines';

interface Table {
  cells: string[][];
  parts: TablePart[];
  columns: Column[];
  /** The place of the line after it. */
  end: number;
  /** The line before it is a part of its header. */
  isGrouped?: boolean;
}

/** In letter heights. */
const WIDEST_HEADER_STEP = 4.5;
/** Between the rows, against the usual distance. */
const GAP = 1.6;

const isListItem = ({ pieces }: Line) =>
  pieces.length === 2 && LIST_MARK.test(pieces[0]?.text ?? '');
const distance = (a: Column, b: Column) => Math.abs(a.left + a.right - b.left - b.right) / 2;

/** Without the outer columns that would put a name off the middle of the rest. */
function centredUnder(name: Column, columns: readonly Column[]): readonly Column[] {
  const offset = (some: readonly Column[]) =>
    distance(name, { left: some[0]?.left ?? NaN, right: some.at(-1)?.right ?? NaN });
  const fewer = [columns.slice(1), columns.slice(0, -1)].find(
    (some) => some.length > 1 && offset(some) < offset(columns),
  );
  return fewer ? centredUnder(name, fewer) : columns;
}

function hasOwnFont({ rows: [first, second] }: Grid): boolean {
  const fonts = new Set(first?.line.pieces.map(({ font }) => font));
  return fonts.size === 1 && !fonts.has(second?.line.pieces.at(-1)?.font ?? '');
}

/** Names that each stand over several columns, at the left of them or in the middle. */
function groupsOver({ columns, rows }: Grid, line: Line | undefined): string[] | undefined {
  const [header, ...body] = rows.map(({ cells }) => cells);
  const step = line && (line.y - (rows[0]?.line.y ?? 0)) / line.size;
  if (!header || !step || step < 0 || step > WIDEST_HEADER_STEP || isListItem(line))
    return undefined;
  const [corner = line, second = line] = columns;
  const own = line.pieces.find((piece) => overlap(piece, corner));
  const groups = line.pieces.filter((piece) => piece !== own);
  if (groups.length === 0 || (own && own.right > second.left)) return undefined;
  const isAtLeft = groups.every(({ left }) => columns.some((one) => Math.abs(one.left - left) < 2));
  const row = columns.map((_, at) => (at === 0 && own ? own.text.trim() : ''));
  for (const group of groups) {
    const nearest = (column: Column) =>
      isAtLeft
        ? groups.findLast(({ left }) => left < column.right)
        : groups.toSorted((a, b) => distance(a, column) - distance(b, column))[0];
    const near = columns.slice(1).filter((column) => nearest(column) === group);
    for (const column of isAtLeft ? near : centredUnder(group, near))
      row[columns.indexOf(column)] = group.text.trim();
  }
  return groups.length < row.slice(1).filter(Boolean).length && continuesHeader(row, header, body)
    ? row
    : undefined;
}

/** With an empty row wherever the page leaves a gap. */
function cellsOf({ rows }: Grid, lines: readonly Line[]): string[][] {
  const steps = rows
    .slice(1)
    .map(({ line }, at) => (lines[(rows[at]?.end ?? 0) - 1]?.y ?? 0) - line.y);
  const usual = steps.toSorted((a, b) => a - b)[steps.length >> 1] ?? 0;
  return rows.flatMap(({ cells }, at) =>
    (steps[at - 1] ?? 0) > GAP * usual ? [[], cells] : [cells],
  );
}

function tableAt(lines: readonly Line[], at: number, above: Line | undefined): Table | undefined {
  const grid = gridAt(lines, at);
  const { columns, rows } = grid;
  const full = rows.map(({ cells }) => cells).filter((cells) => cells.filter(Boolean).length > 1);
  const [first = [], ...body] = full;
  const { unlike, like } = contrast(first, body);
  const isClear = columns.length > 2 && body.length === 1 && unlike > 0 && like === 0;
  if ((body.length < 2 && !isClear) || full.length < rows.length / 2) return undefined;
  const groups = groupsOver(grid, above);
  const cells = cellsOf(grid, lines);
  if (groups) cells[0] = groups.map((group, index) => `${group} ${first[index] ?? ''}`.trim());
  const parts = shapeTables(cells, groups || hasOwnFont(grid) ? 1 : undefined);
  return { cells, parts, columns, end: rows.at(-1)?.end ?? at, isGrouped: groups !== undefined };
}

const namesOf = (table?: Table) => table?.parts.at(-1)?.columns ?? [];

/** The rest of a table from the page before, whose header is not printed again. */
function restOf(before: Table, lines: readonly Line[], at: number): Table | undefined {
  const grid = gridAt(lines, at, before.columns);
  const end = grid.rows.at(-1)?.end;
  const cells = [namesOf(before), ...cellsOf(grid, lines)];
  return end ? { cells, parts: shapeTables(cells, 1), columns: grid.columns, end } : undefined;
}

type Joiner = (line: string, next: string) => string;

function written({ cells, parts }: Table, unwrapped: Joiner): string {
  const flowed = (cell = '') =>
    cell
      .split('\n')
      .map((line, at, all) => (all[at + 1] ? unwrapped(line, all[at + 1] ?? '') : line))
      .join('');
  const blocks = parts.map(({ columns, rows, left, right }) => {
    const body = rows.map((at) => cells[at]?.slice(left, right).map(flowed) ?? []);
    if (columns.length === 0 && body.flat().filter(Boolean).length === 1)
      return body.flat().join('');
    const names = Array.from({ length: right - left }, (_, at) => flowed(columns[at]));
    const line = (row: string[]) =>
      `| ${row.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
    return [names, names.map(() => '---'), ...body].map(line).join('\n');
  });
  return blocks.join('\n\n');
}

export function withTables(pages: readonly Line[][], unwrapped: Joiner): Line[][] {
  let open: Table | undefined;
  return pages.map((lines) => {
    const result: Line[] = [];
    const before = namesOf(open).length === open?.columns.length ? open : undefined;
    for (let at = 0, line; (line = lines[at]);) {
      const isRow = line.pieces.length > 1 && !isListItem(line);
      const above = result.at(-1) === lines[at - 1] ? result.at(-1) : undefined;
      open = isRow ? tableAt(lines, at, above) : undefined;
      // A running head may stand above it.
      if (isRow && before && at < 2 && !open?.parts[0]?.columns.length)
        open = restOf(before, lines, at) ?? open;
      if (open?.isGrouped) result.pop();
      result.push(open ? { ...line, text: written(open, unwrapped), hasCells: true } : line);
      at = open?.end ?? at + 1;
    }
    return result;
  });
}
