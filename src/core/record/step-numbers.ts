import type { Step } from './record';
import type { Verdict } from './verdicts';

type Placed = Pick<Step, 'id' | 'text' | 'start' | 'end'> & { verdict?: Verdict };

/** A list's number lies just before its step. A heading's, or one in bold, may open the step. */
const BEFORE = /(?:^|[\s(*_])(\d{1,3})[:.)][\s*_]*$/;
const OPENING = /^[*_]*(?:Step (\d{1,3})\b|(\d{1,3})[.)][*_]*\s)/i;
const NEW_PARAGRAPH = /\n[ \t\r]*\n\S*$/;
const LONGEST_GAP = 40;

/** The item of the answer's own list that each step lies in. Nothing unless it counts 1, 2, 3… */
function ownItems(steps: readonly Placed[], answer: string): number[] | undefined {
  const marks = steps.map(({ text, start = 0 }, at) => {
    const gap = answer.slice(steps[at - 1]?.end ?? 0, start).slice(-LONGEST_GAP);
    const [, named, plain] = OPENING.exec(text) ?? [];
    return { gap, number: Number(BEFORE.exec(gap)?.[1] ?? named ?? plain ?? 0) };
  });
  const numbers = marks.flatMap(({ number }) => number || []);
  if (numbers.length < 2 || numbers.some((number, at) => number !== at + 1)) return undefined;
  let item = 0;
  const inHeadings = marks.some(({ gap, number }) => number > 0 && gap.includes('#'));
  return marks.map(({ gap, number }) => {
    const followsList = !inHeadings && item >= numbers.length && NEW_PARAGRAPH.test(gap);
    return (item = number || (followsList ? item + 1 : item));
  });
}

/**
 * What each step is called, by its id. An aside has no number. Where the checked answer numbers
 * its items, so do the steps: the claims of item 2 are "2", or "2.1" and "2.2".
 */
export function stepNumbers(steps: readonly Placed[], answer = ''): ReadonlyMap<string, string> {
  const items = answer ? ownItems(steps, answer) : undefined;
  const groups = new Map<number, string[]>();
  for (const [at, { id, verdict }] of steps.entries()) {
    if (verdict === 'aside') continue;
    const item = items?.[at] ?? groups.size + 1;
    groups.set(item, [...(groups.get(item) ?? []), id]);
  }
  return new Map(
    [...groups].flatMap(([item, ids]) =>
      ids.map((id, at) => [id, ids.length > 1 ? `${item}.${at + 1}` : `${item}`] as const),
    ),
  );
}
