// The papers' own tasks. The methods call these and never know which reasoner answers.
import type { ModelInfo } from './inspection/details';
import type { Call, Chain, Entity, Relation } from './inspection/record';
import type { Settings } from './inspection/settings';
import type { Ranker } from './ports';
import type { Corpus, ParsedFact } from './text/corpus';

/** The part of a run that a reasoner sees. */
export interface Session {
  readonly corpus: Corpus;
  readonly settings: Settings;
  readonly ranker: Ranker;
  readonly signal: AbortSignal;
  logCall(call: Call): void;
  /** Something failed and the run goes on without it: the record becomes `partial`. */
  problem(message: string): void;
  /** Something a reader of the record should know, which is no failure. */
  note(message: string): void;
}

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

export interface AnswerTask {
  question: Question;
  /** The text to answer from, in the order in which to read it. */
  facts: readonly ParsedFact[];
  /** Shown in place of loose facts. */
  chains?: readonly Chain[];
  subgraph?: Subgraph;
  /** The path to follow, in words, and the facts behind it. The built-in reasoner reads only those. */
  path?: { text: string; facts: readonly ParsedFact[] };
  sample?: number;
}

export interface Reading {
  /** Null: the evidence does not say. */
  text: string | null;
  choice?: number;
  /** The facts that it was read from. */
  facts: string[];
  /** The model's own probability, where it gives one. */
  confidence?: number;
  /** A chat model's reasoning, as it wrote it. */
  reasoning?: string;
  /** Readings that share this had identical inputs and cannot differ, so they are one vote. */
  input?: string;
}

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
  | { outcome: 'failed'; reason: string };

export interface Reasoner {
  readonly model: ModelInfo;
  readonly kind: 'built-in' | 'prompted';
  /** Roughly how many characters of text one call can read. */
  capacity(session: Session): Promise<number>;

  /** Entities and explicit relations. */
  findRelations(scope: Scope, session: Session): Promise<Subgraph>;
  /** Implicit relations, unscored and not yet kept. */
  inferRelations(subgraph: Subgraph, scope: Scope, session: Session): Promise<Relation[]>;
  /** A score from 0 to 1 for each relation; undefined where none could be had. */
  scoreRelations(
    relations: readonly Relation[],
    subgraph: Subgraph,
    scope: Scope,
    session: Session,
  ): Promise<(number | undefined)[]>;

  summariseChains(chains: readonly Chain[], session: Session): Promise<(string | undefined)[]>;

  /** Each path is a list of entity ids. Code checks that every hop is an edge. */
  proposePaths(
    subgraph: Subgraph,
    keyEntities: readonly string[],
    question: Question,
    session: Session,
  ): Promise<string[][]>;
  /** How much each path, in words, helps with the question, from 0 to 1. */
  ratePaths(paths: readonly string[], question: Question, session: Session): Promise<number[]>;

  answer(task: AnswerTask, session: Session): Promise<Reading>;
  /** One judgement for each claim. A model's failure is a `failed` judgement, never a rejection. */
  judge(claims: readonly Claim[], session: Session): Promise<Judgement[]>;
}
