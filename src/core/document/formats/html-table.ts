// A table written in HTML inside Markdown.
import { parseDocument } from 'htmlparser2';
import { isTag, type AnyNode, type Element } from 'domhandler';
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

/** A node whose end tag is left out reaches into what follows it, by the parser's count. */
function endOf(node: AnyNode, length: number): number {
  const limit = node.next?.startIndex ?? (node.parent ? endOf(node.parent, length) : length);
  return Math.min((node.endIndex ?? length) + 1, limit);
}

export class HtmlTables {
  constructor(
    private readonly outline: Outline,
    private readonly text: string,
    private readonly range: Range,
    private readonly inline: InlineReader,
  ) {}

  add(parent?: Block): void {
    const html = this.text.slice(this.range.start, this.range.end);
    const { children } = parseDocument(html, { withStartIndices: true, withEndIndices: true });
    let above = parent;
    for (const node of children) {
      const isTable = isTag(node) && node.name === 'table';
      const [caption] = isTable ? childrenOf(node, /^caption$/) : [node];
      const words = caption && this.rangeOf(caption);
      const prose = words && this.inline.write(new Prose(this.text), words);
      if (words && prose?.length) above = this.outline.add('sentence', words, { prose, parent });
      if (isTable) this.addRows(node, above);
    }
  }

  private rangeOf(first: AnyNode, last = first): Range {
    const { start, end } = this.range;
    return { start: start + (first.startIndex ?? 0), end: start + endOf(last, end - start) };
  }

  private contentOf(cell?: Element): (Range & { text: string }) | undefined {
    if (!cell?.firstChild || !cell.lastChild) return undefined;
    const range = this.rangeOf(cell.firstChild, cell.lastChild);
    const { text } = this.inline.write(new Prose(this.text), range);
    return text ? { ...range, text } : undefined;
  }

  private addRows(table: Element, parent?: Block): void {
    const rows = childrenOf(table, /^(?:tr|thead|tbody|tfoot)$/).flatMap((part) =>
      part.name === 'tr' ? part : childrenOf(part, /^tr$/),
    );
    const grid = gridOf(rows).map((cells) => Array.from(cells, (cell) => this.contentOf(cell)));
    const isHead = (row: Element) =>
      (row.parent as Element).name === 'thead' ||
      !childrenOf(row, /^td$/).some((cell) => this.contentOf(cell));
    const body = Math.max(
      0,
      rows.findIndex((row) => !isHead(row)),
    );
    const head = grid.slice(0, body);
    const columns = (head.at(-1) ?? []).map((_, at) =>
      [...new Set(head.map((cells) => cells[at]?.text))].join(' ').trim(),
    );
    for (const [at, row] of rows.entries()) {
      if (at < body) continue;
      const range = this.rangeOf(row);
      let cursor = range.start;
      // A cell that is repeated from above or from the left has no place of its own in the row.
      const cells = (grid[at] ?? []).map((cell) => {
        if (!cell || cell.start < cursor) return cell && { ...cell, start: cursor, end: cursor };
        cursor = cell.end;
        return cell;
      });
      const write = (prose: Prose, cell: Range & { text: string }) =>
        cell.end > cell.start ? this.inline.write(prose, cell) : prose.put(cell.text, cell.start);
      this.outline.row(range, columns, cells, write, parent);
    }
  }
}
