import { InputError } from '../../core/errors';
import type { Source } from '../../core/record/record';
import { lengthCounter, spreadOrder } from './pdf-length';
import { type Line, linesOf } from './pdf-lines';
import { flowPages } from './pdf-paragraphs';

async function readPages(name: string, bytes: Uint8Array): Promise<Line[][]> {
  // Loaded only now, since it is large and most runs read no PDF.
  const { getDocumentProxy } = await import('unpdf');
  // A copy, as the library empties the array that it is given. Its warnings would go to stdout.
  const document = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  try {
    const pages: Line[][] = [];
    const count = lengthCounter(name, document.numPages);
    for (const at of spreadOrder(document.numPages)) {
      const page = await document.getPage(at + 1);
      const { items } = await page.getTextContent();
      const lines = linesOf(items.filter((item) => 'str' in item));
      page.cleanup();
      count(lines.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0));
      pages[at] = lines;
    }
    return pages;
  } finally {
    await document.loadingTask.destroy();
  }
}

export async function readPdf(
  name: string,
  bytes: Uint8Array,
  onNote?: (note: string) => void,
): Promise<Source> {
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
    onNote?.(`"${name}" has no text on ${which}; anything scanned there was not read.`);
  }
  return { name, text, details: { pages: starts } };
}
