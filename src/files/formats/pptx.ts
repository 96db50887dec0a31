import { type Element, isTag, type ParentNode } from 'domhandler';
import { DomUtils } from 'htmlparser2';
import { refuseLongText } from '../size';
import { htmlToMarkdown } from './html';
import { escapeHtml, heading, table, tag } from './html-writing';
import { allOf, Archive, childrenOf, firstOf, isOn, linkOf, localName } from './office';
import type { Reader } from './reader';

const TITLE = /^(?:title|ctrTitle)$/;
/** The slide's number, date, header and footer. */
const FURNITURE = /^(?:sldNum|dt|hdr|ftr)$/;

const textOf = (element?: Element) => escapeHtml(element ? DomUtils.textContent(element) : '');
const roleOf = (shape: Element) => firstOf(shape, 'ph')?.attribs.type ?? '';

function runOf(run: Element): string {
  if (localName(run.name) === 'br') return '<br>';
  const { strike = 'noStrike', baseline, b } = firstOf(run, 'rPr')?.attribs ?? {};
  const text = strike === 'noStrike' ? textOf(firstOf(run, 't')) : '';
  return tag(Number(baseline) > 0 ? 'sup' : isOn(b) ? 'b' : 'span', text);
}

const wordsOf = (paragraph: Element) => paragraph.children.filter(isTag).map(runOf).join('');
const lineOf = (shape?: Element) => allOf(shape, 'p').map(wordsOf).join(' ');

/** Each paragraph is an item, under the last one that is indented less. */
function listOf(shape: ParentNode): string {
  const paragraphs = allOf(shape, 'p');
  if (paragraphs.length === 1) return tag('p', paragraphs.map(wordsOf).join(''));
  let [html, depth] = ['', 0];
  for (const paragraph of paragraphs) {
    const level = Math.min(depth, Number(firstOf(paragraph, 'pPr')?.attribs.lvl) || 0) + 1;
    html += level > depth ? '<ul>' : '</ul>'.repeat(depth - level);
    html += tag('li', wordsOf(paragraph));
    depth = level;
  }
  return html + '</ul>'.repeat(depth);
}

function tableOf(element: Element): string {
  const cellOf = (cell: Element) => {
    const { hMerge, vMerge, gridSpan, rowSpan } = cell.attribs;
    const spans = `colspan="${Number(gridSpan)}" rowspan="${Number(rowSpan)}"`;
    return isOn(hMerge) || isOn(vMerge) ? '' : tag('td', lineOf(cell), spans);
  };
  const rows = childrenOf(element, 'tr').map((row) => childrenOf(row, 'tc').map(cellOf));
  return tag('table', rows.map((cells) => tag('tr', cells.join(''))).join(''));
}

/** A chart keeps a copy of the figures that it draws. */
function chartOf(chart: ParentNode): string {
  const pointsOf = (parent?: Element) =>
    new Map(allOf(parent, 'pt').map((point) => [point.attribs.idx, textOf(firstOf(point, 'v'))]));
  const series = allOf(chart, 'ser');
  const names = series.map((one) => textOf(firstOf(childrenOf(one, 'tx')[0], 'v')));
  const values = series.map((one) => pointsOf(firstOf(one, 'val')));
  const rows = [...pointsOf(firstOf(series[0], 'cat'))].map(([at, category]) => [
    category,
    ...values.map((points) => points.get(at) ?? ''),
  ]);
  const title = lineOf(childrenOf(firstOf(chart, 'chart'), 'title')[0]);
  return tag('p', title) + (rows.length > 0 ? table([['', ...names], ...rows], 1) : '');
}

/** The shapes that are shown, from within their groups too. */
const shapesOf = (parent?: Element): Element[] =>
  (parent?.children ?? [])
    .filter(isTag)
    .filter((shape) => !isOn(firstOf(shape, 'cNvPr')?.attribs.hidden))
    .flatMap((shape) => (localName(shape.name) === 'grpSp' ? shapesOf(shape) : [shape]))
    .map((shape) => childrenOf(shape, 'Choice')[0] ?? shape)
    .filter((shape) => !FURNITURE.test(roleOf(shape)));

async function slideOf(archive: Archive, path: string, slide: ParentNode, number: number) {
  const links = await archive.links(path);
  const shapes = shapesOf(firstOf(slide, 'spTree'));
  const title = shapes.find((shape) => TITLE.test(roleOf(shape)));
  let html = '';
  for (const shape of shapes.filter((one) => one !== title)) {
    const [grid, chart, diagram] = ['tbl', 'chart', 'relIds'].map((name) => firstOf(shape, name));
    if (grid) html += tableOf(grid);
    else if (chart) html += chartOf(await archive.tree(links.get(linkOf(chart))));
    else
      html += listOf(
        diagram ? await archive.tree(links.get(diagram.attribs['r:dm'] ?? '')) : shape,
      );
  }
  const notes = shapesOf(firstOf(await archive.tree(links.get('notesSlide')), 'spTree'));
  for (const paragraph of notes.flatMap((shape) => allOf(shape, 'p')))
    html += tag('p', wordsOf(paragraph));
  const named = title && DomUtils.textContent(title).trim();
  // A title with nothing under it would be in no fact, and it is often the slide's whole point.
  const states = named && (!/>[^<\s]/.test(html) || named.split(/\s+/).length > 4);
  return (
    heading(1, named ? lineOf(title) : `Slide ${number}`) +
    (states ? tag('p', lineOf(title)) : '') +
    html
  );
}

export const readPptx: Reader = async ({ name, bytes, note }) => {
  const archive = await Archive.open(name, bytes);
  const main = await archive.main();
  const [deck, links] = [await archive.tree(main), await archive.links(main)];
  if (!firstOf(deck, 'presentation')) throw new Error('It has no presentation.');
  const pages: number[] = [];
  let text = '';
  for (const entry of childrenOf(firstOf(deck, 'sldIdLst'), 'sldId')) {
    const number = pages.push(text.length);
    const path = links.get(linkOf(entry)) ?? '';
    const slide = await archive.tree(path);
    if (!isOn(firstOf(slide, 'sld')?.attribs.show ?? '1')) {
      note(`Slide ${number} of "${name}" is hidden, and was not read.`);
      continue;
    }
    const markdown = htmlToMarkdown(name, await slideOf(archive, path, slide, number));
    if (markdown.includes('\n\n')) refuseLongText((text += `${markdown}\n`).length);
    else note(`"${name}" has no text on slide ${number}; any picture there was not read.`);
  }
  return { text, details: { pages } };
};
