// A PDF has no cells, only placed words. This sorts them into rows and columns, blanks and all.
import { isValue, kindOf } from '../../core/document/formats/table-cells';
import type { Line, Piece } from './pdf-lines';

export type Column = Pick<Piece, 'left' | 'right'>;

export interface Grid {
  columns: Column[];
  /** Each with its cells, whose lines are still apart, its first line, and the place of the line after its last. */
  rows: { cells: string[]; line: Line; end: number }[];
}

/** In letter heights. */
const WIDEST_ROW_STEP = 4;
const WIDEST_WRAP = 1.6;
const LEAST_ROW_STEP = 0.9;
const LOOKAHEAD = 30;

export const overlap = (a: Column, b: Column): boolean => a.left < b.right && a.right > b.left;
const holdsValue = (text = '') => isValue(kindOf(text.trim()));

/** The column of each piece, or nothing if one lies across columns or two lie in one. */
function placesOf({ pieces }: Line, columns: readonly Column[]): number[] | undefined {
  const places = pieces.map((piece, at) => {
    const first = columns.findIndex((column) => overlap(piece, column));
    if (first >= 0)
      return first === columns.findLastIndex((column) => overlap(piece, column)) ? first : -1;
    if (pieces.length === columns.length) return at;
    // Between two columns, a figure is set to the right of its own, and words to the left.
    const before = columns.findLastIndex(({ right }) => right <= piece.left);
    if (holdsValue(piece.text)) return before;
    return pieces.length > 1 && before + 1 < columns.length ? before + 1 : -1;
  });
  return places.every((place, at) => place > (places[at - 1] ?? -1)) ? places : undefined;
}

function widen(columns: Column[], { pieces }: Line, places: readonly number[]): void {
  for (const [at, { left, right }] of pieces.entries()) {
    const column = columns[places[at] ?? 0];
    if (column)
      Object.assign(column, {
        left: Math.min(column.left, left),
        right: Math.max(column.right, right),
      });
  }
}

/** Rows with no blank show where the columns lie, better than a header does. */
function learn(columns: Column[], lines: readonly Line[]): void {
  for (const [at, line] of lines.entries()) {
    const places = placesOf(line, columns);
    if (!places || (lines[at - 1]?.y ?? line.y) - line.y > WIDEST_ROW_STEP * line.size) return;
    if (places.length === columns.length) widen(columns, line, places);
  }
}

/** A header's corner may be empty, and a header that wraps is drawn a few cells at a time. */
function grow({ columns, rows }: Grid, ahead: readonly Line[], step: number): void {
  const pieces = ahead[0]?.pieces ?? [];
  const [[first], [corner]] = [pieces, columns];
  if (!first || !corner) return;
  const isWider = ({ pieces: [own, next], pieces: { length } }: Line) =>
    own && next && own.right < corner.left && (overlap(next, corner) || length > columns.length);
  if (step > 0 && pieces.length > 1 && first.right < corner.left && ahead.some(isWider)) {
    columns.unshift({ left: first.left, right: first.right });
    for (const { cells } of rows) cells.unshift('');
  } else if (rows.length === 1 && step < 0 && first.left > (columns.at(-1)?.right ?? 0)) {
    columns.push(...pieces.map(({ left, right }) => ({ left, right })));
  }
}

/** The table whose first line is at `from`, in the columns of that line unless `known` gives them. */
export function gridAt(lines: readonly Line[], from: number, known?: readonly Column[]): Grid {
  const columns = (known ?? lines[from]?.pieces ?? []).map(({ left, right }) => ({ left, right }));
  const grid: Grid = { columns, rows: [] };
  const { rows } = grid;
  let lastPlace = Infinity;
  for (let at = from, line; (line = lines[at]); at++) {
    const row = rows.at(-1);
    const step = row ? ((lines[at - 1]?.y ?? 0) - line.y) / line.size : 1;
    const isHigher = row && line.y - row.line.y > WIDEST_ROW_STEP * line.size;
    if (step > WIDEST_ROW_STEP || isHigher || (row && line.size > 1.15 * row.line.size)) break;
    const ahead = rows.length === 1 ? lines.slice(at, at + LOOKAHEAD) : [];
    grow(grid, ahead, step);
    if (step > 0 && line.pieces.length > 1) learn(columns, ahead);
    const places = placesOf(line, columns);
    const [first] = places ?? [];
    if (!places || first === undefined || (first <= lastPlace && step < 0)) break;

    // A file draws a table cell by cell, so a lower line that is no wrapped cell starts a row.
    const hasFigure = line.pieces.some(
      ({ text }, index) => holdsValue(text) && holdsValue(row?.cells[places[index] ?? 0]),
    );
    const wraps =
      step <= WIDEST_WRAP &&
      !hasFigure &&
      (first > 0 || lastPlace === 0) &&
      !(first === 0 && places.length > 1 && step > 1.35);
    const goesOn = first > lastPlace ? step < LEAST_ROW_STEP : wraps;
    const cells = row && goesOn ? row.cells : [];
    if (row && goesOn) row.end = at + 1;
    else rows.push({ cells, line, end: at + 1 });
    for (const [index, { text }] of line.pieces.entries()) {
      lastPlace = places[index] ?? 0;
      const cell = cells[lastPlace] ?? '';
      cells[lastPlace] = `${cell && `${cell}\n`}${text.trim()}`;
    }
    widen(columns, line, places);
  }
  rows.length = rows.findLastIndex(({ cells }) => cells.filter(Boolean).length > 1) + 1;
  for (const row of rows) row.cells = Array.from(columns, (_, at) => row.cells[at] ?? '');
  return grid;
}
