import type { ParsedFact, Phrase } from '../../text/corpus';

/** One end of a statement: a known entity, or words of a fact that will become one. */
export type End =
  | { entity: string }
  | {
      fact: ParsedFact;
      phrase: Phrase;
      /** A whole clause, which names an event. */
      clause?: boolean;
    };

/** A relation as a pattern reads it, before its ends have ids. */
export interface Statement {
  from: End;
  label: string;
  to: End;
  facts: ParsedFact[];
  cause?: 'from' | 'to';
}
