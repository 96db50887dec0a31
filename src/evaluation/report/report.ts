// What a run found, as `--json` prints it. Shares are from 0 to 1.
import type { Variant } from '../plan';
import type { Stage } from '../scoring/stage';
import type { Estimate } from '../statistics/intervals';

export interface Group extends Estimate {
  name: string;
}

/** One variant on one model. */
export interface RunReport extends Variant {
  model: string;
  /** Items scored, each repeat counted. */
  scored: number;
  measures: Record<string, Estimate>;
  /** Each measure less the set's first run's, on the same items. Only where both are whole. */
  differences?: Record<string, Estimate>;
  /** Accuracy by the item's label, and by the answer's confidence. */
  labels: Group[];
  confidence: Group[];
  /** Misses, by the stage that lost them. */
  stages: Partial<Record<Stage, number>>;
  failures: { id: string; message: string }[];
}

export interface SetReport {
  name: string;
  format: string;
  items: number;
  /** Some of its items were asked with no text. */
  lacksText: boolean;
  runs: RunReport[];
}

export interface Report {
  /** Items scored, and how many the results files would hold once finished. */
  scored: number;
  planned: number;
  /** Which of the shards are in it, when that is not all of them. */
  shards?: { present: number[]; count: number };
  seed: number;
  repeats: number;
  sets: SetReport[];
  /** The mean accuracy over the sets, for each run that all of them have. */
  means: Group[];
}
