import type { Corpus } from '../document/corpus';
import type { InspectionDetails } from '../record/details';
import type { Call } from '../record/record';
import type { Settings } from '../record/settings';
import type { Ranker } from './models';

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
