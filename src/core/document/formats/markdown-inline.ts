import { parser, Strikethrough } from '@lezer/markdown';
import type { SyntaxNodeRef } from '@lezer/common';
import { DomUtils, parseDocument } from 'htmlparser2';
import type { Range } from '../../record/range';
import type { Prose } from '../prose';

const BLOCK_PARSERS = `LinkReference IndentedCode FencedCode Blockquote HorizontalRule BulletList
  OrderedList ATXHeading HTMLBlock SetextHeading`.split(/\s+/);
const inlineParser = parser.configure([Strikethrough, { remove: BLOCK_PARSERS }]);

/** The parser is quadratic in a paragraph's marks and recurses on them, so it gets pieces. */
const PIECE = 2000;
const LONGEST_ATOM = 200;
const HTML_TAGS =
  /^<\/?(?:a|abbr|b|blockquote|br|center|code|dd|del|details|div|dl|dt|em|font|h[1-6]|hr|i|img|ins|kbd|li|mark|ol|p|picture|pre|s|section|small|source|span|strong|sub|summary|sup|table|tbody|td|th|thead|think|tr|tt|u|ul)\b/i;
const STRUCK = /^<(del|s|strike)\b[^]*?<\/\1>/i;
const SPACING_TAGS = /^<\/?(?:br|p|div|li|t[dhr]|h[1-6]|summary)\b/i;

export const referenceKey = (label: string) => label.toLowerCase().replace(/\s+/g, ' ');

function pieceEnd(text: string, start: number, end: number): number {
  if (end - start <= PIECE) return end;
  const piece = text.slice(start, start + PIECE);
  const image = piece.search(/\(data:[^\s)]*$/);
  if (image >= 0)
    return start + image + (/^[^\s)]*\)?/.exec(text.slice(start + image, end))?.[0].length ?? 1);
  const cut = [piece.lastIndexOf('. '), piece.lastIndexOf(' ')].find((at) => at > PIECE / 2);
  return start + (cut === undefined ? PIECE : cut + 1);
}

/** Appends Markdown's words to prose, without its marks. */
export class InlineReader {
  constructor(
    private readonly text: string,
    /** Link targets, by `referenceKey` of their bracketed label. */
    private readonly references: ReadonlyMap<string, string>,
  ) {}

  write(prose: Prose, { start, end }: Range): Prose {
    for (let from = start; from < end;) {
      const to = pieceEnd(this.text, from, end);
      const piece = this.text.slice(from, to);
      if (/[\\`*_~[<&]/.test(piece)) this.writePiece(prose, piece, from);
      else prose.copy(from, to);
      from = to;
    }
    return prose;
  }

  private writePiece(prose: Prose, piece: string, offset: number): void {
    let cursor = 0;
    const skip = (from: number, to: number) => {
      if (from > cursor) prose.copy(offset + cursor, offset + from);
      cursor = Math.max(cursor, to);
    };
    const open: ({ length: number; close: number; url: string | undefined } | undefined)[] = [];
    const enter = (node: SyntaxNodeRef): boolean => {
      const { name, from, to } = node;
      if (from < cursor && name !== 'Document' && name !== 'Paragraph') return false;
      const written = () => piece.slice(from, to);
      const struck = name === 'HTMLTag' ? STRUCK.exec(piece.slice(from))?.[0] : undefined;
      // Words that are struck out are no longer claimed.
      if (struck) skip(from, from + struck.length);
      else if (/^(?:EmphasisMark|Strikethrough|Comment)$/.test(name)) skip(from, to);
      else if (name === 'Escape' || (name === 'HardBreak' && piece[from] === '\\'))
        skip(from, from + 1);
      else if (name === 'Entity' || (name === 'HTMLTag' && HTML_TAGS.test(written()))) {
        skip(from, to);
        const space = SPACING_TAGS.test(written()) ? ' ' : '';
        const meaning = name === 'Entity' ? DomUtils.textContent(parseDocument(written())) : space;
        prose.put(meaning, offset + from, offset + to);
      } else if (name === 'InlineCode' || name === 'Autolink') {
        const width = name === 'Autolink' ? 1 : (node.node.firstChild?.to ?? from) - from;
        skip(from, to);
        const { length } = prose;
        prose.copy(offset + from + width, offset + to - width);
        const atom = prose.since(length);
        if (atom.end > atom.start && atom.end - atom.start <= LONGEST_ATOM) prose.atoms.push(atom);
        return false;
      } else if (name === 'Link' || name === 'Image') {
        const link = this.linkOf(node, piece);
        if (link) skip(from, link.labelStart);
        open.push(link && { length: prose.length, close: link.labelEnd, url: link.url });
      }
      return true;
    };
    const leave = ({ name, to }: SyntaxNodeRef) => {
      const link = name === 'Link' || name === 'Image' ? open.pop() : undefined;
      if (!link) return;
      skip(link.close, to);
      if (name === 'Link' && link.url)
        prose.links.push({ ...prose.since(link.length), url: link.url });
    };
    inlineParser.parse(piece).iterate({ enter, leave });
    skip(piece.length, piece.length);
  }

  /** Brackets that lead nowhere, such as a citation's, are not a link. */
  private linkOf({ node }: SyntaxNodeRef, piece: string) {
    const [opening, closing, parenthesis] = node.getChildren('LinkMark');
    if (!opening || !closing) return undefined;
    const slice = (part: { from: number; to: number } | null) =>
      part ? piece.slice(part.from, part.to) : '';
    const named = slice(node.getChild('LinkLabel'));
    const reference = named.length > 2 ? named : piece.slice(node.from, closing.to);
    const url = slice(node.getChild('URL')) || this.references.get(referenceKey(reference));
    if (!url && !parenthesis && !/^\[\D/.test(named)) return undefined;
    return { labelStart: opening.to, labelEnd: closing.from, url };
  }
}
