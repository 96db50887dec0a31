import type { ModelInfo } from '../record/details';
import type { Answerer } from './answerer';
import type { Extractor } from './extractor';
import type { Judge } from './judge';
import type { Embedder, Ranker } from './models';

/** What a choice of provider supplies. */
export interface Reasoner {
  readonly model: ModelInfo;
  /** Its records hold its replies, so with the small models' scores they can be run again. */
  readonly replayable: boolean;
  readonly extractor: Extractor;
  readonly answerer: Answerer;
  readonly judge: Judge;
}

export interface Ports {
  reasoner: Reasoner;
  /** Where one of these is absent or fails, shared words are counted instead, with a note. */
  embedder?: Embedder;
  ranker?: Ranker;
  /** A record's `details.scores`, which a replay uses in place of those two. */
  recordedScores?: Readonly<Record<string, number>>;
}
