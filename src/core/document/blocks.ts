// What every reader of a format produces: blocks of text in order, each with its context.
import { InputError } from '../errors';
import { LIMITS } from '../record/limits';
import type { Source } from '../record/record';
import type { Range } from '../record/range';
import type { ParsedFact } from './corpus';
import { Prose } from './prose';
import { commentedOut } from './statements';

/** A cell's column, and its range in the row's text. A blank one has an empty range. */
export interface Cell extends Range {
  column: string;
}

export interface Block extends Range {
  form: ParsedFact['form'];
  prose: Prose;
  /** Outermost first. Blocks of one section share the array. */
  headings: string[];
  /** The list item or lead-in that it hangs from. */
  parent?: Block;
  /** A field's keys, which go before each of its sentences. */
  key?: string;
  /** The name of the record that a field belongs to. */
  owner?: string;
  /** What its format says of it: its record, or its side of a diff. */
  scope?: string[];
  /** Words that say it better than its own. */
  statement?: string;
  cells?: Cell[];
  task?: 'open' | 'done';
  /** It is quoted from somebody else. */
  quoted?: boolean;
}

export interface Line extends Range {
  text: string;
}

export function linesOf(text: string, start = 0, end = text.length): Line[] {
  return Array.from(text.slice(start, end).matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g), (match) => {
    const line = match[1] ?? '';
    return { text: line, start: start + match.index, end: start + match.index + line.length };
  });
}

export function trimmed(text: string, { start, end }: Range): Range {
  while (start < end && /\s/.test(text.charAt(start))) start++;
  while (end > start && /\s/.test(text.charAt(end - 1))) end--;
  return { start, end };
}

export function tooDeep(source: Source): InputError {
  return new InputError(
    `${source.name} is nested more than ${LIMITS.nesting} levels deep, which is the limit; flatten it or use a part of it.`,
  );
}

const TASK_BOX = /^(?:\[([ xX])\]|(☐)|[☑☒]) /;

/** The box that opens a task: how long it is, and what it says of the task. */
export function taskBox(text: string, start: number): { length: number; task?: Block['task'] } {
  const [box = '', mark, empty] = TASK_BOX.exec(text.slice(start, start + 4)) ?? [];
  return box
    ? { length: box.length, task: mark === ' ' || empty ? 'open' : 'done' }
    : { length: 0 };
}

/** An assignment, a call or a statement, as opposed to a comment's prose. */
export const looksLikeCode = (line: string): boolean =>
  /^(?:(?:export|const|let|var) )?[\w.$[\]'"-]+ ?[:+-]?= ?(?:\S+|["'[{(].*|.*[;)])$|^(?:(?:await|return) )?[\w.$]+\(.*\);?$|^(?:\S+ ){1,2}\S+;$|[({]$|^[})\]]+[;,]?$/.test(
    line,
  );

const LINES_IN_GROUP = 8;
const LONGEST_CAPTION = 40;

/** Collects a source's blocks under the headings met so far. */
export class Outline {
  readonly blocks: Block[] = [];
  private levels: { level: number; title: string }[] = [];
  private headings: string[] = [];

  constructor(private readonly text: string) {}

  heading(level: number, title: string): void {
    this.levels = this.levels.filter((heading) => heading.level < level);
    if (title) this.levels.push({ level, title: title.slice(0, 200) });
    this.headings = this.levels.map((heading) => heading.title);
  }

  add(form: Block['form'], range: Range, more: Partial<Block> = {}): Block {
    const { start, end } = trimmed(this.text, range);
    const prose = more.prose ?? new Prose(this.text).copy(start, end);
    const block = { ...more, form, start, end, prose, headings: this.headings };
    if (prose.length > 0) this.blocks.push(block);
    return block;
  }

  /** The last block, if it announces what follows it. */
  leadIn(): Block | undefined {
    const last = this.blocks.at(-1);
    const text = last?.prose.text ?? '';
    const isCaption =
      last?.form === 'sentence' && text.length <= LONGEST_CAPTION && /^[^:]*[\p{L}\d]$/u.test(text);
    const announces = isCaption || (last?.form !== 'code' && /[:：]$/.test(text));
    return announces && last?.headings === this.headings ? last : undefined;
  }

  /** Adds code in groups of lines, which end at a blank line or when they grow long. */
  code({ start, end }: Range, parent?: Block, linesInGroup = LINES_IN_GROUP): void {
    let group: Line[] = [];
    const close = () => {
      const [first, last] = [group[0], group.at(-1)];
      if (first && last) this.add('code', { start: first.start, end: last.end }, { parent });
      group = [];
    };
    for (const line of linesOf(this.text, start, end)) {
      const comment = /^\s*(?:#|\/\/) ?(.*)/.exec(line.text)?.[1]?.trim();
      if (comment && looksLikeCode(comment)) {
        close();
        this.add('code', line, { parent, statement: commentedOut(comment) });
      } else if (line.text.trim()) group.push(line);
      if (!line.text.trim() || group.length === linesInGroup) close();
    }
    close();
  }

  /** Adds a row as "column: cell; column: cell". `write` appends a cell's text. */
  row<Written extends Range>(
    range: Range,
    columns: readonly string[],
    written: readonly (Written | undefined)[],
    write: (prose: Prose, cell: Written) => void,
    parent?: Block,
  ): void {
    const prose = new Prose(this.text);
    const cells = Array.from(
      { length: Math.max(columns.length, written.length) },
      (_, index): Cell => {
        const cell = written[index];
        const column = columns[index]?.slice(0, 100) ?? '';
        if (cell)
          prose.put(`${prose.length > 0 ? '; ' : ''}${column && `${column}: `}`, cell.start);
        const { length } = prose;
        if (cell) write(prose, cell);
        return { column, ...prose.since(length) };
      },
    );
    this.add('row', range, { prose, parent, cells });
  }
}

export function malformed(source: Source, format: string, offset: number, problem: string) {
  const line = source.text.slice(0, offset).split(/\r\n?|\n/).length;
  return new InputError(
    `${source.name} is not valid ${format} at line ${line} (${problem}); correct it, or rename it to .txt to read it as plain text.`,
  );
}
