// Faults in where a command writes are found before it runs, which may take hours or cost money.
import { type BigIntStats, fstatSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { access, constants } from 'node:fs/promises';
import { InputError } from '../core/errors';
import { fileError } from '../files/file-error';
import { STANDARD_INPUT } from '../files/read-bytes';

export interface FileFlags {
  out?: string;
  sarif?: string;
  html?: string;
  source?: string[];
  replay?: string;
  examples?: string;
  suite?: string;
}

const OUTPUTS = ['out', 'sarif', 'html'] as const;

export function statsOf(path: string): BigIntStats | undefined {
  try {
    const options = { bigint: true } as const;
    return path === STANDARD_INPUT ? fstatSync(0, options) : statSync(path, options);
  } catch {
    return undefined;
  }
}

/** The output, if any, that is the same ordinary file as `input`, under whatever name. */
export function outputAt(input: string, flags: FileFlags): string | undefined {
  return OUTPUTS.map((name) => flags[name]).find((output) => {
    const [written, read] = output ? [statsOf(output), statsOf(input)] : [];
    return written?.isFile() && written.dev === read?.dev && written.ino === read.ino;
  });
}

export const wouldErase = (output: string) =>
  new InputError(`Writing to "${output}" would erase the input; name another file.`);

async function refuseUnwritable(flag: string, path: string): Promise<void> {
  if (path === STANDARD_INPUT || !path) {
    throw new InputError(`--${flag} needs a file's name; "-" stands only for standard input.`);
  }
  const stats = statsOf(path);
  if (stats?.isDirectory()) throw fileError('write', path, { code: 'EISDIR' });
  await access(stats ? path : `${dirname(path)}/.`, constants.W_OK).catch((error: unknown) => {
    throw fileError('write', path, error);
  });
}

export async function checkOutputs(args: readonly string[], flags: FileFlags): Promise<void> {
  const taken = new Map<string, string>();
  for (const flag of OUTPUTS) {
    const path = flags[flag];
    if (path === undefined) continue;
    await refuseUnwritable(flag, path);
    const other = taken.get(resolve(path));
    if (other) {
      throw new InputError(`--${other} and --${flag} both name "${path}"; give each its own file.`);
    }
    taken.set(resolve(path), flag);
  }
  const { source = [], replay, examples, suite } = flags;
  for (const input of [...args, ...source, replay, examples, suite]) {
    const output = input && outputAt(input, flags);
    if (output) throw wouldErase(output);
  }
}
