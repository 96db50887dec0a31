import type { ParsedFact } from '../../document/corpus';
import { contentWords } from '../../language/words';

const FEWEST_SHARED = 2;

const wordsOf = (text: string) =>
  new Set(contentWords(text.replace(/\bhttps?:\S+/g, '')).filter((word) => !/^\d/.test(word)));

/** Tells whether two wordings name one event, by the words that they share. Rare words count more. */
export class Likeness {
  private readonly counts = new Map<string, number>();
  private readonly known = new Map<string, Set<string>>();

  constructor(private readonly facts: readonly ParsedFact[]) {
    for (const { text } of facts) {
      for (const word of this.words(text)) this.counts.set(word, (this.counts.get(word) ?? 0) + 1);
    }
  }

  /** The candidate most like `text`, if any reaches `least`, a cosine from 0 to 1. */
  closest<T>(
    text: string,
    candidates: readonly T[],
    textOf: (candidate: T) => string,
    least: number,
  ): T | undefined {
    let best: T | undefined;
    let highest = least;
    for (const candidate of candidates) {
      const score = this.between(this.words(text), this.words(textOf(candidate)));
      if (score > highest) [best, highest] = [candidate, score];
    }
    return best;
  }

  private between(a: Set<string>, b: Set<string>): number {
    const shared = [...a].filter((word) => b.has(word));
    if (shared.length < FEWEST_SHARED) return 0;
    return this.weight(shared) / Math.sqrt(this.weight([...a]) * this.weight([...b]));
  }

  private weight(words: readonly string[]): number {
    const rarity = (word: string) => Math.log(1 + this.facts.length / (this.counts.get(word) ?? 1));
    return words.reduce((sum, word) => sum + rarity(word), 0);
  }

  private words(text: string): Set<string> {
    const words = this.known.get(text) ?? wordsOf(text);
    this.known.set(text, words);
    return words;
  }
}
