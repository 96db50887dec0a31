import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { decode } from './decode';
import { fileError } from './file-error';

export interface Line {
  /** From 1. */
  number: number;
  /** Throws for this line alone if its bytes are not text. */
  text(): string;
}

/** The lines of a file, or of standard input for "-", that are not blank, one at a time. */
export async function* readLines(
  path: string,
  encoding = 'utf-8',
  signal?: AbortSignal,
): AsyncGenerator<Line> {
  // Either carries every byte through unchanged while the line ends are found.
  const carrier = /^utf-16(le)?$/i.test(encoding) ? 'utf16le' : 'latin1';
  const input = (path === '-' ? process.stdin : createReadStream(path)).setEncoding(carrier);
  let number = 0;
  try {
    for await (const raw of createInterface({ input, crlfDelay: Infinity, signal })) {
      number++;
      if (/^(\xEF\xBB\xBF)?\s*$/.test(raw)) continue;
      const name = `${path}:${number}`;
      yield {
        number,
        text: () => decode(name, Buffer.from(raw, carrier), encoding).replace(/^\uFEFF/, ''),
      };
    }
  } catch (error) {
    throw fileError('read', path, error);
  }
}
