/** What an item adds to a run's totals. Every measure is a function of these sums. */
export type Counts = Record<string, number>;

/** One item's part in the ratio `name`: `part` out of `whole`. */
export const ratio = (name: string, part: number | boolean, whole = 1): Counts =>
  whole > 0 ? { [name]: Number(part), [wholeOf(name)]: whole } : {};

export const wholeOf = (name: string): string => `${name}/`;

/** Confidence is counted in hundredths, so that its AUC needs no list of items. */
export const CONFIDENCE_BINS = 100;

export const confidenceBin = (confidence: number): number =>
  Math.max(0, Math.min(CONFIDENCE_BINS - 1, Math.floor(confidence * CONFIDENCE_BINS + 1e-9)));

export const binName = (bin: number): string => `confidence ${bin}`;

export interface Scored {
  right: boolean;
  counts: Counts;
  /** For people: the gold answer, and the pipeline's. */
  expected: string;
  got: string;
}
