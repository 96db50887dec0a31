// The papers' own tasks. The methods call these and never know which reasoner answers.
import type { InspectionDetails, ModelInfo } from './record/details';
import type { Call, Chain, Entity, Relation, Step } from './record/record';
import type { Example, Settings } from './record/settings';
import type { Embedder, Ranker } from './ports';
import type { Corpus, ParsedFact } from './document/corpus';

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
  describe(details: InspectionDetails): void;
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

export interface Evidence {
  /** The text to answer from, in the order in which to read it. */
  facts: readonly ParsedFact[];
  /** Shown in place of loose facts. Rules stand beside them. */
  chains?: readonly Chain[];
  /** What selection and inference have drawn so far. */
  conclusions?: readonly Step[];
}

export interface PathTask {
  question: Question;
  facts: readonly ParsedFact[];
  subgraph: Subgraph;
}

export interface SelectionTask extends Evidence {
  question: Question;
  /** Earlier selections, which are not worth making again. */
  tried: readonly Evidence[];
}

/** One inference, with the facts and earlier conclusions that it was drawn from. */
export type Conclusion = Pick<Step, 'text' | 'facts' | 'steps'>;

/** A baseline's prompt, answered in free text. */
export interface FreeTextTask extends Scope {
  question: Question;
  style: 'direct' | 'cot' | 'ps' | 'ps-plus' | 're2';
  examples: readonly Example[];
  subgraph?: Subgraph;
  sample?: number;
}

export interface AnswerTask extends Evidence {
  question: Question;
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
  | {
      outcome: 'failed';
      reason: string;
      /** The call worked, but its quotes did not bear its verdict out. The run is no less whole. */
      inconclusive?: boolean;
    };

/** The tasks that only a chat model can do. */
export interface ChatTasks {
  /** The demonstrations that few-shot prompts draw on: the user's, else our own. */
  examples(session: Session): readonly Example[];
  answerFreely(task: FreeTextTask, session: Session): Promise<Reading>;
  /** Groups facts into chains and summarises them, with no help from the tagger. */
  buildChains(
    facts: readonly ParsedFact[],
    session: Session,
  ): Promise<{ chains: Chain[]; entities: Entity[] }>;
}

export interface Reasoner {
  readonly model: ModelInfo;
  readonly kind: 'built-in' | 'prompted';
  readonly chat?: ChatTasks;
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

  /** Picks the chains that the question needs, by index, and answers from them. */
  answerFromChains(
    task: AnswerTask & { chains: readonly Chain[] },
    session: Session,
  ): Promise<{ reading: Reading; selected: number[] }>;
  /** What the next inference should see. Undefined: the question is settled, or nothing is left. */
  select(task: SelectionTask, session: Session): Promise<Evidence | undefined>;
  /** One conclusion from this evidence alone. The question is withheld, so that it cannot lead. */
  infer(evidence: Evidence, session: Session): Promise<Conclusion | undefined>;

  /**
   * Each path is a list of entity ids. Code checks that every hop is an edge.
   * `anchors` are the start entity, then the key entities.
   */
  proposePaths(anchors: readonly string[], task: PathTask, session: Session): Promise<string[][]>;
  /** How much each path, in words, helps with the question, from 0 to 1. */
  ratePaths(paths: readonly string[], task: PathTask, session: Session): Promise<number[]>;

  answer(task: AnswerTask, session: Session): Promise<Reading>;
  /** One judgement for each claim. A model's failure is a `failed` judgement, never a rejection. */
  judge(claims: readonly Claim[], session: Session): Promise<Judgement[]>;
}

export interface Ports {
  reasoner: Reasoner;
  /** Where one of these is absent or fails, shared words are counted instead, with a note. */
  embedder?: Embedder;
  ranker?: Ranker;
  /** A record's `details.scores`, which a replay uses in place of those two. */
  recordedScores?: Readonly<Record<string, number>>;
}
