// The one question that the reader is asked about support.
import type { Reader, Scoring } from '../../core/ports/models';

export const entailmentPrompt = (premise: string, hypothesis: string): string =>
  `Premise: ${premise}\nHypothesis: ${hypothesis}\nDoes the premise entail the hypothesis?`;

export const askEntailment = (reader: Reader, prompts: readonly string[], signal: AbortSignal) =>
  reader.score(
    prompts.map((prompt) => ({ prompt, continuations: ['yes', 'no'] })),
    signal,
  );

/** The hypothesis comes last, so a prompt that was cut short never asked about it. */
export function chanceOfYes(result: Scoring | undefined): number | undefined {
  const [yes = NaN, no = NaN] = result?.logProbabilities ?? [];
  const chance = 1 / (1 + Math.exp(no - yes));
  return result?.truncated || Number.isNaN(chance) ? undefined : chance;
}
