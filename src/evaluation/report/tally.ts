import type { Outcome } from '../results';
import { binName, CONFIDENCE_BINS, wholeOf } from '../scoring/counts';
import { STAGES } from '../scoring/stage';
import { type Estimate, wilson } from '../statistics/intervals';
import { MEASURES } from '../statistics/measures';
import { fromDraws, Totals } from '../statistics/totals';
import type { Group, RunReport } from './report';

const BANDS = 5;
/** Past this many, labels are names of items rather than classes. */
const MOST_LABELS = 40;

/** What one run's outcomes add up to. Only its failures are kept one by one. */
export class Tally {
  scored = 0;
  readonly totals = new Totals();
  private readonly labels = new Map<string, { right: number; n: number }>();
  private readonly stages: RunReport['stages'] = {};
  private readonly failures: RunReport['failures'] = [];

  constructor(
    private readonly seed: number,
    private readonly repeats: number,
  ) {}

  add({ set, item, id, label, right, stage, failure, counts }: Outcome): void {
    this.scored++;
    this.totals.add(`${this.seed} ${set} ${item}`, counts);
    if (stage) this.stages[stage] = (this.stages[stage] ?? 0) + 1;
    if (failure) this.failures.push({ id, message: failure });
    if (label === undefined || this.labels.size > MOST_LABELS) return;
    const seen = this.labels.get(label) ?? { right: 0, n: 0 };
    this.labels.set(label, { right: seen.right + Number(right), n: seen.n + 1 });
  }

  summarise() {
    const measures = [...MEASURES].flatMap(([name, measure]) => {
      const estimate = this.totals.estimate(measure, this.repeats);
      return estimate ? [[name, estimate] as const] : [];
    });
    const labels = this.labels.size > MOST_LABELS ? [] : [...this.labels];
    const stages = STAGES.flatMap((stage) =>
      this.stages[stage] ? [[stage, this.stages[stage]] as const] : [],
    );
    return {
      scored: this.scored,
      measures: Object.fromEntries(measures),
      labels: labels
        .map(([name, { right, n }]) => this.group(name, right, n))
        .sort((a, b) => a.name.localeCompare(b.name, 'en')),
      confidence: this.bands(),
      stages: Object.fromEntries(stages),
      failures: this.failures,
    };
  }

  /** Both must have scored the same items. */
  less(baseline: Tally): Record<string, Estimate> {
    const differences = [...MEASURES].flatMap(([name, measure]) => {
      if (!Number.isFinite(measure.of(this.totals.sums) - measure.of(baseline.totals.sums)))
        return [];
      const theirs = baseline.totals.draws(measure);
      const draws = this.totals.draws(measure).map((draw, i) => draw - (theirs[i] ?? NaN));
      const n = Math.ceil(measure.size(this.totals.sums) / this.repeats);
      return [[name, fromDraws(draws, n)] as const];
    });
    return Object.fromEntries(differences);
  }

  private group(name: string, right: number, scored: number): Group {
    const [value, n] = [right / scored, Math.ceil(scored / this.repeats)];
    return { name, ...wilson(value * n, n), value };
  }

  private bands(): Group[] {
    const width = CONFIDENCE_BINS / BANDS;
    const total = (names: string[]) => names.reduce((sum, name) => sum + this.totals.sums(name), 0);
    return Array.from({ length: BANDS }).flatMap((_, band) => {
      const bins = Array.from({ length: width }, (_, i) => binName(band * width + i));
      const scored = total(bins.map(wholeOf));
      const name = `${(band / BANDS).toFixed(1)}–${((band + 1) / BANDS).toFixed(1)}`;
      return scored > 0 ? [this.group(name, total(bins), scored)] : [];
    });
  }
}
