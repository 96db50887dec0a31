// Adds a table's rows to an outline, whatever format they came in.
import type { Range } from '../../record/range';
import type { Block, Outline } from '../blocks';
import { Prose } from '../prose';
import { AMOUNT } from './table-cells';

export interface TableRow extends Range {
  cells: (Range | undefined)[];
}

type Write = (prose: Prose, cell: Range) => unknown;

const COMMA_FIGURE = /^(?:\d{1,3}(?:[.\s]\d{3})+|\d+)(?:,\d+)?$/;
/** "1,234" and "1.234" suit either style, so they show nothing. */
const EITHER = /^(?:\d+|[1-9]\d{0,2}[.,]\d{3}|[\d\s]+)$/;
const BEYOND_DOUBT = /^\d{1,3}(?:\.\d{3})+,\d+$/;
const ADDRESS = /^\d+(?:\.\d+){3}$/;

/** Whether some figures have a decimal comma. Undefined where they do not show it. */
function hasDecimalComma(figures: readonly string[]): boolean | undefined {
  const telling = figures.filter((figure) => !EITHER.test(figure));
  if (telling.length === 0) return undefined;
  return telling.every((figure) => COMMA_FIGURE.test(figure) && !ADDRESS.test(figure));
}

/** The cells that hold a figure such as 1.234,50, each with its text in the style of 1,234.50. */
function respelled(text: string, rows: readonly TableRow[]): Map<Range, string> {
  const columns: { cell: Range; before: string; figure: string; after: string }[][] = [];
  for (const { cells } of rows) {
    for (const [at, cell] of cells.entries()) {
      const written = cell ? text.slice(cell.start, cell.end).replaceAll('*', '') : '';
      const { before = '', figure = '', after = '' } = AMOUNT.exec(written)?.groups ?? {};
      const isDate = /^\d\d?\.\d\d?\.\d{2,4}$/.test(figure);
      if (cell && /\D/.test(figure) && !isDate)
        (columns[at] ??= []).push({ cell, before, figure, after });
    }
  }
  const styles = columns.map((column) => hasDecimalComma(column.map(({ figure }) => figure)));
  const usual = styles.includes(true) && !styles.includes(false);
  const swapped = (figure: string) => figure.replace(/\D/g, (mark) => (mark === ',' ? '.' : ','));
  return new Map(
    columns
      .flatMap((column, at) =>
        column.filter(({ figure }) => (styles[at] ?? usual) || BEYOND_DOUBT.test(figure)),
      )
      .map(({ cell, before, figure, after }) => [cell, before + swapped(figure) + after]),
  );
}

/** Two columns with no names are keys and their values. `write` appends a cell's text. */
export function addRows(
  outline: Outline,
  text: string,
  { columns, rows }: { columns: readonly string[]; rows: readonly TableRow[] },
  write: Write,
  parent?: Block,
): void {
  const figures = respelled(text, rows);
  const writeCell = (prose: Prose, cell: Range) => {
    const figure = figures.get(cell);
    return figure ? prose.put(figure, cell.start, cell.end) : write(prose, cell);
  };
  const arePairs =
    !columns.some(Boolean) && rows.every(({ cells }) => !cells.slice(2).some(Boolean));
  for (const row of rows) {
    const [key, value] = row.cells;
    if (!arePairs || !key || !value) {
      outline.row(row, columns, row.cells, writeCell, parent);
      continue;
    }
    const prose = new Prose(text);
    writeCell(prose, key);
    writeCell(prose.put(/[:：?]$/.test(prose.text) ? ' ' : ': ', key.end, value.start), value);
    outline.add('row', row, { prose, parent });
  }
}
