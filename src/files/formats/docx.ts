import { Readable } from 'node:stream';
import { Parser } from 'htmlparser2';
import type JSZip from 'jszip';
import { InputError } from '../../core/errors';
import { refuseLongText, refuseManyTags, TooLarge } from '../size';
import { asShown } from './docx-markup';
import { htmlToMarkdown } from './html';

const OPTIONS = {
  styleMap: ["p[style-name='Title'] => h1:fresh", 'strike => del'],
  // A document's own style map could hide its paragraphs.
  includeEmbeddedStyleMap: false,
};
const TEXT_PARTS = /^word\/(?:document\d*|footnotes|endnotes)\.xml$/;
/** Those, and the styles, numbering and indexes that are parsed with them. */
const PARSED_PARTS = /^(?:word\/)?[^/]+\.xml$|\.rels$/;
const MOST_MARKUP = 100e6;

/** Streams through the text first, since converting a document holds all of it many times over. */
async function refuseLongDocument(name: string, zip: JSZip): Promise<void> {
  let [size, markup, tags, isTextPart, inText] = [0, 0, 0, false, false];
  const counter = {
    onopentagname(tag: string) {
      inText = isTextPart && tag === 'w:t';
      refuseManyTags(name, ++tags);
    },
    onclosetag: () => void (inText = false),
    ontext: (text: string) => refuseLongText((size += inText ? text.length : 0)),
  };
  for (const part of zip.file(PARSED_PARTS)) {
    isTextPart = TEXT_PARTS.test(part.name);
    const parser = new Parser(counter, { xmlMode: true });
    const chunks: AsyncIterable<Buffer> = new Readable().wrap(part.nodeStream());
    for await (const chunk of chunks) {
      if ((markup += chunk.length) > MOST_MARKUP) {
        throw new TooLarge(
          `"${name}" is over the limit of ${MOST_MARKUP / 1e6} MB of markup once unpacked; give a part of it, or save it as text.`,
        );
      }
      // One character for each byte, which is how the limit counts.
      parser.write(chunk.toString('latin1'));
    }
  }
}

/** The libraries load only now, since they are large and most runs read no Word document. */
async function toHtml(name: string, bytes: Uint8Array): Promise<string> {
  const zip = await (await import('jszip')).default.loadAsync(bytes);
  await refuseLongDocument(name, zip);
  for (const part of zip.file(TEXT_PARTS))
    zip.file(part.name, asShown(await part.async('string')), { compression: 'STORE' });
  // Pictures are not read, and would only be unpacked to be packed again.
  zip.remove('word/media');
  const buffer = await zip.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
  const { default: mammoth } = await import('mammoth');
  const convertImage = mammoth.images.imgElement(() => Promise.resolve({ src: '' }));
  return (await mammoth.convertToHtml({ buffer }, { ...OPTIONS, convertImage })).value;
}

export async function readDocx(name: string, bytes: Uint8Array): Promise<string> {
  const html = await toHtml(name, bytes).catch((error: unknown) => {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `"${name}" is damaged, has a password or is not a Word document; save it again as .docx with no password.`,
    );
  });
  return htmlToMarkdown(name, html);
}
