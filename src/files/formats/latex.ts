import { InputError } from '../../core/errors';
import { inTime } from '../size';
import { htmlToMarkdown } from './html';
import { closedUp } from './html-writing';
import { LatexWriter } from './latex-writer';
import { notIncluded, type Reader } from './reader';

const BEGIN = /^[^%\n]*?\\begin\{document\}/m;
const END = /^([^%\n]*?)\\end\{document\}[^]*/m;
/** All of a preamble that is ever printed. */
const PRINTED = /^\s*\\(?:(?:re)?newcommand|providecommand|def|title|author|date)\b/;
const VERBATIM = /\\begin\{(verbatim|lstlisting|minted|comment)\}[^]*?(?:\\end\{\1\}|$)/;
const MARKS = new RegExp(
  String.raw`${VERBATIM.source}|\\(?:url|href)\{[^{}]*\}|\\verb(.).*?\2|\\(?:begin|end)\b|\\[^\n]|%.*|[{}\n]`,
  'g',
);
const UNBRACED_NAME = /(\\(?:re)?newcommand\*?)\s*(\\[a-z]+)/gi;
/** The parser takes any group for an argument of the command before it, which this one is not. */
const STYLED_GROUP = /\s(?=\{\\(?:bf|it|em|sc|tt|sl|bfseries|itshape|small|[Ll]arge|color)\b)/g;

const USUAL_PIECE = 20_000;

interface Piece {
  text: string;
  start: number;
  /** Where its first brace or environment opens that is never closed. */
  unclosed?: number;
}

/** Cuts at line ends outside all braces and environments, as a whole book's tree would be vast. */
function piecesOf(text: string, mayEnd: (at: number, start: number) => boolean): Piece[] {
  const pieces: Piece[] = [];
  const open: number[] = [];
  let start = 0;
  for (const { 0: mark, index } of text.matchAll(MARKS)) {
    if (mark === '{' || mark === '\\begin') open.push(index);
    else if (mark === '}' || mark === '\\end') open.pop();
    else if (mark === '\n' && open.length === 0 && mayEnd(index, start)) {
      pieces.push({ text: text.slice(start, index), start });
      start = index;
    }
  }
  return [...pieces, { text: text.slice(start), start, unclosed: open[0] }];
}

export const readLatex: Reader = async ({ name, text, note }) => {
  const { latexParser } = await import('latex-utensils');
  const source = text();
  const opening = BEGIN.exec(source);
  const preamble = opening ? source.slice(0, opening.index + opening[0].length) : '';
  const body = source.slice(preamble.length).replace(END, '$1');
  const writer = new LatexWriter((path) => note(notIncluded(name, path)));
  const write = ({ text: piece, start, unclosed }: Piece, offset: number) => {
    const faultAt = (at: number, linesOn = 0) =>
      new InputError(
        `"${name}" cannot be read as LaTeX at line ${source.slice(0, offset + at).split('\n').length + linesOn}; look for a brace, a dollar sign or an environment that is not closed, or rename it to .txt to read it as plain text.`,
      );
    if (unclosed !== undefined) throw faultAt(unclosed);
    const braced = piece.replace(UNBRACED_NAME, '$1{$2}').replace(STYLED_GROUP, '$&\\relax');
    try {
      const { content } = inTime(name, () => latexParser.parse(`${braced}\n`));
      return writer.all(content) + writer.endParagraph();
    } catch (error) {
      throw latexParser.isSyntaxError(error)
        ? faultAt(start, error.location.start.line - 1)
        : error;
    }
  };

  // A definition that opens an environment prints no words, and the parser looks for its end.
  const printed = piecesOf(
    preamble.replace(/\\(?:begin|end)\b/g, (mark) => mark.toUpperCase()),
    () => true,
  ).filter((piece) => PRINTED.test(piece.text) && !/\\(?:BEGIN|END)/.test(piece.text));
  const endsParagraph = (at: number, start: number) =>
    body[at + 1] === '\n' && at - start > USUAL_PIECE;
  const html = [
    ...printed.map((piece) => write(piece, 0)),
    ...piecesOf(body, endsParagraph).map((piece) => write(piece, preamble.length)),
  ];
  return { text: htmlToMarkdown(name, closedUp(html.join(''))) };
};
