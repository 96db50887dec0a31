// HTML as Markdown that keeps only what gives facts their context: headings, lists and tables.
import { type AnyNode, type Element, isTag, isText } from 'domhandler';
import { DomUtils, parseDocument } from 'htmlparser2';
import { refuseLongPage } from './html-length';
import { BLOCKS, isSeen, unseenClasses } from './html-tags';
import { escapeText, fenced } from './markdown-text';
import type { Reader } from './reader';
import { tableRows } from './table';

const LINE_BREAK = '\0';

const spaced = (text: string) => text.replace(/[\t\n\f\r ]+/g, ' ').trim();
const indent = (block: string, first: string, rest: string) =>
  first + block.replace(/\n(?=[^\n])/g, `\n${rest}`);

function blocksOf(nodes: readonly AnyNode[]): string[] {
  const blocks: string[] = [];
  let words = '';
  const endParagraph = () => {
    // One break wraps a line, and two end a paragraph.
    for (const paragraph of words.split(/\0\s*\0/)) {
      const lines = paragraph.split(LINE_BREAK).map(spaced).filter(Boolean);
      if (lines.length > 0) blocks.push(lines.map(escapeText).join('\n'));
    }
    words = '';
  };
  const visit = (node: AnyNode): void => {
    if (isText(node)) words += node.data.replaceAll(LINE_BREAK, '');
    if (!isTag(node) || !isSeen(node)) return;
    if (node.name === 'br') words += LINE_BREAK;
    else if (node.name === 'sup') words += superscript(node);
    else if (node.name === 'math') words += formula(node);
    else if (node.attribs.type === 'checkbox') words += 'checked' in node.attribs ? '☑ ' : '☐ ';
    else if (!BLOCKS.has(node.name)) node.children.forEach(visit);
    else {
      endParagraph();
      for (const block of convert(node)) blocks.push(block);
    }
  };
  nodes.forEach(visit);
  endParagraph();
  return blocks;
}

/** A raised 6 must not turn 10 into 106. */
function superscript(element: Element): string {
  const text = DomUtils.innerText(element).trim();
  return /^[-−+]?\d+$/.test(text) ? `^${text}` : text;
}

/** As its author wrote it, since its characters alone would turn a half into 12. */
function formula(element: Element): string {
  const [source] = DomUtils.getElementsByTagName('annotation', element);
  const flat = !DomUtils.existsOne(
    ({ name }) => /^m(?:su|frac|sqrt|root)/.test(name),
    element.children,
  );
  if (source) return DomUtils.textContent(source);
  return element.attribs.alttext ?? (flat ? DomUtils.textContent(element) : '(formula)');
}

const oneLine = (element: Element) => spaced(blocksOf(element.children).join(' '));

function convert(element: Element): string[] {
  const { name, children } = element;
  if (/^h\d$/.test(name)) {
    const title = oneLine(element);
    return title ? [`${'#'.repeat(Number(name[1]))} ${title}`] : [];
  }
  if (name === 'ul' || name === 'ol' || name === 'menu') return list(element);
  if (name === 'dl') return definitions(element);
  if (name === 'pre') return [fenced(DomUtils.textContent(element))].filter(Boolean);
  if (name === 'table' && !isLayout(element)) return table(element);
  const blocks = blocksOf(children);
  if (name !== 'blockquote' || blocks.length === 0) return blocks;
  return [`> ${blocks.join('\n\n').replaceAll('\n', '\n> ')}`];
}

function list({ name, attribs, children }: Element): string[] {
  const items: string[][] = [];
  for (const child of children) {
    const blocks = blocksOf([child]);
    const last = items.at(-1);
    // Editors often put a sub-list beside its item, not in it.
    if (last && isTag(child) && /^[ou]l$/.test(child.name)) last.push(...blocks);
    else if (blocks.length > 0) items.push(blocks);
  }
  const start = /^\d{1,8}$/.test(attribs.start ?? '') ? Number(attribs.start) : 1;
  const written = items.map((blocks, at) => {
    const mark = name === 'ol' ? `${start + at}. ` : '- ';
    return indent(blocks.join('\n\n'), mark, ' '.repeat(mark.length));
  });
  return written.length > 0 ? [written.join('\n')] : [];
}

/** A term leads in to its descriptions, which often do not name it. */
function definitions({ children }: Element): string[] {
  const parts = children.flatMap((child) =>
    isTag(child) && child.name === 'div' && isSeen(child) ? child.children : [child],
  );
  return parts.flatMap((part) => {
    const name = isTag(part) ? part.name : '';
    const text = blocksOf([part]).join('\n\n');
    if (!text) return [];
    if (name === 'dd') return [indent(text, '- ', '  ')];
    return [name === 'dt' && !/[:：?]$|\n/.test(text) ? `${text}:` : text];
  });
}

/** A table that arranges a page holds headings or other tables, and its rows are not facts. */
const isLayout = ({ attribs, children }: Element) =>
  attribs.role === 'presentation' ||
  DomUtils.existsOne(({ name }) => /^(?:table|h[12])$/.test(name), children);

function isBold(node: AnyNode): boolean {
  if (!isTag(node)) return !DomUtils.textContent(node).trim();
  const isStyled = /font-weight\s*:\s*(?:bold|[6-9]00)/.test(node.attribs.style ?? '');
  return isStyled || /^(?:b|strong)$/.test(node.name) || node.children.every(isBold);
}

function table(element: Element): string[] {
  const childrenOf = (parent: Element, pattern: RegExp) =>
    parent.children.filter(isTag).filter((child) => pattern.test(child.name) && isSeen(child));
  const rows = childrenOf(element, /^(?:tr|thead|tbody|tfoot)$/)
    .flatMap((part) => (part.name === 'tr' ? [part] : childrenOf(part, /^tr$/)))
    .map((row) => childrenOf(row, /^t[dh]$/));
  if (rows.every((cells) => cells.length < 2)) return blocksOf(element.children);
  const cells = rows.map((row) =>
    row.map((cell) => ({
      text: oneLine(cell).replace(/\\([!-/:-@[-`{-~])/g, '$1'),
      isHeader: cell.name === 'th' || (cell.parent?.parent as Element | null)?.name === 'thead',
      isBold: isBold(cell),
      columns: Number(cell.attribs.colspan),
      rows: Number(cell.attribs.rowspan),
    })),
  );
  return [...blocksOf(childrenOf(element, /^caption$/)), ...tableRows(cells)];
}

/** Empty if the page shows no text. */
export function htmlToMarkdown(name: string, html: string): string {
  refuseLongPage(name, html);
  const { children } = parseDocument(html);
  const unseen = unseenClasses(
    DomUtils.textContent(DomUtils.getElementsByTagName('style', children)),
  );
  const isUnseen = ({ attribs }: Element) =>
    !!attribs.class?.split(/\s+/).some((one) => unseen.has(one));
  for (const { attribs } of DomUtils.findAll(isUnseen, children)) attribs.hidden = '';
  const blocks = blocksOf(children);
  return blocks.length > 0 ? `${blocks.join('\n\n')}\n` : '';
}

export const readHtml: Reader = ({ name, text }) => ({ text: htmlToMarkdown(name, text()) });
