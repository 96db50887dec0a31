// What is typed into a form lies outside a page's own text.
import type { Run } from './pdf-lines';

/** As PDF.js gives it. */
export interface Annotation {
  subtype: string;
  rect: [left: number, bottom: number, right: number, top: number];
  fieldType?: string;
  fieldName?: string;
  fieldValue?: string | string[] | null;
  alternativeText?: string;
  options?: { exportValue: string; displayValue: string }[];
  checkBox?: boolean;
  radioButton?: boolean;
  exportValue?: string;
  buttonValue?: string;
  hidden?: boolean;
  password?: boolean;
  contentsObj?: { str: string };
  quadPoints?: Float32Array | null;
}

/** In points: how far a label may be from its field. */
const NEXT_TO = 20;
const BLANK = /[_…]{3,}|\.{4,}/g;
const USUAL_SIZE = 10;

const leftOf = (run: Run) => run.transform[4] ?? 0;
const baseOf = (run: Run) => run.transform[5] ?? 0;

function valueOf(field: Annotation): string {
  const { fieldValue: value, options = [] } = field;
  if (field.subtype === 'FreeText') return field.contentsObj?.str ?? '';
  if (field.checkBox) return value === field.exportValue ? 'yes' : 'no';
  if (field.radioButton) return value === field.buttonValue ? 'yes' : 'no';
  if (field.password || !/^(?:Tx|Ch)$/.test(field.fieldType ?? '')) return '';
  const shown = (one: string) =>
    options.find(({ exportValue }) => exportValue === one)?.displayValue ?? one;
  return [value ?? []].flat().map(shown).join(', ');
}

const labelled = (label: string, value: string) =>
  `${label.trim()}${/[:：?$€£]\s*$/.test(label) ? '' : ':'} ${value}`;

/** Writes a value after its label on the page, or, with none, after the name that the form gives it. */
function fill(runs: Run[], labels: Set<Run>, field: Annotation, value: string): void {
  const [left, bottom, right, top] = field.rect;
  const words = runs.filter(({ str }) => str.replace(BLANK, '').trim());
  const level = words
    .filter((run) => baseOf(run) >= bottom - 3 && baseOf(run) < top)
    .sort((a, b) => leftOf(a) - leftOf(b));
  const before = level.findLast((run) => leftOf(run) < left);
  const after = level.find((run) => leftOf(run) >= right - 2 && leftOf(run) < right + NEXT_TO);
  const above = words.find(
    (run) =>
      baseOf(run) >= top - 2 &&
      baseOf(run) < top + NEXT_TO &&
      Math.abs(leftOf(run) - left) < NEXT_TO,
  );
  const isBox = field.fieldType === 'Btn';
  if (
    !isBox &&
    before &&
    (before.str.search(BLANK) >= 0 || (after && /^[\p{Ll},.]/u.test(after.str)))
  ) {
    // It fills a blank in a sentence.
    const blank = new RegExp(`${BLANK.source}|$`);
    before.str = before.str.replace(blank, () => ` ${value} `).replace(/ ([,.])/g, '$1');
    before.width = Math.max(before.width, right - leftOf(before));
    return;
  }
  const label = (isBox ? [after, before, above] : [before, above]).find(
    (run) => run && labels.has(run),
  );
  if (label) {
    // The box of a question's "Yes" or "No" needs the question.
    const question =
      isBox && label === after && level[0] !== after && /[?:]\s*$/.test(level[0]?.str ?? '')
        ? level[0]
        : undefined;
    const isChoice = question && /^(?:yes|no)$/i.test(label.str.trim());
    if (isChoice && value === 'yes') question.str = labelled(question.str, label.str);
    label.str = isChoice ? '' : labelled(label.str, value);
    label.standsAlone = true;
    if (question) question.standsAlone = true;
    labels.delete(label);
    return;
  }
  const name =
    field.alternativeText || field.fieldName?.replace(/^.*\.|\[\d+\]/g, '').replaceAll('_', ' ');
  if (field.radioButton && value === 'no') return;
  const shown = field.radioButton ? (field.buttonValue ?? value) : value;
  const height = before?.height ?? USUAL_SIZE;
  const transform = [height, 0, 0, height, left, bottom];
  const run = {
    str: name ? labelled(name, shown) : shown,
    transform,
    width: right - left,
    height,
    fontName: '',
    standsAlone: true,
  };
  runs.splice(runs.findLastIndex((other) => baseOf(other) >= bottom) + 1, 0, run);
}

/** The page's text with the values of its fields. */
export function withFields(drawn: readonly Run[], annotations: readonly Annotation[]): Run[] {
  const runs = drawn.map((run) => ({ ...run }));
  const labels = new Set(runs);
  const inOrder = annotations.toSorted(
    (a, b) => Math.round((b.rect[1] - a.rect[1]) / 8) || a.rect[0] - b.rect[0],
  );
  for (const annotation of inOrder.filter(({ hidden }) => !hidden)) {
    const value = valueOf(annotation).replace(/\s+/g, ' ').trim();
    if (value) fill(runs, labels, annotation, value);
  }
  return runs;
}
