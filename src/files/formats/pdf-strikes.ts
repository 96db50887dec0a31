// Words that are struck out are no longer claimed. A PDF shows that only by a line drawn over them.
import type { Annotation } from './pdf-forms';
import type { Run } from './pdf-lines';

export interface Stroke {
  left: number;
  right: number;
  y: number;
}

export interface Drawing {
  strokes: Stroke[];
  /** By font, then by character. */
  widths: Map<string, Map<string, number>>;
}

interface Operators {
  fnArray: number[];
  argsArray: unknown[];
}

type Matrix = readonly [number, number, number, number, number, number];
type Glyph = { unicode: string; width: number } | number | null;

/** In points. */
const THICKEST = 2;
/** In letter heights above the baseline. An underline is lower, and a table's rule higher. */
const [LOWEST, HIGHEST] = [0.15, 0.5];
/** In thousandths of a letter's height, for a character that was never drawn. */
const [SPACE, LETTER] = [280, 500];
const UNMOVED: Matrix = [1, 0, 0, 1, 0, 0];

const times = ([a, b, c, d, e, f]: Matrix, [g, h, i, j, k, l]: Matrix): Matrix => [
  a * g + c * h,
  b * g + d * h,
  a * i + c * j,
  b * i + d * j,
  a * k + c * l + e,
  b * k + d * l + f,
];

/** The thin level lines that a page draws. `codes` names the operators of PDF.js. */
export function drawingOf(
  { fnArray, argsArray }: Operators,
  codes: Record<string, number>,
): Drawing {
  const drawing: Drawing = { strokes: [], widths: new Map() };
  const saved: (readonly [Matrix, string])[] = [];
  let [matrix, font] = [UNMOVED, ''];
  for (const [at, code] of fnArray.entries()) {
    const args = argsArray[at] as unknown[];
    if (code === codes.save || code === codes.paintFormXObjectBegin) saved.push([matrix, font]);
    if (code === codes.restore || code === codes.paintFormXObjectEnd)
      [matrix, font] = saved.pop() ?? [matrix, font];
    else if (code === codes.transform) matrix = times(matrix, args as unknown as Matrix);
    else if (code === codes.paintFormXObjectBegin)
      matrix = times(matrix, (args[0] as Matrix | null) ?? UNMOVED);
    else if (code === codes.setFont) font = args[0] as string;
    else if (code === codes.showText) {
      const widths = drawing.widths.get(font) ?? new Map<string, number>();
      for (const glyph of args[0] as Glyph[])
        if (glyph && typeof glyph === 'object') widths.set(glyph.unicode, glyph.width);
      drawing.widths.set(font, widths);
    } else if (code === codes.constructPath && args[0] !== codes.endPath && args[2]) {
      const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = args[2] as number[];
      const [[, , , , left, bottom], [, , , , right, top]] = [
        times(matrix, [1, 0, 0, 1, x0, y0]),
        times(matrix, [1, 0, 0, 1, x1, y1]),
      ];
      if (Math.abs(top - bottom) <= THICKEST)
        drawing.strokes.push({ left, right, y: (top + bottom) / 2 });
    }
  }
  return drawing;
}

/** A reviewer's strike gives the corners of each line's words, from the top left. */
export const strokesOf = ({ subtype, quadPoints }: Annotation): Stroke[] =>
  Array.from({ length: subtype === 'StrikeOut' ? (quadPoints?.length ?? 0) / 8 : 0 }, (_, at) => {
    const [left = 0, top = 0, right = 0, , , bottom = 0] = quadPoints?.subarray(8 * at) ?? [];
    return { left, right, y: (top + bottom) / 2 };
  });

const leftOf = (run: Run) => run.transform[4] ?? 0;

function crosses({ left, right, y }: Stroke, run: Run): boolean {
  const rise = (y - (run.transform[5] ?? 0)) / run.height;
  return (
    !run.transform[1] &&
    rise > LOWEST &&
    rise < HIGHEST &&
    left < leftOf(run) + run.width &&
    right > leftOf(run)
  );
}

/** A run's text, less each word that is mostly under a stroke. */
function unstruck(run: Run, strokes: readonly Stroke[], widths?: Map<string, number>): string {
  const widthOf = (text: string) =>
    [...text].reduce((sum, one) => sum + (widths?.get(one) || (one === ' ' ? SPACE : LETTER)), 0);
  const scale = run.width / widthOf(run.str);
  let end = leftOf(run);
  const words = run.str.split(/(\s+|[.,;:](?!\d))/).filter((word) => {
    const start = end;
    end += scale * widthOf(word);
    const covered = strokes.reduce(
      (sum, { left, right }) => sum + Math.max(0, Math.min(right, end) - Math.max(left, start)),
      0,
    );
    return !word.trim() || covered < (end - start) / 2;
  });
  return words.join('');
}

export function withoutStruck(runs: readonly Run[], { strokes, widths }: Drawing): Run[] {
  const over = new Map<Run, Stroke[]>();
  for (const stroke of strokes) {
    const crossed = runs.filter((run) => crosses(stroke, run) && run.str.trim());
    // A chart's grid line runs on past the label that it crosses.
    const starts = crossed.some((run) => stroke.left > leftOf(run) - run.height);
    const ends = crossed.some((run) => stroke.right < leftOf(run) + run.width + run.height);
    if (starts && ends)
      for (const run of crossed) over.set(run, [...(over.get(run) ?? []), stroke]);
  }
  return runs.map((run) => {
    const own = over.get(run);
    return own ? { ...run, str: unstruck(run, own, widths.get(run.fontName)) } : run;
  });
}
