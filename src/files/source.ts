import { InputError } from '../core/errors';
import { LIMITS } from '../core/record/limits';
import type { Source } from '../core/record/record';
import { decode } from './decode';
import { readDocx } from './formats/docx';
import { htmlToMarkdown } from './formats/html';
import { readPdf } from './formats/pdf';
import { extractedKind } from './kinds';
import { refuseLongText, TooLarge } from './size';

/** Pictures and markup take most of such a file, and only its text counts toward the limit. */
const LARGEST_FILE = { pdf: 200e6, docx: 200e6, html: 30e6 };
const SNIFFED = 8000;

const isWide = (encoding = '') => /^(utf-16|ucs-2|unicode(fffe|feff)?$)/i.test(encoding);

/** More bytes than this cannot be within the limits. */
export function mostBytes(name: string, encoding?: string): number {
  const kind = extractedKind(name);
  return kind ? LARGEST_FILE[kind] : LIMITS.textBytes * (isWide(encoding) ? 2 : 1);
}

export function refuseLargeFile(name: string, size: number, encoding?: string): void {
  const most = mostBytes(name, encoding);
  if (size <= most) return;
  if (!extractedKind(name)) refuseLongText(size);
  throw new TooLarge(
    `"${name}" is over the limit of ${most / 1e6} MB for a file of its kind; give a part of it, or its text.`,
  );
}

/** As in git, a zero byte near the start marks a file as binary. */
export const isBinary = (bytes: Uint8Array, encoding?: string): boolean =>
  !isWide(encoding) && bytes.subarray(0, SNIFFED).includes(0);

export const binaryFile = (name: string) =>
  new InputError(
    `"${name}" is a binary file; give text, Markdown, PDF, DOCX or HTML, or if it is UTF-16 text add --encoding utf-16le.`,
  );

function textOf(name: string, bytes: Uint8Array, encoding?: string): string {
  if (isBinary(bytes, encoding)) throw binaryFile(name);
  return decode(name, bytes, encoding);
}

export async function sourceFromBytes(
  name: string,
  bytes: Uint8Array,
  encoding?: string,
  onNote?: (note: string) => void,
): Promise<Source> {
  refuseLargeFile(name, bytes.length, encoding);
  switch (extractedKind(name)) {
    case 'pdf':
      return readPdf(name, bytes, onNote);
    case 'docx':
      return { name, text: await readDocx(name, bytes) };
    case 'html':
      return { name, text: htmlToMarkdown(name, textOf(name, bytes, encoding)) };
    default:
      return { name, text: textOf(name, bytes, encoding) };
  }
}
