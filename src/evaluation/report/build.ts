import { InputError } from '../../core/errors';
import { jobCount, shareOf } from '../jobs';
import { differenceBetween, type Plan } from '../plan';
import { type Header, type Outcome, readHeader, readOutcomes } from '../results';
import { MEASURES } from '../statistics/measures';
import { fromDraws } from '../statistics/totals';
import type { Group, Report } from './report';
import { Tally } from './tally';

/** A set's runs are its variants on the first model, then on the second, and so on. */
export const runIndex = (variants: number, { model, variant }: Outcome): number =>
  model * variants + variant;

function runsOf({ models, seed, repeats }: Plan, { variants }: Plan['sets'][number]) {
  return models.flatMap(({ name: model }) =>
    variants.map((variant) => ({
      ...variant,
      name: models.length > 1 ? `${variant.name} on ${model}` : variant.name,
      model,
      tally: new Tally(seed, repeats),
    })),
  );
}
type Run = ReturnType<typeof runsOf>[number];

async function headersOf(paths: readonly string[]): Promise<[Header, ...Header[]]> {
  const [first, ...others] = await Promise.all(paths.map(readHeader));
  if (!first) throw new InputError('There are no results; name the files that --out wrote.');
  const seen = new Set([first.shard.index]);
  for (const [i, { plan, shard }] of others.entries()) {
    const path = paths[i + 1];
    const difference =
      shard.count === first.shard.count
        ? differenceBetween(first.plan, plan)
        : 'another number of shards';
    if (difference) {
      throw new InputError(
        `"${path}" holds a run with ${difference} than "${paths[0]}"; merge the shards of one run.`,
      );
    }
    if (seen.has(shard.index)) {
      throw new InputError(`"${path}" repeats shard ${shard.index}; name each shard once.`);
    }
    seen.add(shard.index);
  }
  return [first, ...others];
}

function meansOf(sets: Run[][]): Group[] {
  const accuracy = MEASURES.get('accuracy');
  if (!accuracy || sets.length < 2) return [];
  return (sets[0] ?? []).flatMap(({ name }) => {
    const tallies = sets.flatMap((runs) => runs.find((run) => run.name === name)?.tally ?? []);
    if (tallies.filter(({ scored }) => scored > 0).length < sets.length) return [];
    const sums = tallies
      .map(({ totals }) => totals.draws(accuracy))
      .reduce((sum, draws) => sum.map((value, i) => value + (draws[i] ?? NaN)));
    const means = sums.map((sum) => sum / sets.length);
    return [{ name, ...fromDraws(means, sets.length) }];
  });
}

/** The report of one results file, or of several shards' together. */
export async function buildReport(paths: readonly string[]): Promise<Report> {
  const headers = await headersOf(paths);
  const [{ plan, shard }] = headers;
  const runsBySet = plan.sets.map((set) => runsOf(plan, set));
  let scored = 0;
  for (const path of paths) {
    let last: number[] = [];
    for await (const outcome of readOutcomes(path)) {
      const place = [outcome.model, outcome.repeat, outcome.set, outcome.variant, outcome.item];
      const step = place.map((value, i) => value - (last[i] ?? -1)).find((change) => change !== 0);
      const variants = plan.sets[outcome.set]?.variants.length ?? 0;
      const run = runsBySet[outcome.set]?.[runIndex(variants, outcome)];
      if (!run || !step || step < 0) {
        throw new InputError(
          `"${path}" holds item ${outcome.id} out of turn, as when two runs write one file; delete it and run again.`,
        );
      }
      run.tally.add(outcome);
      last = place;
      scored++;
    }
  }

  const sets = plan.sets.map(({ name, format, items: all, lacksText }, index) => {
    const items = headers.reduce((sum, header) => sum + shareOf(all, header.shard), 0);
    const isWhole = ({ scored }: Tally) => scored === items * plan.repeats;
    const runs = (runsBySet[index] ?? []).map(({ tally, ...run }, i, [first]) => {
      const paired = first && i > 0 && isWhole(tally) && isWhole(first.tally);
      return {
        ...run,
        ...tally.summarise(),
        ...(paired && { differences: tally.less(first.tally) }),
      };
    });
    return { name, format, items, lacksText, runs };
  });
  const present = headers.map((header) => header.shard.index).sort((a, b) => a - b);
  return {
    scored,
    planned: headers.reduce((sum, header) => sum + jobCount(header), 0),
    ...(present.length < shard.count && { shards: { present, count: shard.count } }),
    seed: plan.seed,
    repeats: plan.repeats,
    sets,
    means: meansOf(runsBySet),
  };
}
