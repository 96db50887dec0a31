import { Readable } from 'node:stream';
import { Parser } from 'htmlparser2';
import { InputError } from '../../core/errors';
import { refuseLongText, refuseManyTags, TooLarge } from '../size';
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
async function refuseLongDocument(name: string, buffer: Buffer): Promise<void> {
  const { default: JSZip } = await import('jszip');
  let [size, markup, tags, isTextPart, inText] = [0, 0, 0, false, false];
  const counter = {
    onopentagname(tag: string) {
      inText = isTextPart && tag === 'w:t';
      refuseManyTags(name, ++tags);
    },
    onclosetag: () => void (inText = false),
    ontext: (text: string) => refuseLongText((size += inText ? text.length : 0)),
  };
  for (const part of (await JSZip.loadAsync(buffer)).file(PARSED_PARTS)) {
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
async function toHtml(name: string, buffer: Buffer): Promise<string> {
  await refuseLongDocument(name, buffer);
  const { default: mammoth } = await import('mammoth');
  const convertImage = mammoth.images.imgElement(() => Promise.resolve({ src: '' }));
  return (await mammoth.convertToHtml({ buffer }, { ...OPTIONS, convertImage })).value;
}

export async function readDocx(name: string, bytes: Uint8Array): Promise<string> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const html = await toHtml(name, buffer).catch((error: unknown) => {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `"${name}" is damaged, has a password or is not a Word document; save it again as .docx with no password.`,
    );
  });
  return htmlToMarkdown(name, html);
}
