// A diff: each line is on one side of the change, or on both.
import type { Range } from '../../record/range';
import type { Source } from '../../record/record';
import { linesOf, Outline, type Block } from '../blocks';
import { Prose } from '../prose';
import { AFTER_CHANGE, BEFORE_CHANGE, UNCHANGED } from '../statements';

const SIDES = new Map([
  ['-', BEFORE_CHANGE],
  ['+', AFTER_CHANGE],
  [' ', UNCHANGED],
]);
const HEADER = /^(?:diff |index \w|(?:new|deleted|old) (?:file )?mode |similarity |@@ |\\ )/;
const OPENING = /^(?:diff --git |@@ -\d|--- \S.*\r?\n\+\+\+ )/;
/** With no header, only a minus right above a plus tells a diff from a list or from numbers. */
const BARE_CHANGE = /^-(?![-\d]| \S).+\r?\n\+(?![+\d]| \S)./;

/** The diffs that were pasted into a text. */
export function diffsIn(text: string): Range[] {
  if (!/^(?:\+|@@ )/m.test(text)) return [];
  const diffs: Range[] = [];
  const lines = linesOf(text);
  let run: (Range & { isDiff: boolean }) | undefined;
  for (const [at, line] of lines.entries()) {
    const next = lines[at + 1];
    const pair = text.slice(line.start, next?.end ?? line.end);
    // An editor may have trimmed the space from a blank line of context.
    const isGap = line.text === '' && run?.isDiff && /^(?:[ +]|-\S|@@)/.test(next?.text ?? '');
    if (!SIDES.has(line.text.charAt(0)) && !HEADER.test(line.text) && !isGap) {
      run = undefined;
      continue;
    }
    run ??= { start: line.start, end: line.end, isDiff: false };
    run.end = line.end;
    if (run.isDiff || !(OPENING.test(pair) || BARE_CHANGE.test(pair))) continue;
    if (OPENING.test(pair)) run.start = line.start;
    run.isDiff = true;
    diffs.push(run);
  }
  return diffs;
}

export function addDiff(outline: Outline, text: string, range: Range, parent?: Block): void {
  const lines = linesOf(text, range.start, range.end);
  const pathOf = (at: number, mark: string) =>
    lines[at]?.text.startsWith(mark) ? lines[at].text.replace(/^.{4}(?:[ab]\/)?|\t.*/g, '') : '';
  let file: string[] = [];
  for (const [at, line] of lines.entries()) {
    const [old, changed] = [pathOf(at, '--- '), pathOf(at + 1, '+++ ')];
    if (old && changed) file = [`In ${changed === '/dev/null' ? old : changed},`];
    const namesFile = (old && changed) || (pathOf(at, '+++ ') && pathOf(at - 1, '--- '));
    if (namesFile || HEADER.test(line.text)) continue;
    const side = SIDES.get(line.text.charAt(0));
    const statement = new Prose(text).copy(line.start + (side ? 1 : 0), line.end).text;
    const scope = side && [...file, side];
    if (statement) outline.add('code', line, { parent, statement, scope: scope || undefined });
  }
}

export function readDiff({ text }: Source): Block[] {
  const outline = new Outline(text);
  addDiff(outline, text, { start: text.startsWith('\ufeff') ? 1 : 0, end: text.length });
  return outline.blocks;
}
