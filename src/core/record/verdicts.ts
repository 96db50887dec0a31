export const VERDICTS = [
  'stated',
  'derived',
  'contradicted',
  'unsupported',
  'unverified',
  'aside',
] as const;
export type Verdict = (typeof VERDICTS)[number];

export const passes = (verdict: Verdict | undefined): boolean =>
  verdict === 'stated' || verdict === 'derived';

export const isBroken = (verdict: Verdict | undefined): boolean =>
  verdict === 'contradicted' || verdict === 'unsupported';

const WORST_FIRST: Verdict[] = ['contradicted', 'unsupported', 'unverified', 'derived', 'stated'];

/** Asides make no claim, so with nothing else there is nothing to pass. */
export function worstVerdict(verdicts: readonly Verdict[]): Verdict {
  return WORST_FIRST.find((verdict) => verdicts.includes(verdict)) ?? 'unverified';
}
