// How the built-in reader's probability and the words that the text lacks combine into one score.
// bench/fit-support.ts fits the weights and prints the figures behind the thresholds.
import { weightOf } from './evidence/terms';
import type { OpenClaim } from './examine';

export interface Scale {
  /** One for each of `featuresOf`. */
  weights: readonly number[];
  /** From this score up a claim passes, and below `breaks` it is broken. Between, it is unverified. */
  passes: number;
  breaks: number;
}

export const FITTED: Scale = {
  weights: [3.35, 0.34, -1.1, -0.64, -0.8],
  passes: 0.92,
  breaks: 0.82,
};

const SUREST = 0.995;

export function featuresOf({ terms, absent, uncovered }: OpenClaim, confidence: number): number[] {
  const probability = Math.min(SUREST, Math.max(1 - SUREST, confidence));
  const whole = Math.max(1, weightOf(terms));
  return [
    1,
    Math.log(probability / (1 - probability)),
    weightOf(absent) / whole,
    // A new verb is more often a paraphrase than an invention.
    Math.sqrt(weightOf(absent.filter(({ kind }) => kind !== 'verb'))),
    weightOf(uncovered) / whole,
  ];
}

export function supportOf(features: readonly number[], weights: readonly number[]): number {
  const sum = features.reduce((total, feature, at) => total + feature * (weights[at] ?? 0), 0);
  return 1 / (1 + Math.exp(-sum));
}
