// Most readers write the little HTML that `htmlToMarkdown` needs, and leave the rest to it.

export const escapeHtml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export const tag = (name: string, inner: string, attributes = ''): string =>
  `<${name}${attributes && ` ${attributes}`}>${inner}</${name}>`;

export const heading = (level: number, inner: string): string =>
  tag(`h${Math.min(Math.max(level, 1), 6)}`, inner);

/** Rows of cells that are already HTML. The first `headers` of them name the columns. */
export function table(rows: readonly (readonly string[])[], headers = 0): string {
  const row = (cells: readonly string[], at: number) =>
    tag('tr', cells.map((cell) => tag(at < headers ? 'th' : 'td', cell)).join(''));
  return tag('table', rows.map(row).join(''));
}

/** A citation or a footnote's mark that is left out leaves a space before the full stop. */
export const closedUp = (html: string): string =>
  html.replace(/(?<=[^\s]) +(?=[.,;](?:[\s<]|$))/g, '');
