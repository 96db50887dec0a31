// Adds a table's rows to an outline, whatever format they came in.
import type { Range } from '../../record/range';
import type { Block, Outline } from '../blocks';
import { Prose } from '../prose';
import { figuresOf, type Mark, respelled } from './table-figures';

export interface TableRow extends Range {
  cells: (Range | undefined)[];
}

interface Table {
  columns: readonly string[];
  rows: readonly TableRow[];
  /** The decimal mark of the rest of the file. */
  usual?: Mark;
}

type Write = (prose: Prose, cell: Range) => unknown;

/** Two columns with no names are keys and their values. `write` appends a cell's text. */
export function addRows(
  outline: Outline,
  text: string,
  { columns, rows, usual }: Table,
  write: Write,
  parent?: Block,
): void {
  const figures = respelled(figuresOf(text, rows), usual);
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
