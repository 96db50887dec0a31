/** A run of glyphs, as PDF.js gives it. */
export interface Run {
  str: string;
  transform: number[];
  width: number;
  height: number;
  fontName: string;
  /** It is a form's label with its value, and no part of a sentence or a row. */
  standsAlone?: boolean;
}

/** Words with no more than a space between them. */
export interface Piece {
  text: string;
  left: number;
  right: number;
  font: string;
}

export interface Line {
  text: string;
  left: number;
  right: number;
  /** The baseline, which falls down the page. */
  y: number;
  /** The height of its largest letters. */
  size: number;
  /** Wide gaps divide it, as in a table. */
  hasCells: boolean;
  pieces: Piece[];
}

/** In letter heights. */
const CELL_GAP = 1.5;
const PIECE_GAP = 0.65;
const WORD_GAP = 0.15;
export const LIST_MARK = /^(?:[^\p{L}\p{N}]|\(?\w{1,3}[.)]|[\d.]+\.\d+\.?)$/u;

/** Places a run along and across its own direction, so that a turned page reads the same. */
function placed({ transform: [a = 1, b = 0, , , x = 0, y = 0] }: Run) {
  const scale = Math.hypot(a, b) || 1;
  return { left: (x * a + y * b) / scale, y: (y * a - x * b) / scale };
}

/** What goes between a line and its next run. A raised 6 must not turn 10 into 106. */
function joint(line: Line, run: Run, spaced: boolean): string {
  const { left, y } = placed(run);
  if (spaced || left - line.right > WORD_GAP * line.size) return ' ';
  const isRaised = y - line.y > 0.2 * line.size && run.height < line.size;
  if (!isRaised || !/^[-−]?\d+$/.test(run.str)) return '';
  return /\p{L}$/u.test(line.text) ? ' ^' : '^';
}

function extend(line: Line, run: Run, piece: Piece, spaced: boolean): void {
  const gap = (piece.left - line.right) / line.size;
  const isCell = gap > CELL_GAP && !LIST_MARK.test(line.text);
  const added = joint(line, run, spaced) + piece.text;
  const opensNote = /^\d{1,3}$/.test(line.text) && /^\p{Lu}\p{Ll}/u.test(added);
  if (opensNote) line.text = `^${line.text} `;
  line.text += isCell ? ` | ${piece.text}` : added;
  line.hasCells ||= isCell;
  line.right = piece.right;
  const last = line.pieces.at(-1);
  if (last && gap < PIECE_GAP) Object.assign(last, { text: last.text + added, right: piece.right });
  else line.pieces.push(piece);
  if (run.height > line.size) Object.assign(line, { size: run.height, y: placed(run).y });
}

/** In the order in which the file draws them, which is the reading order in nearly every PDF. */
export function linesOf(runs: readonly Run[]): Line[] {
  const lines: Line[] = [];
  let [spaced, wasAlone] = [false, false];
  for (const run of runs) {
    if (!run.str.trim()) {
      spaced ||= run.str !== '';
      continue;
    }
    const { left, y } = placed(run);
    const { str: text, height: size, standsAlone = false } = run;
    const right = left + run.width;
    const piece = { text, left, right, font: run.fontName };
    const line = standsAlone || wasAlone ? undefined : lines.at(-1);
    // In a table, a cell's two lines may both be half a line away from its neighbour's.
    const reach = line && left < line.right - size ? 0.3 : 0.6;
    if (line && Math.abs(line.y - y) <= reach * Math.max(size, line.size))
      extend(line, run, piece, spaced);
    else lines.push({ text, left, right, y, size, hasCells: standsAlone, pieces: [piece] });
    [spaced, wasAlone] = [false, standsAlone];
  }
  return lines.map((line) => ({ ...line, text: line.text.replace(/\s+/g, ' ').trim() }));
}
