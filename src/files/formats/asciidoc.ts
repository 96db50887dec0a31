import { htmlToMarkdown } from './html';
import { notIncluded, type Reader } from './reader';

/** An admonition is laid out as a table, with its icon in the first cell. */
const ADMONITION = /<table>\s*<tr>\s*<td class="icon">/g;

export const readAsciidoc: Reader = async ({ name, text, note }) => {
  const source = text().replace(/^include::([^[\n]+)\[.*$/gm, (_, path: string) => {
    note(notIncluded(name, path));
    return '';
  });
  const { convert, NullLogger } = await import('@asciidoctor/core');
  const html = await convert(source, {
    // In this mode it opens no other file and no address.
    safe: 'secure',
    logger: new NullLogger(),
    attributes: { showtitle: '', 'toc!': '', 'sectids!': '' },
  });
  return {
    text: htmlToMarkdown(
      name,
      (html as string).replace(ADMONITION, '<table role="presentation"><tr><td hidden>'),
    ),
  };
};
