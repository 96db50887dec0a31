import type { SyntaxNode } from '@lezer/common';
import { parser, Table, type BlockContext } from '@lezer/markdown';
import { LIMITS } from '../../record/limits';
import type { Source } from '../../record/record';
import type { Range } from '../../record/range';
import { linesOf, Outline, taskBox, tooDeep, trimmed, type Block } from '../blocks';
import { addFenced } from './data';
import { HtmlTables, tableIn } from './html-table';
import { InlineReader, referenceKey } from './markdown-inline';
import { Prose } from '../prose';
import { addRows } from './table-rows';
import { isHeading } from './titles';

const INLINE_PARSERS =
  'Escape Entity InlineCode HTMLTag Emphasis HardBreak Link Image LinkEnd'.split(' ');
const FRONT_MATTER =
  /^\ufeff?(---|\+\+\+)[ \t]*\r?\n(?=[\w"'#[][^\n]*[:=\]])([^]{0,20000}?)\n\1[ \t]*(?=\r?\n|$)/d;

const BOLD_LINE = /^(\*\*|__)[^*_\n]{0,80}[^*_.!\s]\1\s*$/;

const rangeOf = ({ from, to }: SyntaxNode): Range => ({ start: from, end: to });

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** The text, at the same offsets, without the things that mislead the parser. */
function parseable(text: string, bodyStart: number): string {
  const body = text
    .slice(bodyStart)
    .replace(/^\ufeff|\r(?!\n)/g, '\n')
    .replace(/[\r\u00a0]/g, ' ')
    // A table's delimiter row must not end in a space.
    .replace(/(?<=-:? {0,9})\|( +)$/gm, '$1|');
  return '\n'.repeat(bodyStart) + body;
}

function parseBlocks(source: Source, text: string): SyntaxNode {
  const guard = (context: BlockContext) => {
    if (context.depth <= LIMITS.nesting) return false;
    const levels = Array.from({ length: context.depth }, (_, at) => context.parentType(at).name);
    const depth = levels.filter((name) => name === 'ListItem' || name === 'Blockquote').length;
    if (depth > LIMITS.nesting) throw tooDeep(source);
    return false;
  };
  const parseBlock = [{ name: 'Depth', before: 'LinkReference', parse: guard }];
  return parser.configure([Table, { remove: INLINE_PARSERS, parseBlock }]).parse(text).topNode;
}

class MarkdownReader {
  private readonly inline: InlineReader;
  private readonly text: string;
  /** A line in bold stands over what follows it, as a heading would. */
  private boldLine: Block | undefined;
  /** An HTML table may run on through later blocks, which are then not read again. */
  private tableEnd = 0;

  constructor(
    private readonly source: Source,
    private readonly outline: Outline,
    document: SyntaxNode,
  ) {
    const { text } = source;
    this.text = text;
    const references = document.getChildren('LinkReference').map((node): [string, string] => {
      const [label, url] = ['LinkLabel', 'URL'].map((name) => node.getChild(name));
      return [referenceKey(text.slice(label?.from, label?.to)), text.slice(url?.from, url?.to)];
    });
    this.inline = new InlineReader(text, new Map(references));
  }

  /** Reads a container's blocks. `item` says that the container is a list item. */
  read(container: SyntaxNode, above?: Block, item = false): void {
    let own: Block | undefined;

    for (const node of childrenOf(container)) {
      const { name, from, to } = node;
      if (from < this.tableEnd && !/List$|Blockquote/.test(name)) {
        if (to > this.tableEnd) this.addHtml({ start: this.tableEnd, end: to });
        continue;
      }
      const parent = above ?? this.boldLine;
      const introduction = () => own ?? this.leadIn(node) ?? parent;
      const level = /Heading(\d)$/.exec(name)?.[1];
      const table = name === 'HTMLBlock' ? tableIn(this.text, rangeOf(node)) : undefined;
      if (level) {
        this.outline.heading(Number(level), this.proseOf(node).text);
        this.boldLine = undefined;
      } else if (table) {
        this.addHtml({ start: from, end: table.start });
        new HtmlTables(this.outline, this.text, table, this.inline).add(
          own ?? this.outline.leadIn() ?? parent,
        );
        this.addHtml({ start: table.end, end: Math.max(to, table.end) });
        this.tableEnd = table.end;
      } else if (name === 'Paragraph' || name === 'HTMLBlock' || this.isFootnote(node)) {
        const isBold = container.name === 'Document' && BOLD_LINE.test(this.text.slice(from, to));
        const start = this.pastTitle(node);
        const block = this.outline.add(
          item && !own ? 'item' : 'sentence',
          { start, end: to },
          {
            prose: this.proseOf(node, start),
            parent: isBold ? undefined : (own ?? parent),
            task: item ? taskBox(this.text, from).task : undefined,
            quoted: container.name === 'Blockquote',
          },
        );
        if (isBold) this.boldLine = block;
        // A question between an item and its sub-list only introduces the sub-list.
        if (item && !(own && block.prose.text.endsWith('?'))) own = block;
      } else if (name.endsWith('List')) {
        const lead = introduction();
        for (const child of node.getChildren('ListItem')) this.read(child, lead, true);
      } else if (name === 'Blockquote') this.read(node, introduction());
      else if (name === 'Table') this.readTable(node, introduction());
      else if (name === 'FencedCode' || name === 'CodeBlock') {
        const lines = node.getChildren('CodeText');
        const range = { start: lines[0]?.from ?? 0, end: lines.at(-1)?.to ?? 0 };
        const info = node.getChild('CodeInfo');
        const language = info ? this.text.slice(info.from, info.to) : '';
        addFenced(this.outline, this.source, range, language, introduction());
      }
    }
  }

  private addHtml(range: Range): void {
    this.outline.add('sentence', range, { prose: this.inline.write(new Prose(this.text), range) });
  }

  private leadIn(node: SyntaxNode): Block | undefined {
    return node.prevSibling?.name === 'Paragraph' ? this.outline.leadIn() : undefined;
  }

  /** A text may open with a title that has no mark, nor even a blank line under it. */
  private pastTitle(node: SyntaxNode): number {
    if (node.prevSibling || node.parent?.name !== 'Document') return node.from;
    const lines = linesOf(this.text, node.from, node.to).filter(({ text }) => text);
    const [title, body] = lines;
    if (!title || !body || !isHeading(lines)) return node.from;
    this.outline.heading(1, this.inline.write(new Prose(this.text), title).text);
    return body.start;
  }

  private isFootnote(node: SyntaxNode): boolean {
    return node.name === 'LinkReference' && this.text.startsWith('[^', node.from);
  }

  private proseOf(node: SyntaxNode, start = node.from): Prose {
    const prose = new Prose(this.text);
    if (node.parent?.name === 'ListItem') start += taskBox(this.text, start).length;
    for (const mark of childrenOf(node).filter(({ name }) => /^(?:Quote|Header)Mark$/.test(name))) {
      this.inline.write(prose, { start, end: mark.from }).put(' ', mark.from, mark.to);
      start = mark.to;
    }
    return this.inline.write(prose, { start, end: node.to });
  }

  /** One entry a column. The parser has no node for an empty cell. */
  private cellsOf(row: SyntaxNode): (Range | undefined)[] {
    const cells: (Range | undefined)[] = [];
    let column = 0;
    for (const node of childrenOf(row)) {
      if (node.name === 'TableCell') cells[column] = trimmed(this.text, rangeOf(node));
      else if (node.from > row.from) column++;
    }
    return Array.from(cells, (cell) => (cell && cell.end > cell.start ? cell : undefined));
  }

  private readTable(table: SyntaxNode, parent: Block | undefined): void {
    const header = table.getChild('TableHeader');
    const write = (prose: Prose, cell: Range) => this.inline.write(prose, cell);
    const names = header ? this.cellsOf(header) : [];
    const columns = names.map((cell) => (cell ? write(new Prose(this.text), cell).text : ''));
    const rows = table
      .getChildren('TableRow')
      .map((row) => ({ ...rangeOf(row), cells: this.cellsOf(row) }));
    if (header && rows.length === 0) this.outline.row(rangeOf(header), [], names, write, parent);
    addRows(this.outline, this.text, { columns, rows }, write, parent);
  }
}

export function readMarkdown(source: Source): Block[] {
  const outline = new Outline(source.text);
  const matter = FRONT_MATTER.exec(source.text);
  const [start, end] = matter?.indices?.[2] ?? [0, 0];
  outline.code({ start, end }, undefined, 1);
  const document = parseBlocks(source, parseable(source.text, matter?.[0].length ?? 0));
  new MarkdownReader(source, outline, document).read(document);
  return outline.blocks;
}
