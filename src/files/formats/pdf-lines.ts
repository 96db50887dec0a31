/** A run of glyphs, as PDF.js gives it. */
interface Run {
  str: string;
  transform: number[];
  width: number;
  height: number;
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
}

/** In letter heights. */
const CELL_GAP = 1.5;
const WORD_GAP = 0.15;
const LIST_MARK = /^(?:[^\p{L}\p{N}]|\(?\w{1,3}[.)]|[\d.]+\.\d+\.?)$/u;

/** Places a run along and across its own direction, so that a turned page reads the same. */
function placed({ transform: [a = 1, b = 0, , , x = 0, y = 0] }: Run) {
  const scale = Math.hypot(a, b) || 1;
  return { left: (x * a + y * b) / scale, y: (y * a - x * b) / scale };
}

/** In the order in which the file draws them, which is the reading order in nearly every PDF. */
export function linesOf(runs: readonly Run[]): Line[] {
  const lines: Line[] = [];
  let spaced = false;
  for (const run of runs) {
    if (!run.str.trim()) {
      spaced ||= run.str !== '';
      continue;
    }
    const { left, y } = placed(run);
    const { str: text, height: size, width } = run;
    const line = lines.at(-1);
    if (!line || Math.abs(line.y - y) > 0.6 * Math.max(size, line.size)) {
      lines.push({ text, left, right: left + width, y, size, hasCells: false });
    } else {
      const gap = (left - line.right) / line.size;
      const isCell = gap > CELL_GAP && !LIST_MARK.test(line.text);
      const isRaised = y - line.y > 0.2 * line.size && size < line.size && /^[-−]?\d+$/.test(text);
      // A raised 6 must not turn 10 into 106.
      const power = isRaised && /\d$/.test(line.text) ? '^' : isRaised ? ' ^' : '';
      line.text += (isCell ? ' | ' : spaced || gap > WORD_GAP ? ' ' : power) + text;
      line.hasCells ||= isCell;
      line.right = left + width;
      if (size > line.size) Object.assign(line, { size, y });
    }
    spaced = false;
  }
  return lines.map((line) => ({ ...line, text: line.text.replace(/\s+/g, ' ').trim() }));
}
