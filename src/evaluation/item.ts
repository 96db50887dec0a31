import type { Range, Span } from '../core/record/range';
import type { Request } from '../core/record/request';

/** One question or answer to score. Only `request` is ever given to the pipeline. */
export interface Item {
  id: string;
  request: Pick<Request, 'task' | 'sources' | 'question' | 'choices' | 'answer'>;
  gold: Gold;
}

export type Truth = 'yes' | 'no' | 'unknown';

export type AnswerGold =
  /** No answers: the text does not say. `scorer` names whose rules say what is right. */
  | { kind: 'words'; answers: string[]; scorer: 'hotpotqa' | 'musique' | 'overlap' }
  | { kind: 'exact'; answer: string }
  | { kind: 'letters'; answer: string }
  | { kind: 'choice'; choice: number }
  | { kind: 'number'; value: number }
  | { kind: 'truth'; answer: Truth };

export type CheckGold =
  | { kind: 'claim'; supported: boolean }
  /** The ranges of the response that its source does not support. */
  | { kind: 'response'; faults: Range[] }
  | { kind: 'trace'; firstBroken: Range | null };

/** `head` is the head word of the sentence's main subject. */
export type SubjectGold = { kind: 'subject'; head: Range };

/** A thing that must be cited, as the places where the text has it. Any one of them will do. */
export type Piece = Span[];

export interface GoldEvidence {
  /** Each is sufficient by itself. */
  sets: Piece[][];
  /** The set's own sentences or paragraphs, in which citations are counted. Default: facts. */
  units?: Span[];
}

export type Triple = [subject: string, relation: string, object: string];

export type Gold = (AnswerGold | CheckGold | SubjectGold) & {
  evidence?: GoldEvidence;
  relations?: Triple[];
  /** The item's class or kind, for filters and for the breakdown. */
  label?: string;
  /** Hops, or the depth of the proof. */
  depth?: number;
};

export const overlaps = (a: Range, b: Range): boolean => a.start < b.end && b.start < a.end;

export const meets = (a: Span, b: Span): boolean => a.source === b.source && overlaps(a, b);
