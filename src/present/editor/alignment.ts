// Finds a record's ranges in a document that may have been edited since. Comparing the two texts,
// instead of following edit events, also covers undo, a checkout and a restart.
import type { Range } from '../../core/inspection/record';

export interface Alignment {
  /** Where the range is now. Undefined if its words have changed; spacing may differ. */
  follow(range: Range): Range | undefined;
  /** What stands in its place, changed or not. Undefined if nothing of it is left. */
  remains(range: Range): Range | undefined;
}

interface Word extends Range {
  text: string;
}

const LETTER = /[\p{L}\p{N}]/u;
/** Single words repeat too often to anchor on. */
const ANCHOR_WORDS = 3;

const wordsOf = (text: string): Word[] =>
  Array.from(text.matchAll(/[\p{L}\p{N}]+|\S/gu), ({ 0: word, index }) => ({
    text: word,
    start: index,
    end: index + word.length,
  }));

/** The runs of words that occur once between `from` and `to`, with their positions. */
function uniqueRuns(words: Word[], from: number, to: number): Map<string, number | undefined> {
  const runs = new Map<string, number | undefined>();
  for (let at = from; at + ANCHOR_WORDS <= to; at++) {
    const run = words
      .slice(at, at + ANCHOR_WORDS)
      .map(({ text }) => text)
      .join(' ');
    runs.set(run, runs.has(run) ? undefined : at);
  }
  return runs;
}

/** Heckel's diff: pairs what is unique in both texts, then its neighbours. It follows moves. */
function pairWords(before: Word[], after: Word[], whole: boolean) {
  const partners = new Map<number, number>();
  const taken = new Set<number>();
  const pairFrom = (old: number, now: number, step: number): number => {
    let count = 0;
    for (; before[old] && before[old]?.text === after[now]?.text; old += step, now += step) {
      if (partners.has(old) || taken.has(now)) break;
      partners.set(old, now);
      taken.add(now);
      count++;
    }
    return count;
  };
  const head = whole ? pairFrom(0, 0, 1) : 0;
  const tail = whole ? pairFrom(before.length - 1, after.length - 1, -1) : 0;
  const runsNow = uniqueRuns(after, head, after.length - tail);
  for (const [run, old] of uniqueRuns(before, head, before.length - tail)) {
    const now = runsNow.get(run);
    if (old === undefined || now === undefined) continue;
    if (pairFrom(old, now, 1)) pairFrom(old - 1, now - 1, -1);
  }
  return { partners, taken };
}

/** The first index whose word is `past`. */
function firstWord(words: Word[], past: (word: Word) => boolean): number {
  let [low, high] = [0, words.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const word = words[middle];
    if (word && past(word)) high = middle;
    else low = middle + 1;
  }
  return low;
}

function alignWords(recorded: string, current: string, whole: boolean): Alignment {
  const [before, after] = [wordsOf(recorded), wordsOf(current)];
  const { partners, taken } = pairWords(before, after, whole);

  const indexesIn = ({ start, end }: Range): number[] => {
    const first = firstWord(before, (word) => word.end > start);
    const past = firstWord(before, (word) => word.start >= end);
    return Array.from({ length: past - first }, (_, count) => first + count);
  };
  const startsLine = (now: number): boolean =>
    !after[now] || /[\r\n]/.test(current.slice(after[now - 1]?.end, after[now].start));
  /** What stood beside a selection was never recorded, so it cannot be called new. */
  const isKnown = (old: number): boolean => whole || old in before;
  const isNewWord = (old: number, now: number): boolean =>
    isKnown(old) && LETTER.test(after[now]?.text ?? '') && after[now]?.text !== before[old]?.text;
  /** A word put just before a sentence, or after an unfinished one, changes it. */
  const hasGrown = (first: number, last: number, shift: number): boolean =>
    (isNewWord(first - 1, first + shift - 1) && !startsLine(first + shift)) ||
    (LETTER.test(before[last]?.text ?? '') &&
      isNewWord(last + 1, last + shift + 1) &&
      !startsLine(last + shift + 1));

  return {
    follow(range) {
      const indexes = indexesIn(range);
      const [first = -1, last = -1] = [indexes[0], indexes.at(-1)];
      const shifts = new Set(indexes.map((old) => (partners.get(old) ?? NaN) - old));
      const shift = [...shifts].find((by) =>
        indexes.every((old) => before[old]?.text === after[old + by]?.text),
      );
      if (shift === undefined || hasGrown(first, last, shift)) return undefined;
      const moved = (old: number) => (after[old + shift]?.start ?? 0) - (before[old]?.start ?? 0);
      return {
        start: Math.max(range.start, before[first]?.start ?? 0) + moved(first),
        end: Math.min(range.end, before[last]?.end ?? 0) + moved(last),
      };
    },
    remains(range) {
      const kept = indexesIn(range).filter((old) => partners.has(old));
      const [first = -1, last = -1] = [kept[0], kept.at(-1)];
      let [from, to] = [partners.get(first), partners.get(last)];
      if (from === undefined || to === undefined || to < from) return undefined;
      while (isKnown(first - 1) && from > 0 && !taken.has(from - 1) && !startsLine(from)) from--;
      while (isKnown(last + 1) && !taken.has(to + 1) && !startsLine(to + 1)) to++;
      return { start: after[from]?.start ?? 0, end: after[to]?.end ?? 0 };
    },
  };
}

/** Of the places where `recorded` stands unchanged, the one nearest to where it was. */
function nearestCopy(recorded: string, current: string, offset: number): number | undefined {
  return [current.lastIndexOf(recorded, offset), current.indexOf(recorded, offset)]
    .filter((at) => at >= 0)
    .sort((a, b) => Math.abs(a - offset) - Math.abs(b - offset))[0];
}

/** `offset` is where `recorded` began, if it was only a selection of the document. */
export function align(recorded: string, current: string, offset?: number): Alignment {
  const whole = offset === undefined;
  const at = recorded === current ? 0 : whole ? undefined : nearestCopy(recorded, current, offset);
  if (at === undefined) return alignWords(recorded, current, whole);
  const follow = ({ start, end }: Range): Range => ({ start: start + at, end: end + at });
  return { follow, remains: follow };
}
