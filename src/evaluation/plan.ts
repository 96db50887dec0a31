import { createHash } from 'node:crypto';
import { InputError } from '../core/errors';
import { resolveSettings } from '../core/record/settings';
import { validateMethod } from '../core/tasks/validate-request';
import { type DatasetOptions, openDataset } from './datasets/open';
import type { Item } from './item';

/** One way to run every item of a set. */
export interface Variant {
  name: string;
  method: string;
  set: Record<string, unknown>;
}

export interface SetSpec extends DatasetOptions {
  name: string;
  files: string[];
  labels?: string[];
  depths?: number[];
  /** Makes a test that sees one file's items, in order. */
  filter?: () => (item: Item) => boolean;
  limit?: number;
  variants: Variant[];
}

export interface Spec {
  sets: SetSpec[];
  /** Each model's label, and whatever else about it changes results. */
  models: { name: string; isChat: boolean; window?: number }[];
  repeats: number;
  seed: number;
}

/** All that decides a run's results, and no path. Runs with equal plans can be resumed or merged. */
export interface Plan extends Omit<Spec, 'sets'> {
  sets: {
    name: string;
    format: string;
    items: number;
    /** Some of its items have no text, which in a user's file may mean a misnamed field. */
    lacksText: boolean;
    digest: string;
    variants: Variant[];
  }[];
}

export interface Prepared {
  plan: Plan;
  /** Every data set and document that is read, which no output may replace. */
  inputs: ReadonlySet<string>;
  /** What was left out of the documents. */
  notes: ReadonlySet<string>;
  /** The chosen items of a set, read afresh, in the order of its files. */
  items(set: number): AsyncIterable<Item>;
}

/** Reads every file through, so that a bad record stops the run before any model is called. */
export async function prepare({ sets: specs, ...rest }: Spec): Promise<Prepared> {
  for (const { method, set } of specs.flatMap(({ variants }) => variants)) {
    for (const { isChat } of rest.models) validateMethod(method, isChat);
    resolveSettings(set);
  }
  const chosen: Awaited<ReturnType<typeof choose>>[] = [];
  const inputs = new Set(specs.flatMap(({ files }) => files));
  const notes = new Set<string>();
  const onFile = (path: string) => void inputs.add(path);
  const onNote = (note: string) => void notes.add(note);
  for (const spec of specs) chosen.push(await choose({ ...spec, onFile, onNote }, rest.seed));
  return {
    inputs,
    notes,
    plan: { ...rest, sets: chosen.map(({ planned }) => planned) },
    async *items(set) {
      yield* chosen[set]?.items() ?? [];
    },
  };
}

const ticketOf = (seed: number, position: number) =>
  createHash('sha256').update(`${seed} ${position}`).digest().readUIntBE(0, 6);

/** A limit keeps the items with the lowest tickets, so a smaller sample is part of a larger one. */
async function choose(spec: SetSpec, seed: number) {
  const { name, labels, depths, limit, variants } = spec;
  const datasets = await Promise.all(spec.files.map((path) => openDataset(path, spec)));
  const wanted = labels?.map((label) => label.toLowerCase());

  async function* matching() {
    let position = 0;
    for (const dataset of datasets) {
      const keeps = spec.filter?.();
      for await (const item of dataset.items()) {
        const ticket = ticketOf(seed, position++);
        if (keeps && !keeps(item)) continue;
        if (wanted && !wanted.includes(item.gold.label?.toLowerCase() ?? '')) continue;
        if (!depths || depths.includes(item.gold.depth ?? NaN)) yield { item, ticket };
      }
    }
  }

  const digest = createHash('sha256');
  const lowest: number[] = [];
  const trim = () => lowest.sort((a, b) => a - b).splice(limit ?? 0);
  let [count, lacksText] = [0, false];
  for await (const { item, ticket } of matching()) {
    count++;
    lacksText ||= item.request.sources.length === 0;
    digest.update(JSON.stringify(item));
    if (limit && lowest.push(ticket) > 2 * limit) trim();
  }
  trim();
  if (count === 0) {
    const remedy =
      labels || depths ? 'that label or depth; loosen the filter' : 'anything to score';
    throw new InputError(`No item of "${name}" has ${remedy}.`);
  }
  const format = [...new Set(datasets.map(({ format }) => format))].join(', ');
  const items = Math.min(count, limit ?? count);
  return {
    planned: { name, format, items, lacksText, digest: digest.digest('hex'), variants },
    async *items() {
      const last = lowest.at(-1) ?? Infinity;
      for await (const { item, ticket } of matching()) if (ticket <= last) yield item;
    },
  };
}

/** The first thing in which two plans differ, in words. */
export function differenceBetween(a: Plan, b: Plan): string | undefined {
  const aspects: Record<string, (plan: Plan) => unknown> = {
    'other models': ({ models }) => models,
    'another seed': ({ seed }) => seed,
    'another number of repeats': ({ repeats }) => repeats,
    'other data or filters': ({ sets }) => sets.map(({ digest }) => digest),
    'another limit': ({ sets }) => sets.map(({ items }) => items),
    'other methods or settings': ({ sets }) =>
      sets.map(({ variants }) => variants.map(({ method, set }) => [method, resolveSettings(set)])),
  };
  return Object.entries(aspects).find(
    ([, of]) => JSON.stringify(of(a)) !== JSON.stringify(of(b)),
  )?.[0];
}
