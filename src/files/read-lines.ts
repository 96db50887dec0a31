import { createReadStream } from 'node:fs';
import { LIMITS } from '../core/record/limits';
import { refuseOversize } from '../core/tasks/validate-request';
import { decode, encodingOf } from './decode';
import { fileError } from './file-error';
import { STANDARD_INPUT } from './read-bytes';

export interface Line {
  /** From 1. */
  number: number;
  /** Throws for this line alone if its bytes are not text, or are too many. */
  text(): string;
}

/** JSON may spell one byte of text with six. */
const LONGEST_LINE = 7 * LIMITS.textBytes;

/** Not `readline`, which would hold a line of any length. The rest of a long one is dropped. */
async function* split(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let line = '';
  for await (const chunk of chunks) {
    for (const [at, part] of chunk.split('\n').entries()) {
      if (at > 0) {
        yield line;
        line = '';
      }
      if (line.length <= LONGEST_LINE) line += part;
    }
  }
  yield line;
}

/** A character for each byte, in which line ends can be found. UTF-16 is made UTF-8 first. */
async function* carried(chunks: AsyncIterable<Buffer>, named?: string): AsyncGenerator<string> {
  let decoder;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf('', chunk, named));
    const isWide = decoder.encoding.startsWith('utf-16');
    yield (isWide ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk).toString(
      'latin1',
    );
  }
}

/** The lines of a file, or of standard input for "-", that are not blank, one at a time. */
export async function* readLines(
  path: string,
  encoding?: string,
  signal?: AbortSignal,
): AsyncGenerator<Line> {
  const input = path === STANDARD_INPUT ? process.stdin : createReadStream(path);
  let number = 0;
  try {
    for await (const raw of split(carried(input, encoding))) {
      if (signal?.aborted) return;
      number++;
      if (/^(\xEF\xBB\xBF)?\s*$/.test(raw)) continue;
      const name = `${path}:${number}`;
      const text = () => {
        if (raw.length > LONGEST_LINE) refuseOversize(raw.length);
        return decode(name, Buffer.from(raw, 'latin1'), encoding).replace(/^\uFEFF|\r$/g, '');
      };
      yield { number, text };
    }
  } catch (error) {
    if (!signal?.aborted) throw fileError('read', path, error);
  }
}
