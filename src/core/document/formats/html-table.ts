// A table written in HTML inside Markdown.
import { parseDocument } from 'htmlparser2';
import { isTag, type Element } from 'domhandler';
import type { Range } from '../../record/range';
import type { Block, Outline } from '../blocks';
import { Prose } from '../prose';
import type { InlineReader } from './markdown-inline';

const WIDEST = 100;

/** The tables that start in a block. They may end past it, since a blank line ends the block. */
export function tableIn(text: string, block: Range): Range | undefined {
  const written = text.slice(block.start, block.end);
  const at = written.search(/<table\b/i);
  if (at < 0) return undefined;
  const closing = /<\/table>|<table\b|$/gi;
  closing.lastIndex = block.start + written.toLowerCase().lastIndexOf('<table') + 1;
  const found = closing.exec(text);
  const end = found?.[0].startsWith('</') ? closing.lastIndex : block.end;
  return { start: block.start + at, end };
}

const childrenOf = (element: Element, names: RegExp) =>
  element.children.filter(isTag).filter(({ name }) => names.test(name));

/** Each row's cells by column. A cell that spans several rows or columns stands in each. */
function gridOf(rows: readonly Element[]): (Element | undefined)[][] {
  const grid = rows.map((): (Element | undefined)[] => []);
  for (const [at, row] of rows.entries()) {
    let column = 0;
    for (const cell of childrenOf(row, /^t[dh]$/)) {
      while (grid[at]?.[column]) column++;
      const spanOf = (name: string) => Math.min(Number(cell.attribs[name]) || 1, WIDEST);
      for (const covered of grid.slice(at, at + spanOf('rowspan'))) {
        for (let step = 0; step < spanOf('colspan'); step++) covered[column + step] = cell;
      }
    }
  }
  return grid;
}

export function addHtmlTable(
  outline: Outline,
  text: string,
  { start, end }: Range,
  inline: InlineReader,
  parent?: Block,
): void {
  const html = parseDocument(text.slice(start, end), {
    withStartIndices: true,
    withEndIndices: true,
  });
  const rangeOf = (first: Element['children'][number], last = first) => ({
    start: start + (first.startIndex ?? 0),
    end: start + (last.endIndex ?? 0) + 1,
  });
  const inside = (element?: Element) => {
    const [first, last] = [element?.firstChild, element?.lastChild];
    return first && last ? rangeOf(first, last) : undefined;
  };
  const textOf = (element?: Element) => {
    const range = inside(element);
    return range ? inline.write(new Prose(text), range).text : '';
  };
  for (const table of html.children.filter(isTag)) {
    const [caption] = table.name === 'table' ? childrenOf(table, /^caption$/) : [table];
    const words = inside(caption);
    const prose = words && inline.write(new Prose(text), words);
    const above = words ? outline.add('sentence', words, { prose, parent }) : parent;
    const rows = childrenOf(table, /^(?:tr|thead|tbody|tfoot)$/).flatMap((part) =>
      part.name === 'tr' ? part : childrenOf(part, /^tr$/),
    );
    const grid = gridOf(rows);
    const isHead = (row: Element) =>
      (row.parent as Element).name === 'thead' ||
      childrenOf(row, /^td$/).every((cell) => !textOf(cell));
    const body = Math.max(
      0,
      rows.findIndex((row) => !isHead(row)),
    );
    const head = grid.slice(0, body);
    const columns = Array.from(head.at(-1) ?? [], (_, at) =>
      [...new Set(head.map((cells) => textOf(cells[at])))].join(' ').trim(),
    );
    for (const [at, row] of rows.entries()) {
      if (at < body) continue;
      const range = rangeOf(row);
      const cells = Array.from(grid[at] ?? [], (cell) => {
        const within = textOf(cell) ? inside(cell) : undefined;
        return within && { ...within, cell, isOwn: cell?.parent === row };
      });
      let cursor = range.start;
      // A cell that is repeated from above or from the left has no place of its own in the row.
      outline.row(
        range,
        columns,
        cells.map((cell) => {
          if (!cell) return undefined;
          const isNew = cell.isOwn && cell.start >= cursor;
          const place = isNew ? cell : { start: cursor, end: cursor };
          cursor = place.end;
          return {
            start: place.start,
            end: place.end,
            repeats: isNew ? undefined : textOf(cell.cell),
          };
        }),
        (prose, cell) =>
          cell.repeats ? prose.put(cell.repeats, cell.start) : inline.write(prose, cell),
        above,
      );
    }
  }
}
