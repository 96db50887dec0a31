import { parse as parseCsv } from 'csv-parse/sync';
import type * as Rst from 'rst-compiler';
import { inTime } from '../size';
import { htmlToMarkdown } from './html';
import { closedUp, escapeHtml, heading, table, tag } from './html-writing';
import { notIncluded, type Reader } from './reader';

type Nodes = readonly Rst.RstNode[];

const UNSEEN =
  /^(?:contents|toctree|image|include|literalinclude|raw|meta|index|todo|highlight|sectnum|role|default-role|rst-class|(?:current)?module|tabularcolumns)$/;
const CODE = ['code', 'code-block', 'sourcecode', 'parsed-literal', 'math', 'doctest'];
const WRAPPER = /^(?:figure|container|only|table|compound|epigraph|highlights|pull-quote)$/;
const TITLED =
  `topic sidebar admonition rubric versionadded versionchanged deprecated function method
  class autoclass autofunction automodule include image figure container only table list-table csv-table`.split(
    /\s+/,
  );
const TAB = ' '.repeat(8);
const TAGS: Partial<Record<Rst.RstNodeType, string>> = {
  BulletList: 'ul',
  EnumeratedList: 'ol',
  BulletListItem: 'li',
  TableRow: 'tr',
};
const LABELS: Record<string, string> = {
  versionadded: 'Added in version',
  versionchanged: 'Changed in version',
  deprecated: 'Deprecated since version',
  seealso: 'See also',
};

const is = <Type extends keyof Rst.RstNodeMap>(
  node: Rst.RstNode,
  type: Type,
): node is Rst.RstNodeMap[Type] => node.nodeType === type;

class Writer {
  private readonly substitutions = new Map<string, string>();

  constructor(
    nodes: Nodes,
    private readonly onInclude: (path: string) => void,
  ) {
    for (const node of nodes) {
      if (is(node, 'SubstitutionDef'))
        this.substitutions.set(node.needle, node.directive === 'replace' ? node.textContent : '');
    }
  }

  all = (nodes: Nodes): string => nodes.map(this.one).join('');

  private one = (node: Rst.RstNode): string => {
    const { all } = this;
    if (node.isInlineNode) return this.inline(node);
    if (is(node, 'Directive')) return this.directive(node);
    if (is(node, 'Section')) return heading(node.level, all(node.children));
    if (is(node, 'FieldListItem'))
      return tag('p', `${all(node.name)}: ${all(node.body).replace(/^<p>/, '')}`);
    if (is(node, 'DefinitionListItem'))
      return tag('dl', tag('dt', all(node.term)) + tag('dd', all(node.definition)));
    if (is(node, 'OptionListItem')) {
      const options = node.options.map(({ name, rawArgName = '' }) =>
        `${name} ${rawArgName}`.trim(),
      );
      return tag('dl', tag('dt', escapeHtml(options.join(', '))) + tag('dd', all(node.children)));
    }
    if (is(node, 'Table'))
      return tag('table', tag('thead', all(node.headRows)) + all(node.bodyRows));
    if (is(node, 'TableCell'))
      return tag('td', all(node.children), `colspan="${node.colSpan}" rowspan="${node.rowSpan}"`);
    switch (node.nodeType) {
      case 'Comment':
      case 'HyperlinkTarget':
      case 'SubstitutionDef':
        return '';
      case 'LiteralBlock':
      case 'DoctestBlock':
        return tag('pre', escapeHtml(node.rawTextContent));
      case 'Paragraph':
        return tag(
          'p',
          all(node.children).replace(/\s?::$/, (marks, at) =>
            at > 0 && marks === '::' ? ':' : '',
          ),
        );
      default:
        return tag(TAGS[node.nodeType] ?? 'div', all(node.children));
    }
  };

  private inline(node: Rst.RstNode): string {
    const text = node.textContent;
    if (node.nodeType === 'FootnoteRef') return '';
    if (node.nodeType === 'SubstitutionRef')
      return escapeHtml(this.substitutions.get(text) ?? text);
    if (!is(node, 'InterpretedText'))
      return node.nodeType === 'StrongEmphasis' ? tag('b', escapeHtml(text)) : escapeHtml(text);
    const label = escapeHtml(text.replace(/\s+<[^<>]*>$|^[~!]/g, ''));
    return tag(
      /^sup/.test(node.role) ? 'sup' : /^(?:strike|del)/.test(node.role) ? 'del' : 'span',
      label,
    );
  }

  private directive(node: Rst.RstDirective): string {
    const { directive: name, children, config } = node;
    if (name === 'include') this.onInclude(node.initContentText);
    if (UNSEEN.test(name)) return '';
    if (CODE.includes(name)) return tag('pre', escapeHtml(node.rawBodyText));
    const title = /^(?:figure|container|only)$/.test(name) ? '' : this.all(node.initContent);
    const headers = Number(config?.getField('header-rows') ?? 0);
    if (name === 'list-table') {
      const itemsOf = (parent?: Rst.RstNode) => parent?.children[0]?.children ?? [];
      const rows = itemsOf(node).map((row) => itemsOf(row).map((cell) => this.all(cell.children)));
      return tag('p', title) + table(rows, headers);
    }
    if (name === 'csv-table') {
      const header = config?.getField('header') ?? '';
      const options = {
        trim: true,
        relax_quotes: true,
        relax_column_count: true,
        skip_empty_lines: true,
      };
      const rows = parseCsv(`${header}\n${node.rawBodyText}`, options).map((row) =>
        row.map(escapeHtml),
      );
      return tag('p', title) + table(rows, headers + Number(header !== ''));
    }
    if (WRAPPER.test(name)) return tag('p', title) + this.all(children);
    if (LABELS[name] && !title) return this.all(children).replace('<p>', `<p>${LABELS[name]} `);
    const label = LABELS[name] ?? (title ? '' : name.replace(/^./, (first) => first.toUpperCase()));
    return tag('dl', tag('dt', `${label} ${title}`) + tag('dd', this.all(children)));
  }
}

/** The library knows a definition only by one depth of indent, which it must be told. */
function usualIndent(text: string): number {
  const indents = Array.from(
    text.matchAll(/\n\n[^\s.:*-].*\n( +)\S/g),
    ([, spaces = '']) => spaces.length,
  );
  return indents.sort((a, b) => a - b)[indents.length >> 1] ?? 4;
}

/** The library's own `parse` also follows links, and fails on one that is defined twice. */
async function parse(name: string, text: string): Promise<Nodes> {
  const { createDefaultParserOptions, RstParserState, RstToHtmlCompiler } =
    await import('rst-compiler');
  const options = createDefaultParserOptions({
    inputIndentSize: usualIndent(text),
    directivesWithRawText: [...CODE, 'csv-table', 'raw', 'toctree'],
    directivesWithInitContent: [...CODE, ...TITLED],
  });
  // An empty comment only parts two blocks, but the library takes the second for its text.
  const lines = text
    .replace(/^ *\.\. *\n(?= *\n)/gm, '')
    .split('\n')
    .map((line, idx) => ({ idx, str: line.replaceAll('\t', TAB).trimEnd() }));
  return inTime(
    name,
    () => new RstParserState(options, lines, new RstToHtmlCompiler()).rootBodyNodes,
  );
}

export const readRst: Reader = async ({ name, text, note }) => {
  const nodes = await parse(name, text());
  const writer = new Writer(nodes, (path) => note(notIncluded(name, path)));
  return { text: htmlToMarkdown(name, closedUp(writer.all(nodes))) };
};
