// Source code: its lines are searchable, and its comments are prose.
import type { Source } from '../../record/record';
import type { Range } from '../../record/range';
import { linesOf, Outline, type Block } from '../blocks';
import { InlineReader } from './markdown-inline';
import { Prose } from '../prose';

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
      else {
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
  return outline.blocks;
}
