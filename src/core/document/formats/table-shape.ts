// Finds the titles, tables and headers in a grid of cells. Every format with tables uses it.
import { isSentence, isValue, kindOf } from './table-cells';
import { continuesHeader, isHeader, type Row, startsTable } from './table-header';

export interface TablePart {
  /** Only a title has one. It is one row, which governs the parts up to the next of its level. */
  level?: number;
  /** Empty where nothing names them. */
  columns: string[];
  /** Places in the grid, as are the first column and the one after the last. */
  rows: number[];
  left: number;
  right: number;
}

/** Enough rows to judge a column by. */
const SAMPLE = 20;
const MOST_HEADER_ROWS = 3;

const filled = (row: Row = []) => row.filter(Boolean).length;
const widthOf = (rows: readonly Row[]) =>
  rows.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0);

/** A name over several columns is written once, above the first of them. */
function namesOf(header: readonly Row[]): string[] {
  const spread = header.map((row) => [...row]);
  const width = widthOf(header);
  for (const [level, row] of spread.slice(0, -1).entries()) {
    const isDivided = (at: number) => header.slice(level + 1).some((lower) => lower[at]);
    for (let at = 1; at < width; at++) {
      const sameGroup = spread.slice(0, level).every((upper) => upper[at] === upper[at - 1]);
      if (!row[at] && sameGroup && isDivided(at) && isDivided(at - 1)) row[at] = row[at - 1] ?? '';
    }
  }
  return Array.from({ length: width }, (_, at) =>
    [...new Set(spread.map((row) => row[at]).filter(Boolean))].join(' '),
  );
}

/** Tables that stand side by side: an empty column parts them, and each has words of its own. */
function bandsOf(grid: readonly Row[]): [number, number][] {
  const used = new Array<boolean>(widthOf(grid)).fill(false);
  for (const row of grid) row.forEach((cell, at) => cell && (used[at] = true));
  const starts = [Math.max(0, used.indexOf(true))];
  for (let at = (starts[0] ?? 0) + 3; at < used.length; at++) {
    if (used[at - 1] || !used[at] || !used[at + 1]) continue;
    const rows = grid.filter((row) => row[at]).slice(0, SAMPLE);
    const hasWords = rows.slice(1).every((row) => kindOf(row[at]) === 'text');
    if (hasWords && rows.some((row) => isValue(kindOf(row[at + 1])))) starts.push(at);
  }
  return starts.map((start, at) => [start, starts[at + 1] ?? used.length]);
}

class Band {
  private readonly parts: TablePart[] = [];
  private titles = 0;
  /** The table that the next row may belong to, and the last row of its header. */
  private open?: { part: TablePart; header?: Row };

  constructor(
    private readonly grid: readonly Row[],
    private readonly left: number,
  ) {}

  read(declared: number | undefined): TablePart[] {
    for (let at = 0; at < this.grid.length;) {
      at += filled(this.grid[at]) === 0 ? 1 : this.take(at, declared);
    }
    return this.parts;
  }

  /** Gives the number of rows that it used. */
  private take(at: number, declared: number | undefined): number {
    const { grid, open } = this;
    const row = grid[at] ?? [];
    const parted = filled(grid[at - 1]) === 0 || this.parts.at(-1) !== open?.part;
    if (!open && declared !== undefined) return this.begin(at, declared);
    if (filled(row) === 1 && this.standsApart(at, parted)) return this.addLine(at);
    if (open?.header?.join() === row.join()) return 1;
    if (open && !this.endsTable(at, open.part, parted)) {
      if (this.parts.at(-1) !== open.part) {
        // A header with a title straight under it moves below the title.
        if (open.part.rows.length === 0) this.parts.splice(this.parts.lastIndexOf(open.part), 1);
        this.parts.push((open.part = { ...open.part, rows: [] }));
      }
      open.part.rows.push(at);
      return 1;
    }
    const preamble = this.preambleAt(at);
    if (preamble === 0) return this.begin(at, this.headerAt(at));
    for (let line = at; line < at + preamble; line++) this.addLine(line);
    this.open = undefined;
    return preamble;
  }

  /** The rows after one, up to the first gap that follows some of them. */
  private below(at: number): Row[] {
    const near = this.grid.slice(at + 1, at + 1 + SAMPLE);
    const first = near.findIndex((row) => filled(row) > 1);
    const gap = near.findIndex((row, index) => index > first && filled(row) === 0);
    return near.slice(0, gap < 0 ? undefined : gap).filter((row) => filled(row) > 0);
  }

