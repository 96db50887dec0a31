// Source code: its lines are searchable, and its comments are prose.
import type { Source } from '../../record/record';
import type { Range } from '../../record/range';
import { linesOf, looksLikeCode, Outline, type Block } from '../blocks';
import { InlineReader } from './markdown-inline';
import { Prose } from '../prose';
import { commentedOut } from '../statements';

// Strings are matched only so that a comment mark inside one is passed over.
const STRING = String.raw`"(?:[^"\\\n]|\\.){0,2000}"|'(?:[^'\\\n]|\\.){0,2000}'`;
const BLOCK_COMMENT = String.raw`\/\*[^]*?(?:\*\/|$)`;
const syntax = (comment: string) => new RegExp(`(${comment})|${STRING}|\`[^\`]{0,2000}\``, 'g');

export const COMMENTS = {
  slashes: syntax(String.raw`(?<![:\\])\/\/.*|${BLOCK_COMMENT}`),
  hashes: syntax(String.raw`(?<!\S)#(?!!).*|"""[^]*?(?:"""|$)`),
  dashes: syntax(`--.*|${BLOCK_COMMENT}`),
};

const OPENING = /^\s*(?:\/\*+!?|\/\/[/!]?|#+|--+|"""|\*(?!\/))?/;
const DEEPEST_INDENT = 80;
const CLOSING = /(?:\*\/|""")\s*$/;

/** Comments, with those on consecutive lines of their own as one. */
function commentsOf(text: string, pattern: RegExp): Range[] {
  const comments: (Range & { alone: boolean })[] = [];
  for (const { 1: comment, index } of text.matchAll(pattern)) {
    if (!comment) continue;
    const last = comments.at(-1);
    const gap = text.slice(last?.end ?? 0, index);
    const end = index + comment.length;
    if (last?.alone && /^(?:\r\n?|\n)[ \t]*$/.test(gap)) last.end = end;
    else
      comments.push({
        start: index,
        end,
        alone: !gap
          .split(/[\r\n]/)
          .at(-1)
          ?.trim(),
      });
  }
  return comments;
}

/** Hangs each line from the one that it is indented under, such as its function's first line. */
function nested(text: string, blocks: Block[]): Block[] {
  const open: { indent: number; block: Block }[] = [];
  for (const block of blocks) {
    const indent = /[\r\n\ufeff]([ \t]*)$/.exec(
      `\n${text.slice(Math.max(0, block.start - DEEPEST_INDENT), block.start)}`,
    )?.[1]?.length;
    if (block.form !== 'code' || indent === undefined) continue;
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    block.parent = open.at(-1)?.block;
    if (!block.statement) open.push({ indent, block });
  }
  return blocks;
}

export function readCode({ text }: Source, pattern: RegExp): Block[] {
  const outline = new Outline(text);
  const inline = new InlineReader(text, new Map());
  let cursor = 0;
  for (const comment of commentsOf(text, pattern)) {
    outline.code({ start: cursor, end: comment.start }, undefined, 1);
    let open: (Range & { prose: Prose }) | undefined;
    const close = () => {
      if (open) outline.add('sentence', open, { prose: open.prose });
      open = undefined;
    };
    for (const line of linesOf(text, comment.start, comment.end)) {
      const start = line.start + (OPENING.exec(line.text)?.[0].length ?? 0);
      const end = line.end - (CLOSING.exec(line.text)?.[0].length ?? 0);
      const words = text.slice(start, end).trim();
      if (!/[\p{L}\d]/u.test(words)) close();
      else if (
        looksLikeCode(words) &&
        !/^(?:\/\*\*|""")/.test(text.slice(comment.start, comment.start + 3))
      ) {
        close();
        outline.add('code', line, { statement: commentedOut(words) });
      } else {
        if (/^(?:@|- )/.test(words)) close();
        open ??= { start, end, prose: new Prose(text) };
        inline.write(open.prose.put('\n', open.end, start), { start, end });
        open.end = end;
      }
    }
    close();
    cursor = comment.end;
  }
  outline.code({ start: cursor, end: text.length }, undefined, 1);
  return nested(text, outline.blocks);
}
