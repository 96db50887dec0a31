// Answers compared as HotpotQA's and MuSiQue's own scripts compare them.

const PUNCTUATION = /[!-/:-@[-`{-~]/g;
const ARTICLE = /(?<![\p{L}\p{N}_])(?:a|an|the)(?![\p{L}\p{N}_])/gu;
const ALL_OR_NOTHING = ['yes', 'no', 'noanswer'];

/** Lower case, without ASCII punctuation, articles or extra space. */
export const normalise = (text: string): string =>
  text.toLowerCase().replace(PUNCTUATION, '').replace(ARTICLE, ' ').replace(/\s+/g, ' ').trim();

export const harmonicMean = (a: number, b: number): number =>
  a + b > 0 ? (2 * a * b) / (a + b) : 0;

export function wordF1(answer: string, gold: string): number {
  const [said, wanted] = [normalise(answer), normalise(gold)];
  if (said === wanted) return 1;
  const words = said.split(' ');
  const unmatched = wanted.split(' ');
  const total = unmatched.length;
  for (const word of words) {
    const at = unmatched.indexOf(word);
    if (at >= 0) unmatched.splice(at, 1);
  }
  const shared = total - unmatched.length;
  return harmonicMean(shared / words.length, shared / total);
}

/** HotpotQA gives no part marks where either side is yes or no. */
export function hotpotF1(answer: string, gold: string): number {
  const sides = [normalise(answer), normalise(gold)];
  if (sides.some((side) => ALL_OR_NOTHING.includes(side))) return Number(sides[0] === sides[1]);
  return wordF1(answer, gold);
}
