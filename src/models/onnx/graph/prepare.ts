import { existsSync } from 'node:fs';
import { mkdir, open, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { explainDiskError } from '../disk';
import { withLock } from '../lock';
import { WEIGHTS_FILE, WeightsFile } from './builder';
import type { Materials } from './quantised-graph';
import { Safetensors } from './safetensors';

interface Preparation<Name extends string> {
  /** Each becomes a file, `NAME.onnx`. */
  graphs: readonly Name[];
  version: number;
  build(materials: Materials): Promise<Record<Name, Uint8Array>>;
  /** Of the publisher's weights. */
  checksum: string;
  /** Finds and checks the publisher's weights, which takes a while. */
  weights(): Promise<string>;
  derived: string;
  signal: AbortSignal;
}

/** Quantises the weights and writes the graphs, once. The folder that it returns appears whole. */
export async function prepareGraphs<Name extends string>(
  preparation: Preparation<Name>,
): Promise<string> {
  const { graphs, version, checksum, derived, signal } = preparation;
  const folder = join(derived, `${checksum.slice(0, 12)}-v${version}`);
  const parts = [WEIGHTS_FILE, ...graphs.map((name) => `${name}.onnx`)];
  // A cache cleaner may delete some of the files and leave the folder.
  const isReady = () => parts.every((part) => existsSync(join(folder, part)));
  if (isReady()) return folder;
  const partial = `${folder}.partial`;
  const clear = (path: string) => rm(path, { recursive: true, force: true });
  try {
    await mkdir(derived, { recursive: true });
    await withLock(folder, { signal }, async (held) => {
      if (isReady()) return;
      await clear(partial);
      try {
        await convert({ ...preparation, signal: held }, partial);
        await clear(folder);
        await rename(partial, folder);
      } finally {
        await clear(partial);
      }
    });
  } catch (error) {
    throw explainDiskError(error, derived, 'failed');
  }
  return folder;
}

async function convert(preparation: Preparation<string>, folder: string): Promise<void> {
  const { signal } = preparation;
  const path = await preparation.weights();
  await mkdir(folder);
  const source = await Safetensors.open(path);
  try {
    const output = await open(join(folder, WEIGHTS_FILE), 'a');
    try {
      const graphs = await preparation.build({ source, weights: new WeightsFile(output), signal });
      await output.sync();
      for (const [name, bytes] of Object.entries(graphs)) {
        await writeFile(join(folder, `${name}.onnx`), bytes, { flush: true });
      }
    } finally {
      await output.close();
    }
  } finally {
    await source.close();
  }
}
