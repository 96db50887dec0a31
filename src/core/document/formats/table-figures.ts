// Whether a table writes 1,234.50 or 1.234,50.
import type { Range } from '../../record/range';
import { AMOUNT } from './table-cells';

export type Mark = '.' | ',';

interface Figure {
  cell: Range;
  before: string;
  figure: string;
  after: string;
}

type Column = readonly Figure[];

const STYLES: Record<Mark, RegExp> = {
  ',': /^(?:[1-9]\d{0,2}(?:[.\s]\d{3})+|\d+)(?:,\d+)?$/,
  '.': /^(?:[1-9]\d{0,2}(?:[,'’\s]\d{3})+|\d+)(?:\.\d+)?$/,
};
/** "1,234" and "1.234" are a thousand times larger in one style than in the other. */
const EITHER = /^[1-9]\d{0,2}[.,]\d{3}$/;
const BEYOND_DOUBT = /^\d{1,3}(?:\.\d{3})+,\d+$/;
const ADDRESS = /^\d+(?:\.\d+){3}$/;
const DATE = /^\d\d?\.\d\d?\.\d{2,4}$/;

/** For each column, the cells whose figure has a mark in it. */
export function figuresOf(
  text: string,
  rows: readonly { cells: readonly (Range | undefined)[] }[],
): Column[] {
  const columns: Figure[][] = [];
  for (const { cells } of rows) {
    for (const [at, cell] of cells.entries()) {
      const written = cell ? text.slice(cell.start, cell.end).replaceAll('*', '') : '';
      const { before = '', figure = '', after = '' } = AMOUNT.exec(written)?.groups ?? {};
      if (cell && /\D/.test(figure) && !DATE.test(figure))
        (columns[at] ??= []).push({ cell, before, figure, after });
    }
  }
  return columns.filter(Boolean);
}

/** Undefined where the figures suit both styles, and null where they are no numbers in either. */
function markOf(column: Column): Mark | null | undefined {
  const telling = column.filter(({ figure }) => /[.,]/.test(figure) && !EITHER.test(figure));
  if (telling.length === 0) return undefined;
  const suits = (mark: Mark) =>
    telling.every(({ figure }) => STYLES[mark].test(figure) && !ADDRESS.test(figure));
  return (['.', ','] as const).find(suits) ?? null;
}

/** The decimal mark on which all the columns that show one agree. */
export function sharedMark(columns: readonly Column[]): Mark | undefined {
  const marks = new Set(columns.flatMap((column) => markOf(column) ?? []));
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** A figure that may be read in two ways, and that neither its column nor its table settles. */
export function unsettled(columns: readonly Column[]): Figure | undefined {
  if (sharedMark(columns)) return undefined;
  return columns
    .flatMap((column) => (markOf(column) === undefined ? column : []))
    .find(({ figure }) => EITHER.test(figure));
}

/** The cells that hold a figure such as 1.234,50, each with its text in the style of 1,234.50. */
export function respelled(columns: readonly Column[], usual?: Mark): Map<Range, string> {
  const shared = sharedMark(columns) ?? usual;
  const swapped = (figure: string) => figure.replace(/\D/g, (mark) => (mark === ',' ? '.' : ','));
  const withCommas = (column: Column) => {
    const own = markOf(column);
    const style = (own === undefined ? shared : own) === ',' ? STYLES[','] : BEYOND_DOUBT;
    return column.filter(({ figure }) => style.test(figure));
  };
  return new Map(
    columns
      .flatMap(withCommas)
      .map(({ cell, before, figure, after }) => [cell, before + swapped(figure) + after]),
  );
}
