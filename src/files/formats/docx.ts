import { InputError } from '../../core/errors';
import { htmlToMarkdown } from './html';

const OPTIONS = {
  styleMap: ["p[style-name='Title'] => h1:fresh", 'strike => del'],
  // A document's own style map could hide its paragraphs.
  includeEmbeddedStyleMap: false,
};

export async function readDocx(name: string, bytes: Uint8Array): Promise<string> {
  // Loaded only now, since it is large and most runs read no Word document.
  const { default: mammoth } = await import('mammoth');
  const convertImage = mammoth.images.imgElement(() => Promise.resolve({ src: '' }));
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const { value } = await mammoth
    .convertToHtml({ buffer }, { ...OPTIONS, convertImage })
    .catch(() => {
      throw new InputError(
        `"${name}" is damaged, has a password or is not a Word document; save it again as .docx with no password.`,
      );
    });
  return htmlToMarkdown(name, value);
}
