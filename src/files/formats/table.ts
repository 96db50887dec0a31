import { refuseLongText } from '../size';

export interface Cell {
  /** Markdown, on one line. */
  text: string;
  isHeader: boolean;
  /** How many it spans; NaN where it does not say. */
  columns: number;
  rows: number;
}

const WIDEST_SPAN = 50;

/** A merged cell is repeated down its rows, so that each row stands alone as a fact. */
function gridOf(rows: readonly Cell[][]): string[][] {
  const hanging: { text: string; until: number }[] = [];
  let size = 0;
  return rows.map((cells, at) => {
    const line: string[] = [];
    const fill = () => {
      for (let above; (above = hanging[line.length]) && above.until > at;) line.push(above.text);
    };
    for (const { text, isHeader, columns, rows: height } of cells) {
      fill();
      for (let span = 0; span < Math.min(Math.max(columns || 1, 1), WIDEST_SPAN); span++) {
        const shown = span === 0 || isHeader ? text : '';
        hanging[line.length] = { text: shown, until: at + (height || 1) };
        line.push(shown);
      }
    }
    fill();
    // Repeats can make a small table a vast text.
    for (const text of line) refuseLongText((size += text.length + 1));
    return line;
  });
}

/** The first row names the columns, unless the table has its headers down the side. */
export function tableRows(all: readonly Cell[][]): string[] {
  const filled = all.findIndex((cells) => cells.length > 1 && cells.some(({ text }) => text));
  const titles = all.slice(0, filled < 0 ? undefined : filled).flat();
  const rows = filled < 0 ? [] : all.slice(filled);
  const grid = gridOf(rows);
  const width = grid.reduce((most, line) => Math.max(most, line.length), 0);

  const headed = rows.findIndex((cells) => cells.some(({ isHeader, text }) => text && !isHeader));
  const sideways = headed === 0 && rows[0]?.[0]?.isHeader && rows[0][0].text;
  const headers = sideways ? 0 : Math.max(headed, 1);
  const columns = Array.from({ length: width }, (_, column) =>
    [...new Set(grid.slice(0, headers).map((line) => line[column] ?? ''))].join(' ').trim(),
  );
  const body = grid.slice(headers).filter((line) => line.some(Boolean));
  const lines = [columns, columns.map(() => '---'), ...body].map(
    (line) => `| ${line.join(' | ')} |`,
  );
  return [...titles.map(({ text }) => text), width > 0 ? lines.join('\n') : ''].filter(Boolean);
}
