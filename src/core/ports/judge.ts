import type { ParsedFact } from '../document/corpus';
import type { Session } from './session';

export interface Claim {
  text: string;
  evidence: readonly ParsedFact[];
  /** Earlier sound steps that it may rest on. */
  premises?: readonly string[];
}

export type Judgement =
  | {
      outcome: 'supported' | 'contradicted' | 'unsupported';
      /** The evidence that it used. A chat model's quotes have been found in these by code. */
      facts: string[];
      /** The model's own probability that the evidence says it, where it gives one. */
      confidence?: number;
      reason?: string;
    }
  | {
      outcome: 'failed';
      reason: string;
      /** The call worked, but its quotes did not bear its verdict out. The run is no less whole. */
      inconclusive?: boolean;
    };

export interface Judge {
  readonly kind: 'built-in' | 'prompted';
  /** One judgement for each claim. A model's failure is a `failed` judgement, never a rejection. */
  judge(claims: readonly Claim[], session: Session): Promise<Judgement[]>;
}
