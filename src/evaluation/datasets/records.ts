// The records of a JSON Lines, JSON or CSV file, one at a time.
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { JSONParser } from '@streamparser/json';
import { CsvError, parse } from 'csv-parse';
import { messageOf } from '../../core/errors';
import { decodeChunks } from '../../files/decode';
import { fileError } from '../../files/file-error';
import { readLines } from '../../files/read-lines';
import { LineFault } from './format';
import { namesAnItem, rowRecord } from './formats/own';

export interface Located {
  value: unknown;
  line: number;
  /** From 1, in a JSON array, which may all be on one line. */
  ordinal?: number;
}

export async function* readChunks(path: string, encoding?: string): AsyncGenerator<string> {
  try {
    yield* decodeChunks(path, createReadStream(path), encoding);
  } catch (error) {
    throw fileError('read', path, error);
  }
}

async function* jsonLines(path: string, encoding?: string): AsyncGenerator<Located> {
  for await (const line of readLines(path, encoding)) {
    const text = line.text();
    try {
      if (text.trim()) yield { value: JSON.parse(text), line: line.number };
    } catch (error) {
      throw new LineFault(line.number, `it is not JSON (${messageOf(error)})`);
    }
  }
}

async function* jsonArray(chunks: AsyncIterable<string>, list?: string): AsyncGenerator<Located> {
  const parser = new JSONParser({ paths: [list ? `$.${list}.*` : '$.*'], keepStack: false });
  const ready: Located[] = [];
  let [line, ordinal] = [1, 0];
  parser.onValue = ({ value }) => ready.push({ value, line, ordinal: ++ordinal });
  for await (const chunk of chunks) {
    for (const piece of chunk.split(/(?<=\n)/)) {
      try {
        parser.write(piece);
      } catch (error) {
        throw new LineFault(line, `it is not JSON (${messageOf(error)})`);
      }
      if (piece.endsWith('\n')) line++;
      yield* ready.splice(0);
    }
  }
  if (!parser.isEnded) throw new LineFault(line, 'the file ends before its JSON does');
}

interface Heading {
  line: number;
  delimiter: string;
}

/** The row of column headings, below any title rows. */
function findHeading(opening: string): Heading | undefined {
  for (const [index, row] of opening.split(/\r\n|\r|\n/, 20).entries()) {
    for (const delimiter of [',', ';', '\t', '|']) {
      const cells = row.split(delimiter).filter((cell) => cell.trim());
      if (cells.length > 1 && namesAnItem(cells)) return { line: index + 1, delimiter };
    }
  }
  return undefined;
}

async function* csvRows(chunks: AsyncIterable<string>, heading: Heading): AsyncGenerator<Located> {
  const parser = parse({
    delimiter: heading.delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    from_line: heading.line,
    info: true,
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
  });
  // A failure to read destroys the parser with it, and so is thrown by the loop.
  const rows = pipeline(chunks, parser, () => undefined) as AsyncIterable<{
    record: string[];
    info: { lines: number };
  }>;
  let names: string[] | undefined;
  try {
    for await (const { record: cells, info } of rows) {
      const filled = cells.findLastIndex((cell) => cell.trim()) + 1;
      if (filled === 0) continue;
      names ??= cells;
      if (cells.every((cell, i) => cell === names?.[i])) continue;
      if (filled > names.length) {
        const fault = `it has more cells than headings, so a "${heading.delimiter}" may need quotes`;
        throw new LineFault(info.lines, fault);
      }
      yield { value: rowRecord(names, cells), line: info.lines };
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new LineFault(Number(error.lines), `it is not CSV (${error.message})`);
  }
}

const WRAPPED_LIST = /^\s*\{(?:\s*"\w+"\s*:\s*"[^"]*",)*\s*"(examples|samples)"\s*:\s*\[/;

/** How to read a file that starts with `opening`. Nothing, if it is neither JSON nor a table. */
export function recordReader(path: string, opening: string, encoding?: string) {
  const list = WRAPPED_LIST.exec(opening)?.[1];
  if (list || /^\s*\[\s*[{\]]/.test(opening)) {
    return () => jsonArray(readChunks(path, encoding), list);
  }
  if (/^\s*\{/.test(opening)) return () => jsonLines(path, encoding);
  const heading = findHeading(opening);
  return heading && (() => csvRows(readChunks(path, encoding), heading));
}
