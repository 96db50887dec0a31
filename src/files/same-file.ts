import { type BigIntStats, fstatSync, statSync } from 'node:fs';
import { InputError } from '../core/errors';
import { STANDARD_INPUT } from './read-bytes';

type Paths = Iterable<string | undefined>;

export function statsOf(path: string): BigIntStats | undefined {
  try {
    const options = { bigint: true } as const;
    return path === STANDARD_INPUT ? fstatSync(0, options) : statSync(path, options);
  } catch {
    return undefined;
  }
}

/** Refuses an output that is the same ordinary file as an input, under whatever name. */
export function protectInputs(inputs: Paths, outputs: Paths): void {
  for (const output of outputs) {
    const written = output ? statsOf(output) : undefined;
    if (!written?.isFile()) continue;
    for (const input of inputs) {
      const read = input ? statsOf(input) : undefined;
      if (written.dev !== read?.dev || written.ino !== read.ino) continue;
      throw new InputError(`Writing to "${output}" would erase the input; name another file.`);
    }
  }
}
