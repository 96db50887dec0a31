// Pairs the words of two versions of a text. It runs on every pause in typing, also in a book, so
// words are numbers in flat arrays.

export interface Words {
  /** Equal words have equal ids, in both texts. */
  ids: number[];
  starts: number[];
  ends: number[];
}

export interface WordDiff {
  before: Words;
  after: Words;
  /** For each word before, its index after, or `UNPAIRED`. */
  partners: Int32Array;
  /** For each word after, 1 if it has a partner. */
  taken: Uint8Array;
}

export const UNPAIRED = -1;

function wordsOf(text: string, vocabulary: Map<string, number>): Words {
  const words: Words = { ids: [], starts: [], ends: [] };
  const pattern = /[\p{L}\p{N}]+|\S/gu;
  for (let match; (match = pattern.exec(text));) {
    let id = vocabulary.get(match[0]);
    if (id === undefined) vocabulary.set(match[0], (id = vocabulary.size));
    words.ids.push(id);
    words.starts.push(match.index);
    words.ends.push(pattern.lastIndex);
  }
  return words;
}

/**
 * Where each run of three words stands, if it occurs once: single words repeat too often to anchor
 * on. Runs that share a hash only lose their use as anchors, since a pairing compares the words.
 */
function uniqueRuns(ids: number[], from: number, to: number): Map<number, number> {
  const runs = new Map<number, number>();
  const mix = (hash: number, at: number) => Math.imul(hash ^ (ids[at] ?? 0), 0x9e3779b1) >> 2;
  for (let at = from; at + 3 <= to; at++) {
    const run = mix(mix(mix(1, at), at + 1), at + 2);
    runs.set(run, runs.has(run) ? UNPAIRED : at);
  }
  return runs;
}

/** Heckel's diff: pairs what is unique in both texts, then its neighbours. It follows moves. */
export function diffWords(recorded: string, current: string, whole: boolean): WordDiff {
  const vocabulary = new Map<string, number>();
  const [before, after] = [wordsOf(recorded, vocabulary), wordsOf(current, vocabulary)];
  const [oldCount, newCount] = [before.ids.length, after.ids.length];
  const partners = new Int32Array(oldCount).fill(UNPAIRED);
  const taken = new Uint8Array(newCount);
  const pairFrom = (old: number, now: number, step: number): number => {
    let count = 0;
    for (; partners[old] === UNPAIRED && taken[now] === 0; old += step, now += step) {
      if (before.ids[old] !== after.ids[now]) break;
      partners[old] = now;
      taken[now] = 1;
      count++;
    }
    return count;
  };
  const head = whole ? pairFrom(0, 0, 1) : 0;
  const tail = whole ? pairFrom(oldCount - 1, newCount - 1, -1) : 0;
  const runsNow = uniqueRuns(after.ids, head, newCount - tail);
  for (const [run, old] of uniqueRuns(before.ids, head, oldCount - tail)) {
    const now = runsNow.get(run) ?? UNPAIRED;
    if (old === UNPAIRED || now === UNPAIRED) continue;
    if (pairFrom(old, now, 1)) pairFrom(old - 1, now - 1, -1);
  }
  return { before, after, partners, taken };
}
