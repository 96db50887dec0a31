import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import type { Source } from '../../record/record';
import type { Range } from '../../record/range';
import { linesOf, malformed, Outline, trimmed, type Block } from '../blocks';
import { Prose } from '../prose';

interface Row extends Range {
  cells: (Range | undefined)[];
}

const SAMPLE = 20_000;
/** A chat's code fence, and Excel's hint at the separator. */
const WRAPPING = /^(?:```\w*|sep=.)\s*$/;
/** A year may name a column, but another number or a full date is data. */
const DATUM = /^(?!(?:19|20)\d\d$)[-+$€£]?\d[\d.,]*%?$|^\d{4}-\d\d-\d\d/;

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

/** The same for two numbers, or for two dates. */
const likeness = (cell = '') => cell.replace(/[\d.,]+/g, '0');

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
  const rows = rowsOf(source).filter(
    (row) => filled(row) > 0 && !WRAPPING.test(text.slice(row.start, row.end)),
  );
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
  const [first, second] = [textsOf(rows[header]), textsOf(rows[header + 1])];
  const isData = (cell: string, at: number) =>
    DATUM.test(cell) && likeness(cell) === likeness(second[at]);
  const columns = second.length > 0 && !first.some(isData) ? first : [];
  for (const row of rows.slice(header + Number(columns.length > 0)))
    outline.row(row, columns, row.cells, write);
  return outline.blocks;
}
