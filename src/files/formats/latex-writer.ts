// LaTeX's syntax tree as HTML. A command that is not known here prints its arguments.
import type { latexParser } from 'latex-utensils';
import { refuseLongText } from '../size';
import { escapeHtml, heading, tag } from './html-writing';
import { ACCENTS, LETTERS, SYMBOLS, withLigatures } from './latex-symbols';

type Node = latexParser.Node;
type Command = latexParser.Command;

const SECTIONS = ['chapter', 'section', 'subsection', 'subsubsection', 'paragraph'];
/** Commands whose first arguments print nothing, by how many those are. */
const UNPRINTED: [RegExp, number][] = [
  [
    /^(?:(?:text|color|cell|row)color|color(?:box)?|[vh]space|parbox|scalebox|rotatebox|raisebox|hyperlink|hypertarget|foreignlanguage|sout|st|xout|deleted|todo)$/,
    1,
  ],
  [/^(?:resizebox|multicolumn|multirow)$/, 2],
  [/^(?:no|paren|text|auto|foot)?cite|^(?:c|C|auto|page|eq|name)?ref$/, 1],
  [
    /^(?:include|bibliography|use|set|add|new|renew|define|Declare)|^(?:documentclass|input|label|index|bibitem|(?:this)?pagestyle|hypersetup|graphicspath|[vh]?phantom|rule|cline|cmidrule|fontsize|marginpar|captionsetup|pagenumbering|geometry)$/,
    Infinity,
  ],
];
const RULE = /^(?:toprule|midrule|bottomrule|hline|cline|cmidrule|endhead|endfirsthead)$/;
const TABLE = /^(?:tabular[xy]?|longtable|tabu)$/;
const LISTS: Record<string, string> = { itemize: 'ul', enumerate: 'ol', description: 'ul' };
const UNSEEN = /^(?:comment|tikzpicture|picture|filecontents)$/;
/** Their arguments are sizes and places. */
const LAYOUT =
  /^(?:minipage|(?:sub|wrap)(?:figure|table)|multicols|column|spacing|thebibliography|adjust\w+|otherlanguage)$/;
const DEEPEST_MACRO = 16;

const isCommand = (node: Node | undefined, name: RegExp): node is Command =>
  node?.kind === 'command' && name.test(node.name);
const isSpace = (node?: Node) => node?.kind === 'space' || node?.kind === 'softbreak';
const required = (args: readonly Node[]) => args.filter(({ kind }) => kind === 'arg.group');
const bracketed = (html: string) => (/^[\p{L}\d.]+$/u.test(html) ? html : `(${html})`);

/** Each part starts with the node that divides it from the last. */
function split(nodes: readonly Node[], divides: (node: Node) => boolean): Node[][] {
  const parts: Node[][] = [[]];
  for (const node of nodes) {
    if (divides(node)) parts.push([]);
    parts.at(-1)?.push(node);
  }
  return parts;
}

export class LatexWriter {
  private readonly macros = new Map<string, Node>();
  /** The arguments of the macros that are being expanded. */
  private readonly calls: string[][] = [];
  private expanded = 0;
  private footnotes = '';

  constructor(private readonly onInclude: (path: string) => void) {}

  all(nodes: readonly Node[]): string {
    let [html, accent, isInWord, switchedOff] = ['', '', false, 0];
    for (const node of nodes) {
      const name = node.kind === 'command' ? node.name : '';
      if (switchedOff > 0 ? name.startsWith('if') : name === 'iffalse') switchedOff++;
      else if (switchedOff > 0)
        switchedOff -= Number(name === 'fi' || (name === 'else' && switchedOff === 1));
      else if (!(isInWord && isSpace(node))) {
        const mark = ACCENTS.get(name);
        const written = mark && node.kind === 'command' ? this.all(node.args) : this.one(node);
        accent = mark ?? accent;
        html +=
          accent && written ? (written.charAt(0) + accent).normalize() + written.slice(1) : written;
        isInWord =
          node.kind === 'command' && node.args.length === 0 && (!!mark || LETTERS.has(name));
        if (written) accent = '';
      }
    }
    return html;
  }

  /** Footnotes follow their paragraph, so that they part no sentence. */
  endParagraph(): string {
    const { footnotes } = this;
    this.footnotes = '';
    return `${footnotes}<p></p>`;
  }

  private one(node: Node): string {
    switch (node.kind) {
      case 'text.string':
        return escapeHtml(withLigatures(node.content));
      case 'math.character':
      case 'verb':
        return escapeHtml(node.content);
      case 'command.url':
        return escapeHtml(node.url);
      case 'space':
      case 'softbreak':
      case 'activeCharacter':
        return ' ';
      case 'linebreak':
        return '<br>';
      case 'parbreak':
        return this.endParagraph();
      case 'superscript':
      case 'subscript': {
        const inner = node.arg ? this.one(node.arg) : '';
        return inner === '°' ? inner : (node.kind === 'subscript' ? '_' : '^') + inner;
      }
      case 'commandParameter':
        return this.calls.at(-1)?.[Number(node.nargs) - 1] ?? '';
      case 'env.verbatim':
      case 'env.minted':
      case 'env.lstlisting':
        return tag('pre', escapeHtml(node.content));
      case 'command.def':
        return this.define(node.token.slice(1), node.args.at(-1));
      case 'command.text':
        return this.one(node.arg);
      case 'command':
        return this.command(node);
      case 'env':
        return this.environment(node);
      case 'displayMath':
      case 'env.math.align':
        return ` ${this.all(node.content)} `;
      case 'math.matching_delimiters':
      case 'math.math_delimiters':
        return `(${this.all(node.content)})`;
      case 'arg.optional':
        return `[${this.optional(node)}]`;
      default:
        return 'content' in node && Array.isArray(node.content) ? this.all(node.content) : '';
    }
  }

