import { Readable } from 'node:stream';
import { Parser } from 'htmlparser2';
import { InputError } from '../../core/errors';
import { refuseLongText, refuseManyTags } from '../size';
import { htmlToMarkdown } from './html';

const OPTIONS = {
  styleMap: ["p[style-name='Title'] => h1:fresh", 'strike => del'],
  // A document's own style map could hide its paragraphs.
  includeEmbeddedStyleMap: false,
};
const TEXT_PARTS = /^word\/(?:document\d*|footnotes|endnotes)\.xml$/;

/** Streams through the text first, since converting a document holds all of it many times over. */
async function refuseLongDocument(name: string, buffer: Buffer): Promise<void> {
  const { default: JSZip } = await import('jszip');
  let [size, tags, inText] = [0, 0, false];
  const counter = {
    onopentagname(tag: string) {
      inText = tag === 'w:t';
      refuseManyTags(name, ++tags);
    },
    onclosetag: () => void (inText = false),
    ontext: (text: string) => refuseLongText((size += inText ? text.length : 0)),
  };
  for (const part of (await JSZip.loadAsync(buffer)).file(TEXT_PARTS)) {
    const parser = new Parser(counter, { xmlMode: true });
    const chunks: AsyncIterable<Buffer> = new Readable().wrap(part.nodeStream());
    // One character for each byte, which is how the limit counts.
    for await (const chunk of chunks) parser.write(chunk.toString('latin1'));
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
