import { InputError } from '../core/errors';
import { LIMITS } from '../core/record/limits';
import type { Source } from '../core/record/record';
import { decode, encodingOf } from './decode';
import { readAsciidoc } from './formats/asciidoc';
import { readDocx } from './formats/docx';
import { readEmail } from './formats/email';
import { readHtml } from './formats/html';
import { readLatex } from './formats/latex';
import { readNotebook } from './formats/notebook';
import { readPdf } from './formats/pdf';
import { readPptx } from './formats/pptx';
import type { Reader } from './formats/reader';
import { readRst } from './formats/rst';
import { readRtf } from './formats/rtf';
import { readSubtitles } from './formats/subtitles';
import { readXlsx } from './formats/xlsx';
import { readXml } from './formats/xml';
import { type Format, formatOf, kindOf, KINDS } from './kinds';
import { refuseLongText, TooLarge } from './size';

/** Each loads its library when it is first called, since most runs need none. */
const READERS: Record<Format, Reader> = {
  pdf: readPdf,
  docx: readDocx,
  xlsx: readXlsx,
  pptx: readPptx,
  rtf: readRtf,
  eml: readEmail,
  ipynb: readNotebook,
  srt: readSubtitles,
  vtt: readSubtitles,
  html: readHtml,
  xml: readXml,
  rst: readRst,
  adoc: readAsciidoc,
  tex: readLatex,
};
const SNIFFED = 8000;

/** More bytes than this cannot be within the limits. UTF-16 takes two for a letter. */
export const mostBytes = (name: string): number => kindOf(name)?.largest ?? 2 * LIMITS.textBytes;

export function refuseLargeFile(name: string, size: number): void {
  const most = mostBytes(name);
  if (size <= most) return;
  if (!kindOf(name)) refuseLongText(size);
  throw new TooLarge(
    `"${name}" is over the limit of ${most / 1e6} MB for a file of its kind; give a part of it, or its text.`,
  );
}

/** As in git, a zero byte near the start marks a file as binary, unless it is UTF-16. */
export function isBinary(bytes: Uint8Array, encoding?: string): boolean {
  const head = bytes.subarray(0, SNIFFED);
  return head.includes(0) && !encodingOf('', head, encoding).startsWith('utf-16');
}

export const binaryFile = (name: string) =>
  new InputError(
    `"${name}" is a binary file; save it as text, PDF, DOCX, XLSX or PPTX, or if it is UTF-16 text add --encoding utf-16le.`,
  );

function unreadable(name: string, format: Format, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const remedy = /^(?:docx|xlsx|pptx)$/.test(format)
    ? `is damaged, has a password or is not ${KINDS[format].called}; save it again as .${format} with no password`
    : `is damaged or is not ${KINDS[format].called}; save it again, or rename it to .txt if it is plain text`;
  return new InputError(`"${name}" ${remedy}.`);
}

const tidied = (text: string) => text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');

export async function sourceFromBytes(
  name: string,
  bytes: Uint8Array,
  encoding?: string,
  onNote: (note: string) => void = () => {},
): Promise<Source> {
  refuseLargeFile(name, bytes.length);
  const decoded = () => {
    if (isBinary(bytes, encoding)) throw binaryFile(name);
    return decode(name, bytes, encoding);
  };
  const format = formatOf(name);
  if (!format) return withinLimit({ name, text: decoded() });

  const text = () => tidied(decoded());
  try {
    const extract = await READERS[format]({ name, bytes, text, note: onNote });
    if (extract.text.trim()) return withinLimit({ name, ...extract });
  } catch (error) {
    throw unreadable(name, format, error);
  }
  throw new InputError(
    `"${name}" holds no text, only pictures or markup if anything; copy its text into a file.`,
  );
}

/** Sources that came in a request, each converted as a file of its name is, unless it was already. */
export async function sourcesFromText(
  given: readonly Source[],
  onNote: (note: string) => void,
): Promise<Source[]> {
  const sources: Source[] = [];
  for (const source of given) {
    const { name, text } = source;
    const isMarkedUp = kindOf(name)?.mark?.test(tidied(text));
    sources.push(
      isMarkedUp ? await sourceFromBytes(name, Buffer.from(text), undefined, onNote) : source,
    );
  }
  return sources;
}

function withinLimit(source: Source): Source {
  refuseLongText(Buffer.byteLength(source.text));
  return source;
}
