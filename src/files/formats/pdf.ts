import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../../core/errors';
import { type Annotation, withFields } from './pdf-forms';
import { lengthCounter, spreadOrder } from './pdf-length';
import { type Line, linesOf } from './pdf-lines';
import { flowPages } from './pdf-paragraphs';
import { drawingOf, strokesOf, withoutStruck } from './pdf-strikes';
import type { Reader } from './reader';

/** The build sets this to the folder that it copies them to. */
declare const BUNDLED_CMAPS: string | undefined;

/** Chinese, Japanese and Korean fonts name one of Adobe's tables of characters, and hold none. */
class CharacterMaps {
  async fetch({ filename }: { filename: string }): Promise<Uint8Array> {
    const folder =
      typeof BUNDLED_CMAPS === 'string'
        ? join(__dirname, BUNDLED_CMAPS)
        : join(dirname(require.resolve('pdfjs-dist/package.json')), 'cmaps');
    return new Uint8Array(await readFile(join(folder, basename(filename))));
  }
}

/** PDF.js needs this to list a page's drawing, and Node 20 lacks it. */
function supplyTransfer(): void {
  if ('transferToFixedLength' in ArrayBuffer.prototype) return;
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    configurable: true,
    writable: true,
    value(this: ArrayBuffer, length = this.byteLength) {
      const bytes = new Uint8Array(length);
      bytes.set(new Uint8Array(structuredClone(this, { transfer: [this] })).subarray(0, length));
      return bytes.buffer;
    },
  });
}

async function readPages(name: string, bytes: Uint8Array): Promise<Line[][]> {
  const { getDocumentProxy, getResolvedPDFJS } = await import('unpdf');
  const { OPS, AnnotationMode } = await getResolvedPDFJS();
  supplyTransfer();
  // A copy, as the library empties the array that it is given. Its warnings would go to stdout.
  const document = await getDocumentProxy(new Uint8Array(bytes), {
    verbosity: 0,
    // Pictures are not read, so none is unpacked.
    maxImageSize: 0,
    BinaryDataFactory: CharacterMaps,
  });
  try {
    const pages: Line[][] = [];
    const count = lengthCounter(name, document.numPages);
    for (const at of spreadOrder(document.numPages)) {
      const page = await document.getPage(at + 1);
      const { items } = await page.getTextContent();
      const annotations = (await page.getAnnotations()) as Annotation[];
      const drawing = drawingOf(
        await page.getOperatorList({ annotationMode: AnnotationMode.DISABLE }),
        OPS,
      );
      drawing.strokes.push(...annotations.flatMap(strokesOf));
      const runs = withoutStruck(
        items.filter((item) => 'str' in item),
        drawing,
      );
      const lines = linesOf(withFields(runs, annotations));
      page.cleanup();
      count(lines.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0));
      pages[at] = lines;
    }
    return pages;
  } finally {
    await document.loadingTask.destroy();
  }
}

export const readPdf: Reader = async ({ name, bytes, note }) => {
  const pages = await readPages(name, bytes).catch((error: Error) => {
    if (error instanceof InputError) throw error;
    throw new InputError(
      error.name === 'PasswordException'
        ? `"${name}" is protected by a password; save a copy with none.`
        : `"${name}" is damaged or is not a PDF; download or export it again.`,
    );
  });
  const { text, starts } = flowPages(pages);
  if (!text) {
    throw new InputError(
      `"${name}" has no text, so it is probably a scanned PDF; run OCR on it first, such as with ocrmypdf.`,
    );
  }
  const blank = starts.flatMap((start, at) =>
    start === (starts[at + 1] ?? text.length) ? [at + 1] : [],
  );
  if (blank.length > 0) {
    const which = `page${blank.length > 1 ? 's' : ''} ${blank.join(', ')}`;
    note(`"${name}" has no text on ${which}; anything scanned there was not read.`);
  }
  return { text, details: { pages: starts } };
};
