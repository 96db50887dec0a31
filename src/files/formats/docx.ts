import { MOST_XML_TAGS, refuseLongText, refuseManyTags, tagsIn } from '../size';
import { asShown, unpacked } from './docx-markup';
import { Numbering } from './docx-numbers';
import { htmlToMarkdown } from './html';
import { Archive } from './office';
import type { Reader } from './reader';

/** A numbered paragraph carries the number that Word shows, so it needs none from its list. */
const LISTS = [1, 2, 3, 4, 5].map(
  (level) => `p:ordered-list(${level}) => ${'ul > li > '.repeat(level - 1)}ul > li:fresh`,
);
const HEADINGS = [1, 2, 3, 4, 5, 6].flatMap((level) =>
  [`p.Heading${level}`, `p[style-name='Heading ${level}']`].map(
    (from) => `${from} => h${level}:fresh`,
  ),
);
const OPTIONS = {
  styleMap: ["p[style-name='Title'] => h1:fresh", ...HEADINGS, ...LISTS, 'strike => del'],
  // A document's own style map could hide its paragraphs.
  includeEmbeddedStyleMap: false,
};
const TEXT_PARTS = /^word\/(?:document\d*|footnotes|endnotes)\.xml$/;
/** The styles, numbering and indexes that mammoth parses with them. It gets no other part. */
const OTHER_PARTS =
  /^word\/(?:styles|numbering)\.xml$|^\[Content_Types\]\.xml$|^(?:word\/)?_rels\/(?:document\d*\.xml)?\.rels$/;
/** Mammoth takes two kilobytes of memory for each, and as much for a long one's attributes. */
const MOST_TAGS = 150_000;
const BYTES_AS_TAG = 60;
const USUAL_PIECE = 200_000;

const weightOf = (xml: string) =>
  Math.max(tagsIn(xml), xml.split('="').length / 5, xml.length / BYTES_AS_TAG);

/** Whole paragraphs, a few at a time, so that the markup that says nothing is never held whole. */
async function* piecesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let held = '';
  for await (const chunk of chunks) {
    const last =
      held.length < USUAL_PIECE ? undefined : [...chunk.matchAll(/<\/w:p>|<w:p\/>/g)].at(-1);
    const end = last ? last.index + last[0].length : 0;
    if (end > 0 || held.length > MOST_TAGS * BYTES_AS_TAG) {
      yield held + chunk.slice(0, end);
      held = '';
    }
    held += chunk.slice(end);
  }
  yield held;
}

export const readDocx: Reader = async ({ name, bytes }) => {
  const archive = await Archive.open(name, bytes);
  const { zip } = archive;
  const check = (tags: number) => refuseManyTags(name, tags, MOST_TAGS);
  let [size, tags] = [0, 0];
  for (const part of zip.file(OTHER_PARTS)) {
    for await (const chunk of archive.chunks(part.name)) check((tags += weightOf(chunk)));
  }
  const numbering = new Numbering(
    await archive.tree('word/numbering.xml'),
    await archive.tree('word/styles.xml'),
  );
  for (const { name: path } of zip.file(/./)) {
    if (OTHER_PARTS.test(path)) continue;
    const pieces: Buffer[] = [];
    for await (const piece of piecesOf(archive.chunks(TEXT_PARTS.test(path) ? path : ''))) {
      const shown = asShown(piece, numbering);
      refuseLongText((size += Buffer.byteLength(shown.replace(/<[^<>]*>\s*/g, ''))));
      check((tags += weightOf(shown)));
      pieces.push(Buffer.from(shown));
    }
    if (TEXT_PARTS.test(path)) zip.file(path, Buffer.concat(pieces), { compression: 'STORE' });
    else zip.remove(path);
  }
  const buffer = await zip.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
  const { default: mammoth } = await import('mammoth');
  const convertImage = mammoth.images.imgElement(() => Promise.resolve({ src: '' }));
  const { value } = await mammoth.convertToHtml({ buffer }, { ...OPTIONS, convertImage });
  const html = unpacked(value);
  refuseManyTags(name, tagsIn(html), MOST_XML_TAGS);
  return { text: htmlToMarkdown(name, html) };
};
