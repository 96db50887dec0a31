import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import type { Range, Source } from '../../inspection/record';
import { linesOf, malformed, Outline, trimmed, type Block } from './blocks';
import { Prose } from './prose';

interface Row extends Range {
  cells: (Range | undefined)[];
}

const SAMPLE = 20_000;

/** The separator that the most lines have the same number of. A title or a decimal comma has not. */
function delimiterOf({ name, text }: Source): string {
  if (/\.tsv$/i.test(name)) return '\t';
  const lines = linesOf(text.slice(0, SAMPLE).replace(/"[^"]*"/g, '')).slice(0, 50);
  const agreement = (delimiter: string) => {
    const widths = lines.map((line) => line.text.split(delimiter).length).filter((n) => n > 1);
    return Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
  };
  return [',', ';', '\t', '|'].reduce((best, next) =>
    agreement(next) > agreement(best) ? next : best,
  );
}

function recordsOf(source: Source, start: number, delimiter: string): string[][] {
  try {
    const record_delimiter = ['\r\n', '\n', '\r'];
    const options = { delimiter, record_delimiter, relax_quotes: true, relax_column_count: true };
    return parse(source.text.slice(start), options);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw malformed(source, 'CSV', source.text.lastIndexOf('"'), 'a quote is never closed');
  }
}

/** The parser gives no offsets, so each value is found again where it must be. */
function rowsOf(source: Source): Row[] {
  const { text } = source;
  const delimiter = delimiterOf(source);
  let cursor = text.startsWith('\ufeff') ? 1 : 0;
  return recordsOf(source, cursor, delimiter).map((values) => {
    const start = cursor;
    const cells = values.map((value) => {
      const quoted = `"${value.replaceAll('"', '""')}"`;
      const margin = text.startsWith(quoted, cursor) ? 1 : 0;
      const end = cursor + (margin ? quoted : value).length;
      const cell = trimmed(text, { start: cursor + margin, end: end - margin });
      if (![delimiter, '\r', '\n', ''].includes(text.charAt(end))) {
        throw malformed(source, 'CSV', cursor, 'text follows a closing quote');
      }
      cursor = end + 1;
      return cell.end > cell.start ? cell : undefined;
    });
    const end = cursor - 1;
    if (text.startsWith('\r\n', end)) cursor++;
    return { start, end, cells };
  });
}

const filled = (row: Row) => row.cells.filter(Boolean).length;

export function readCsv(source: Source): Block[] {
  const { text } = source;
  const write = (prose: Prose, { start, end }: Range) => {
    let cursor = start;
    for (const { index } of text.slice(start, end).matchAll(/""/g)) {
      prose.copy(cursor, start + index + 1);
      cursor = start + index + 2;
    }
    return prose.copy(cursor, end);
  };
  const textsOf = (row?: Row) =>
    row?.cells.map((cell) => (cell ? write(new Prose(text), cell).text : '')) ?? [];
  const rows = rowsOf(source).filter((row) => filled(row) > 0);
  // Lines above the header fill fewer than half of the columns.
  const width = Math.max(0, ...rows.slice(0, 20).map(filled));
  const header = Math.max(
    0,
    rows.findIndex((row) => filled(row) * 2 > width),
  );
  const outline = new Outline(text);
  for (const [level, row] of rows.slice(0, header).entries()) {
    outline.heading(level, textsOf(row).filter(Boolean).join(', '));
  }
  const body = rows.slice(header + 1);
  const columns = body.length > 0 ? textsOf(rows[header]) : [];
  for (const row of body.length > 0 ? body : rows.slice(header))
    outline.row(row, columns, row.cells, write);
  return outline.blocks;
}
