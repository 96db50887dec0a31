export interface Estimate {
  value: number;
  /** The 95% interval. Null where there are too few items for one. */
  interval: [low: number, high: number] | null;
  n: number;
}

const Z = 1.959964;

export function wilson(hits: number, n: number): Estimate {
  const value = hits / n;
  const centre = (hits + (Z * Z) / 2) / (n + Z * Z);
  const half = (Z * Math.sqrt(n * value * (1 - value) + (Z * Z) / 4)) / (n + Z * Z);
  const interval: Estimate['interval'] = [
    hits === 0 ? 0 : centre - half,
    hits === n ? 1 : centre + half,
  ];
  return { value, interval, n };
}

/** The middle 95% of the resamples in which the measure exists. */
export function percentiles(resamples: readonly number[]): Estimate['interval'] {
  const sorted = Float64Array.from(resamples.filter(Number.isFinite)).sort();
  const tail = Math.floor(sorted.length * 0.025);
  const [low, high] = [sorted[tail], sorted[sorted.length - 1 - tail]];
  return low === undefined || high === undefined ? null : [low, high];
}
