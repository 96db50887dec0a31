import type { ParsedFact } from '../document/corpus';
import type { Entity, Relation } from '../record/record';

export interface Question {
  text: string;
  choices?: readonly string[];
}

export interface Subgraph {
  entities: Entity[];
  relations: Relation[];
}

/** The facts in view, and the question that they are read for, if any. */
export interface Scope {
  facts: readonly ParsedFact[];
  question?: Question;
}
