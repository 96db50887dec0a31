// A Poisson bootstrap. Each item joins each resample a random number of times, drawn from its own
// key. So no item need be kept, shards add up in any order, an item's repeats stay together, and
// two runs on the same items are resampled alike, which is what pairs them.
import { createHash } from 'node:crypto';
import type { Counts } from '../scoring/counts';
import { type Estimate, percentiles, wilson } from './intervals';
import type { Measure, Sums } from './measures';

const RESAMPLES = 1000;
/** Resamples of fewer are so alike that chance differences would look certain. */
export const FEWEST_ITEMS = 10;

/** Poisson(1)'s cumulative probabilities, out of 2^16. */
const CUMULATIVE = [24109, 48219, 60273, 64292, 65296, 65497, 65531];

/** The first weight is 1, for the sample as it is. */
function weightsOf(key: string): Uint8Array {
  const random = createHash('shake256', { outputLength: 2 * RESAMPLES })
    .update(key)
    .digest();
  const weights = new Uint8Array(RESAMPLES + 1);
  weights[0] = 1;
  for (let i = 0; i < RESAMPLES; i++) {
    const draw = random.readUInt16LE(2 * i);
    const weight = CUMULATIVE.findIndex((limit) => draw < limit);
    weights[i + 1] = weight < 0 ? CUMULATIVE.length : weight;
  }
  return weights;
}

export class Totals {
  private readonly columns = new Map<string, Float64Array>();

  add(key: string, counts: Counts): void {
    const weights = weightsOf(key);
    for (const [name, count] of Object.entries(counts)) {
      const column = this.columns.get(name) ?? new Float64Array(weights.length);
      this.columns.set(name, column);
      if (count === 0) continue;
      for (let i = 0; i < column.length; i++)
        column[i] = (column[i] ?? 0) + count * (weights[i] ?? 0);
    }
  }

  readonly sums: Sums = this.sumsIn(0);

  /** The measure on the sample, and then on each resample. */
  draws(measure: Pick<Measure, 'of'>): number[] {
    return Array.from({ length: RESAMPLES + 1 }, (_, i) => measure.of(this.sumsIn(i)));
  }

  /** Nothing, where the measure does not apply. Repeats of an item do not add to `n`. */
  estimate(measure: Measure, repeats: number): Estimate | undefined {
    const [value, size] = [measure.of(this.sums), measure.size(this.sums)];
    if (!Number.isFinite(value)) return undefined;
    const n = Math.ceil(size / repeats);
    // Where every item went the same way, all resamples do too, and would claim certainty.
    if (measure.binomial && (repeats === 1 || value === 0 || value === 1)) {
      return { ...wilson(value * n, n), value };
    }
    return fromDraws(this.draws(measure), n);
  }

  private sumsIn(resample: number): Sums {
    return (name) => this.columns.get(name)?.[resample] ?? 0;
  }
}

export function fromDraws([value = NaN, ...resamples]: readonly number[], n: number): Estimate {
  return { value, interval: n >= FEWEST_ITEMS ? percentiles(resamples) : null, n };
}