  /** The parser keeps no space between square brackets. */
  private optional({ content }: latexParser.OptionalArg): string {
    return content.map((node) => this.one(node)).join(' ');
  }

  private define(name: string | undefined, body: Node | undefined): string {
    if (name && body) this.macros.set(name, body);
    return '';
  }

  private command(node: Command): string {
    const [name, args] = [node.name.replace(/(?<=.)\*$/, ''), required(node.args)];
    if (/^(?:re)?newcommand$|^providecommand$/.test(name)) {
      const [head] = args[0]?.kind === 'arg.group' ? args[0].content : [];
      return this.define(head?.kind === 'command' ? head.name : undefined, args[1]);
    }
    if (/^(?:input|include)$/.test(name)) this.onInclude(this.all(args));
    const [macro, symbol] = [this.macros.get(name), SYMBOLS.get(name)];
    const skipped = macro ? 0 : (UNPRINTED.find(([pattern]) => pattern.test(name))?.[1] ?? 0);
    const parts = args.slice(skipped).map((arg) => this.one(arg));
    const [first = '', second = ''] = parts;
    if (macro) return this.expand(macro, parts);
    if (symbol) return escapeHtml(symbol) + parts.join('');
    if (SECTIONS.includes(name) || /^(?:frame)?title$/.test(name))
      return (
        this.endParagraph() +
        heading(SECTIONS.indexOf(name) + (name === 'frametitle' ? 5 : 2), first) +
        parts.slice(1).join(' ')
      );
    if (/^(?:author|date)$/.test(name))
      return first && tag('p', `${name === 'date' ? 'Date' : 'Author'}: ${first}`);
    if (/^(?:caption|par|bibitem)$/.test(name)) return tag('p', first);
    if (/^[dt]?frac$/.test(name)) return ` ${bracketed(first)}/${bracketed(second)}`;
    if (name === 'sqrt') return `√${bracketed(first)}`;
    if (name === 'textbf')
      return (
        tag('b', first) +
        parts
          .slice(1)
          .map((part) => ` ${part}`)
          .join('')
      );
    if (name === 'textsuperscript') return tag('sup', first);
    if (name !== 'footnote' && name !== 'thanks') return parts.join(' ');
    this.footnotes += tag('p', first);
    return '';
  }

  private expand(body: Node, args: string[]): string {
    if (this.calls.length > DEEPEST_MACRO) return '';
    this.calls.push(args);
    const html = this.one(body);
    this.calls.pop();
    // Macros that call each other can make a few lines a vast text.
    refuseLongText((this.expanded += html.length + 1));
    return html;
  }

  private environment({ name: written, args, content }: latexParser.Environment): string {
    const name = written.replace(/\*$/, '');
    if (UNSEEN.test(name)) return '';
    if (TABLE.test(name)) return this.table(content);
    const list = Object.hasOwn(LISTS, name) ? LISTS[name] : undefined;
    if (list)
      return tag(
        list,
        split(content, (node) => isCommand(node, /^item$/))
          .map((nodes) => this.item(nodes))
          .join(''),
      );
    const title =
      name === 'frame'
        ? heading(4, this.all(required(args)))
        : name === 'abstract'
          ? heading(3, 'Abstract')
          : LAYOUT.test(name)
            ? ''
            : tag(
                'p',
                required(args)
                  .map((arg) => this.one(arg))
                  .join(' '),
              );
    return tag('div', title + this.all(content) + this.endParagraph());
  }

  private item(nodes: readonly Node[]): string {
    const [first] = nodes;
    const label = isCommand(first, /^item$/)
      ? first.args.find((arg) => arg.kind === 'arg.optional')
      : undefined;
    const term = label ? this.optional(label).replace(/([\p{L}\d>])$/u, '$1:') : '';
    return tag('li', `${term} ${this.all(nodes)}`);
  }

  private table(content: readonly Node[]): string {
    // The "(lr)" of a partial rule, and the columns after it, are not its arguments to the parser.
    const isTrim = (at: number) =>
      isCommand(content[at - 1], /^cmidrule$/) && content[at]?.kind === 'text.string';
    const nodes = content.filter(
      (node, at) => !isTrim(at) && !isTrim(at - 1) && !isCommand(node, /^caption$/),
    );
    const lines = split(
      nodes,
      (node) => node.kind === 'linebreak' || isCommand(node, /^tabularnewline$/),
    );
    const rule = lines.findIndex((line) => line.some((node) => isCommand(node, /^midrule$/)));
    const rows = lines.map((line, at) => {
      const own = line.filter((node) => node.kind !== 'linebreak' && !isCommand(node, RULE));
      const cells = split(own, ({ kind }) => kind === 'alignmentTab').map((cell) => {
        const span = cell.find((node) => isCommand(node, /^multicolumn$/))?.args[0];
        return tag(
          at < rule && rule <= 3 ? 'th' : 'td',
          this.all(cell),
          `colspan="${Number(span && this.one(span))}"`,
        );
      });
      return tag('tr', cells.join(''));
    });
    return (
      this.all(content.filter((node) => isCommand(node, /^caption$/))) + tag('table', rows.join(''))
    );
  }
}
