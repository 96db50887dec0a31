import type { Verdict } from '../record/verdicts';
import type { Citation } from './steps/citations';

/** One thing that is said to hold. A step such as "A, so B" makes two. */
export interface Assertion {
  /** Without framing or citations, and with its pronouns resolved. */
  text: string;
  english: boolean;
  /** It is offered as a conclusion from what came before. */
  infers?: boolean;
  /** Its own step gives its ground, as in "A, so B". */
  grounded?: boolean;
  citations?: Citation[];
  /** The facts that its author says it rests on. */
  facts?: readonly string[];
  /** The only facts that may count for it. */
  among?: ReadonlySet<string>;
  /** Code made it by leaving words out of those facts, so no model need read it. */
  extracted?: boolean;
  /** The ids of the earlier steps that its author says it rests on. */
  steps?: readonly string[];
  /** It was put together from a question and this answer. */
  answer?: string;
  /** Why a small model's word is not enough for it. */
  caution?: string;
}

export interface Outcome {
  verdict: Verdict;
  reason: string;
  facts?: readonly string[];
  /** The earlier steps that it rests on. */
  steps?: readonly string[];
  /** The words at fault. */
  words?: readonly string[];
  fallsWith?: readonly string[];
  confidence?: number;
}

/** A step before it is checked. */
export interface Draft {
  id: string;
  text: string;
  start?: number;
  end?: number;
  assertions: Assertion[];
  /** Present when there is nothing left to check. */
  settled?: Outcome;
}

/** An earlier assertion, which later ones may rest on. */
export interface Premise {
  step: string;
  /** What its step is called: "2", or "2.1". */
  number: () => string;
  assertion: Assertion;
  /** Absent while its judgement is awaited. */
  outcome?: Outcome;
}
