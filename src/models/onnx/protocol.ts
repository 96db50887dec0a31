// The messages between the host and its model worker.
import type { Entailment, Generation, Scoring } from '../../core/ports/models';

export interface ModelLocation {
  folder: string;
  derived: string;
}

/** Each operation maps a list of items to a list of results, one by one. */
export interface Operations {
  embed: { item: string; result: Float32Array };
  rank: { item: { query: string; passage: string }; result: number };
  generate: { item: { prompt: string; maxTokens: number }; result: Generation };
  score: { item: { prompt: string; continuations: readonly string[] }; result: Scoring };
  entail: { item: { premise: string; hypothesis: string }; result: Entailment };
  prepare: { item: 'judge' | 'reader'; result: null };
}

export type Operation = keyof Operations;
export type Item<O extends Operation> = Operations[O]['item'];
export type Result<O extends Operation> = Operations[O]['result'];

export interface Job<O extends Operation = Operation> {
  operation: O;
  location: ModelLocation;
  threads: number;
  items: Item<O>[];
}

export interface ModelApi {
  run(job: Job): Result<Operation>[];
}
