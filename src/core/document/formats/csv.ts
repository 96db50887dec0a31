import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { InputError } from '../../errors';
import type { Source } from '../../record/record';
import type { Range } from '../../record/range';
import { linesOf, malformed, Outline, trimmed, type Block } from '../blocks';
import { asRead, Prose } from '../prose';
import { figuresOf, sharedMark, unsettled } from './table-figures';
import { addRows, type TableRow } from './table-rows';
import { shapeTables } from './table-shape';

const SAMPLE = 20_000;
/** A chat's code fence, and Excel's hint at the separator. */
const WRAPPING = /^(?:```\w*|sep=.)\s*$/;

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
function rowsOf(source: Source, delimiter: string): TableRow[] {
  const { text } = source;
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

/** A row without the cells of a table beside it. */
function cut(row: TableRow, left: number, right: number): TableRow {
  const cells = row.cells.slice(left, right);
  const own = cells.filter((cell) => cell !== undefined);
  if (own.length === row.cells.filter(Boolean).length) return { ...row, cells };
  return { start: own[0]?.start ?? row.start, end: own.at(-1)?.end ?? row.end, cells };
}

/** Semicolons are mostly written where the decimal mark is a comma, so a point is no safe default. */
function decimalMarkOf({ name, text }: Source, tables: TableRow[][], delimiter: string) {
  const figures = tables.map((rows) => figuresOf(text, rows));
  const mark = sharedMark(figures.flat());
  const open = !mark && delimiter === ';' ? figures.map(unsettled).find(Boolean) : undefined;
  if (!open) return mark;
  const { cell, figure } = open;
  const line = text.slice(0, cell.start).split(/\r\n?|\n/).length;
  const whole = figure + (figure.includes('.') ? ',00' : '.00');
  throw new InputError(
    `"${name}" has ${figure} at line ${line}, and no other figure shows whether its "${figure.replace(/\d/g, '')}" marks thousands or decimals; write that one as ${whole} for thousands or ${figure}0 for decimals, and the rest will follow.`,
  );
}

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
  const delimiter = delimiterOf(source);
  const lines = rowsOf(source, delimiter).filter(
    ({ start, end }) => !WRAPPING.test(text.slice(start, end)),
  );
  // Python on Windows writes an empty line after every row, and those part no tables.
  const isSpaced = lines.every(({ start, end }, at) => at % 2 === 0 || start === end);
  const all = isSpaced ? lines.filter((_, at) => at % 2 === 0) : lines;
  const grid = all.map(({ cells }) =>
    cells.map((cell) => (cell ? text.slice(cell.start, cell.end).replaceAll('""', '"') : '')),
  );
  const parts = shapeTables(grid).map(({ rows, left, right, ...part }) => ({
    ...part,
    rows: rows.flatMap((at) => (all[at] ? cut(all[at], left, right) : [])),
  }));
  const tables = parts.map(({ rows }) => rows);
  const usual = decimalMarkOf(source, tables, delimiter);
  const outline = new Outline(text);
  for (const { level, columns, rows } of parts) {
    const title = level && rows[0]?.cells.find(Boolean);
    if (title) outline.heading(level, write(new Prose(text), title).text);
    else addRows(outline, text, { columns: columns.map(asRead), rows, usual }, write);
  }
  return outline.blocks;
}