  /** Whether a lone cell is a title or a note, and not a row whose other cells are empty. */
  private standsApart(at: number, parted: boolean): boolean {
    const row = this.grid[at] ?? [];
    const isNote = isSentence(row[0] ?? '') || /: \S/.test(row[0] ?? '');
    if (this.open) return this.open.part.right - this.left > 1 && !!row[0] && (parted || isNote);
    const [next = [], ...body] = this.below(at);
    const isGroup = (!row[0] || !next[0]) && next === this.grid[at + 1] && !isNote;
    return widthOf([next, ...body]) > 1 && !(isGroup && continuesHeader(row, next, body));
  }

  private endsTable(at: number, part: TablePart, parted: boolean): boolean {
    const row = this.grid[at] ?? [];
    // Most rows hold a figure and follow another row, which settles it cheaply.
    if (!parted && row.some((cell) => isValue(kindOf(cell)))) return false;
    const before = part.rows.slice(-SAMPLE).map((index) => this.grid[index] ?? []);
    if (before.length === 0) return false;
    if (!parted) {
      const follows = before.at(-1)?.some((cell) => isValue(kindOf(cell)));
      return !!follows && startsTable(row, before, this.below(at), false);
    }
    const body = this.below(at);
    const [own, other] = [part.right - this.left, widthOf([row, ...body])];
    const reshaped = other !== own && (part.columns.length === 0 || isHeader(row, body));
    return reshaped || this.headerAt(at) > 1 || startsTable(row, before, body, true);
  }

  /** How many short rows, such as "Prepared by, Ida Berg", stand above a wider header. */
  private preambleAt(at: number): number {
    const near = [this.grid[at] ?? [], ...this.grid.slice(at + 1, at + SAMPLE)];
    const width = widthOf([near[0] ?? [], ...this.below(at)]);
    const block = near.findIndex((row) => filled(row) === 0);
    if (width === 2 && block > 0 && widthOf(near) > 2 && !this.open?.header) {
      // Pairs above a wider table describe it, unless they are a column of figures.
      const values = near.slice(1, block).map((row) => kindOf(row[1]));
      if (values.length < 2 || values.some((kind) => kind !== 'number')) return block;
    }
    const isShort = (row: Row) => widthOf([row]) < width && filled(row) === widthOf([row]);
    const count = near.findIndex((row) => !isShort(row));
    const first = near[count];
    if (count <= 0 || !first) return 0;
    const headed = this.headerAt(at + count);
    const isGroup = !first[0] && headed === 1 && filled(near[count - 1]) > 1;
    return headed === 0 ? 0 : count - Number(isGroup && this.headerAt(at + count - 1) > 1);
  }

  /** How many rows the header has that starts here. */
  private headerAt(at: number): number {
    const row = (offset: number) => this.grid[at + offset] ?? [];
    let count = 1;
    while (count < MOST_HEADER_ROWS && filled(row(count)) > 0) {
      // The lowest row of a deep header is no more data than the one above it.
      const body = this.below(at + count);
      const data = body.slice(Number(body.length > 1));
      if (!continuesHeader(row(count - 1), row(count), data)) break;
      count++;
    }
    return count > 1 || isHeader(row(0), this.below(at)) ? count : 0;
  }

  private begin(at: number, headerRows: number): number {
    const header = this.grid.slice(at, at + headerRows);
    const width = widthOf([...header, this.grid[at] ?? [], ...this.below(at)]);
    const part = this.add(headerRows === 0 ? [at] : [], width, namesOf(header));
    this.open = { part, header: header.at(-1) };
    return Math.max(headerRows, 1);
  }

  private addLine(at: number): number {
    const row = this.grid[at] ?? [];
    const text = row.join('');
    if (!text) return 1;
    const isTitle = filled(row) === 1 && !isSentence(text) && !/: \S/.test(text);
    const part = this.add([at], widthOf([row]));
    if (!isTitle || this.below(at).length === 0) return 1;
    // A later title takes the place of the last of those at the top.
    if (!this.open) this.titles++;
    part.level = Math.max(this.titles, 1);
    return 1;
  }

  private add(rows: number[], width: number, columns: string[] = []): TablePart {
    const part: TablePart = { columns, rows, left: this.left, right: this.left + width };
    this.parts.push(part);
    return part;
  }
}

/**
 * Cells are trimmed, and empty where they hold nothing. `declared` is the number of header rows,
 * where the file marks them.
 */
export function shapeTables(grid: readonly Row[], declared?: number): TablePart[] {
  const bands = declared === undefined ? bandsOf(grid) : [[0, widthOf(grid)] as const];
  return bands.flatMap(([left, right]) => {
    const band = grid.map((row) => row.slice(left, right));
    return new Band(band, left).read(declared).map((part) => ({
      ...part,
      right: Math.max(part.right, left + widthOf(part.rows.map((at) => band[at] ?? []))),
    }));
  });
}
