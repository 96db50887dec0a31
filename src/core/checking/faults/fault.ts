import type { Corpus } from '../../document/corpus';
import type { Evidence } from '../evidence/pick';
import type { Wording } from '../evidence/terms';

/** What the code checks see of a claim. */
export interface Case extends Evidence {
  claim: Wording;
  /** The question and the earlier steps that the claim rests on. */
  premises: readonly Wording[];
  corpus: Corpus;
}

export interface Fault {
  verdict: 'contradicted' | 'unsupported';
  /**
   * `sure` settles the verdict, with no model. `likely` never passes, and is broken unless the judge
   * is confident. `possible` only stops the small reader from passing it.
   */
  grade: 'sure' | 'likely' | 'possible';
  reason: string;
  words: string[];
  /** The facts that show it. */
  facts?: string[];
}

export type Check = (subject: Case) => Fault | undefined;
