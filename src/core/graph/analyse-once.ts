import type { Source } from '../record/record';
import { withPauses, type Stepwise } from '../paced';
import { analysing } from './analyse';
import type { Corpus } from '../document/corpus';

/** Runs that overlap share one reading, and a cancelled one is taken up where it stopped. */
class Reading {
  private work: Stepwise<Corpus>;
  private corpus?: Corpus;

  constructor(private readonly sources: readonly Source[]) {
    this.work = analysing(sources);
  }

  isOf(sources: readonly Source[]): boolean {
    return (
      this.sources.length === sources.length &&
      this.sources.every(
        ({ name, text }, i) => sources[i]?.name === name && sources[i].text === text,
      )
    );
  }

  *resume(): Stepwise<Corpus> {
    while (!this.corpus) {
      try {
        this.corpus = this.work.next().value ?? undefined;
      } catch (error) {
        // Whoever reads on must meet the same fault.
        this.work = analysing(this.sources);
        throw error;
      }
      yield;
    }
    return this.corpus;
  }
}

let last: Reading | undefined;

/** People ask several questions of one text, and tagging it is the slow part. */
export function analyseOnce(sources: readonly Source[], signal?: AbortSignal): Promise<Corpus> {
  if (!last?.isOf(sources)) last = new Reading(sources.map((source) => ({ ...source })));
  return withPauses(last.resume(), signal);
}
