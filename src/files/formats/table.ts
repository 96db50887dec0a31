// Tables as Markdown, under the headers that their files mark or that their cells show.
import { kindOf } from '../../core/document/formats/table-cells';
import { shapeTables } from '../../core/document/formats/table-shape';
import { refuseLongText } from '../size';
import { escapeText } from './markdown-text';

export interface Cell {
  /** Plain, on one line. */
  text: string;
  /** The file calls it a header, or sets all of it in bold. */
  isHeader: boolean;
  isBold: boolean;
  /** How many it spans; NaN where it does not say. */
  columns: number;
  rows: number;
}

const WIDEST_SPAN = 50;

/** A merged cell is repeated down its rows, so that each row stands alone as a fact. */
function gridOf(rows: readonly Cell[][], headers = 0): string[][] {
  const hanging: { text: string; until: number }[] = [];
  let size = 0;
  return rows.flatMap((cells, at) => {
    const line: string[] = [];
    const fill = () => {
      for (let above; (above = hanging[line.length]) && above.until > at;) line.push(above.text);
    };
    for (const { text, columns, rows: height } of cells) {
      fill();
      for (let span = 0; span < Math.min(Math.max(columns || 1, 1), WIDEST_SPAN); span++) {
        const shown = span === 0 || at < headers ? text : '';
        hanging[line.length] = { text: shown, until: at + (height || 1) };
        line.push(shown);
      }
    }
    fill();
    // Repeats can make a small table a vast text.
    for (const text of line) refuseLongText((size += text.length + 1));
    // One cell across the table is a title, which a gap above it shows.
    const isTitle = at >= headers && cells.length === 1 && (cells[0]?.columns ?? 0) > 1;
    return isTitle ? [[], line] : [line];
  });
}

/** How many rows are marked as the header: none where the marks run down the side. */
function markedRows(rows: readonly Cell[][]): number | undefined {
  for (const mark of ['isHeader', 'isBold'] as const) {
    // A title across the table, or a total in bold, may come straight after the header.
    const isData = (cells: Cell[]) =>
      cells.length === 1 ||
      (mark === 'isBold' && cells.some(({ text }) => kindOf(text) === 'number'));
    const count = rows.findIndex(
      (cells, at) => (at > 0 && isData(cells)) || cells.some((cell) => cell.text && !cell[mark]),
    );
    if (count > 0) return count;
    const [key, ...values] = rows[0] ?? [];
    if (count === 0 && key?.text && key[mark] && (mark === 'isHeader' || values.length === 1))
      return 0;
  }
  return undefined;
}

/** A form may set several keys and values in each row, and mark only the keys. */
function asPairs(rows: readonly Cell[][]): Cell[][] | undefined {
  const isKey = ({ text, isHeader, isBold }: Cell) =>
    text !== '' && (isHeader || isBold || text.endsWith(':'));
  const isPaired = (cells: Cell[]) =>
    cells.length % 2 === 0 &&
    cells.every(
      (cell, at) =>
        (at % 2 ? !isKey(cell) : isKey(cell) || (at > 0 && !cell.text)) && !(cell.rows > 1),
    );
  if (!rows.every(isPaired)) return undefined;
  const cells = rows.flat().map((cell) => ({ ...cell, columns: 1 }));
  return cells.flatMap((cell, at) => (at % 2 ? [] : [cells.slice(at, at + 2)]));
}

const written = (cells: readonly string[]) => `| ${cells.join(' | ')} |`;

/** Titles become headings under `level`, or, where that is not given, lines of their own. */
export function gridToMarkdown(
  grid: readonly string[][],
  { headers, level }: { headers?: number; level?: number } = {},
): string[] {
  let size = 0;
  return shapeTables(grid, headers).flatMap((part) => {
    const width = part.right - part.left;
    refuseLongText((size += width * part.rows.length));
    const line = (cells: readonly string[] = [], from = 0) =>
      Array.from({ length: width }, (_, at) => escapeText(cells[from + at] ?? ''));
    const rows = part.rows.map((at) => line(grid[at], part.left));
    const words = rows.length === 1 ? (rows[0]?.filter(Boolean) ?? []) : [];
    if (part.level && level) return `${'#'.repeat(Math.min(6, level + part.level))} ${words[0]}`;
    if (words.length === 1 && part.columns.length === 0) return words;
    const names = line(part.columns);
    return [names, names.map(() => '---'), ...rows].map(written).join('\n');
  });
}

export function tableRows(all: readonly Cell[][]): string[] {
  const filled = all.findIndex((cells) => cells.length > 1 && cells.some(({ text }) => text));
  const titles = all.slice(0, filled < 0 ? undefined : filled).flat();
  const rows = filled < 0 ? [] : all.slice(filled);
  const pairs = asPairs(rows);
  const headers = pairs ? 0 : markedRows(rows);
  return [
    ...titles.map(({ text }) => escapeText(text)).filter(Boolean),
    ...gridToMarkdown(gridOf(pairs ?? rows, headers), { headers }),
  ];
}
