// What every reader of a format produces: blocks of text in order, each with its context.
import { InputError } from '../errors';
import { LIMITS } from '../record/limits';
import type { Source } from '../record/record';
import type { Range } from '../record/range';
import type { ParsedFact } from './corpus';
import { Prose } from './prose';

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
  /** A task whose box is empty. */
  unticked?: boolean;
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

const LINES_IN_GROUP = 8;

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
    const announces = last?.form !== 'code' && /[:：]$/.test(last?.prose.text ?? '');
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
      if (line.text.trim()) group.push(line);
      if (!line.text.trim() || group.length === linesInGroup) close();
    }
    close();
  }

  /** Adds a row as "column: cell; column: cell". `write` appends a cell's text. */
  row<Cell extends Range>(
    range: Range,
    columns: readonly string[],
    cells: readonly (Cell | undefined)[],
    write: (prose: Prose, cell: Cell) => void,
    parent?: Block,
  ): void {
    const prose = new Prose(this.text);
    for (const [index, cell] of cells.entries()) {
      if (!cell) continue;
      const column = columns[index]?.slice(0, 100);
      prose.put(`${prose.length > 0 ? '; ' : ''}${column ? `${column}: ` : ''}`, cell.start);
      write(prose, cell);
    }
    this.add('row', range, { prose, parent });
  }
}

export function malformed(source: Source, format: string, offset: number, problem: string) {
  const line = source.text.slice(0, offset).split(/\r\n?|\n/).length;
  return new InputError(
    `${source.name} is not valid ${format} at line ${line} (${problem}); correct it, or rename it to .txt to read it as plain text.`,
  );
}
