import type { ParsedFact } from '../../../document/corpus';
import type { Phrase } from '../../../language/token';

/** One end of a statement: a known entity, or words of a fact that will become one. */
export type End =
  | { entity: string }
  | {
      fact: ParsedFact;
      phrase: Phrase;
      /** A whole clause, which names an event. */
      clause?: boolean;
      /** In place of the words, where they begin with a pronoun. */
      name?: string;
    };

/** A relation as a pattern reads it, before its ends have ids. */
export interface Statement {
  from: End;
  label: string;
  to: End;
  facts: ParsedFact[];
  cause?: 'from' | 'to';
}

export interface Subject {
  ends: End[];
  /** Where its clause starts. */
  at: number;
  plural: boolean;
  /** The clause's main verb is still to come, so a verb after an object is no surprise. */
  beforeVerb?: boolean;
  /** How many descriptions of descriptions deep this is. */
  depth?: number;
}
