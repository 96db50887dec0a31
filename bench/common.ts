// What the benchmarks that run in this process share.
import { resolve } from 'node:path';
import type { Item } from '../src/evaluation/item';
import { prepare, type SetSpec } from '../src/evaluation/plan';
import { openBuiltInModels, type WorkerOptions } from '../src/models/onnx/client';
import { ModelStore } from '../src/models/onnx/store';
import { openPorts } from '../src/runtime/ports';

/** npm runs a script in the project's folder, wherever it was typed. */
export const typedPath = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);

export function parseLimit(typed: string | undefined): number | undefined {
  if (typed === undefined || /^[1-9]\d*$/.test(typed)) return typed ? Number(typed) : undefined;
  throw new Error(`--limit is "${typed}"; give a whole number above zero.`);
}

/** The items that `hoplight eval` would choose. */
export async function itemsOf(set: Omit<SetSpec, 'variants'>): Promise<AsyncIterable<Item>> {
  const sets = [{ ...set, variants: [] }];
  return (await prepare({ sets, models: [], repeats: 1, seed: 1 })).items(0);
}

/** The built-in models, with their worker run from source, so that no build is needed. */
export function openFromSource(options: WorkerOptions = {}) {
  const store = new ModelStore();
  const models = openBuiltInModels(store, {
    workerPath: resolve(__dirname, '../src/models/onnx/worker.ts'),
    execArgv: ['--import', 'tsx'],
    ...options,
  });
  return { store, models, ports: openPorts({ store, models }).ports };
}
