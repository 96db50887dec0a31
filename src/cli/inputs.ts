import { statSync } from 'node:fs';
import { InputError } from '../core/errors';
import type { Source } from '../core/inspection/record';
import { readSources } from '../files/read-sources';

/** The sources that a command names, and what their reader left out. */
export interface Inputs {
  sources: Source[];
  notes: string[];
}

export async function readInputs(
  paths: readonly string[],
  flags: { encoding?: string; out?: string; sarif?: string },
  answerFile?: string,
): Promise<Inputs> {
  if ([...paths, answerFile].filter((path) => path === '-').length > 1) {
    throw new InputError('Standard input can be read only once; save the other text to a file.');
  }
  const notes: string[] = [];
  const onNote = (note: string) => void notes.push(note);
  const sources = await readSources(paths, {
    encoding: flags.encoding,
    except: answerFile,
    onNote,
  });
  // Not those found in a folder, which may hold the output of an earlier run.
  refuseOverwrite(flags, [...paths, answerFile]);
  return { sources, notes };
}

/** The same for every name of one ordinary file, and nothing for anything else. */
export function fileIdentity(path: string | undefined): string | undefined {
  try {
    const stats = path && path !== '-' ? statSync(path, { bigint: true }) : undefined;
    return stats?.isFile() ? `${stats.dev} ${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}

export function refuseOverwrite(
  { out, sarif }: { out?: string; sarif?: string },
  inputs: readonly (string | undefined)[],
): void {
  if (out && out === sarif) {
    throw new InputError(`--out and --sarif both name "${out}"; give each its own file.`);
  }
  for (const output of [out, sarif]) {
    const identity = fileIdentity(output);
    if (identity && inputs.some((input) => fileIdentity(input) === identity)) {
      throw new InputError(`Writing to "${output}" would erase the input; name another file.`);
    }
  }
}
