import { open } from 'node:fs/promises';
import { resolve } from 'node:path';
import { InputError } from '../core/errors';
import { fileError } from './file-error';

export interface LineWriter {
  write(line: string): Promise<void>;
  close(): Promise<void>;
}

/** Writes each line as it comes, so that a killed run keeps those before. */
export async function openLineWriter(path: string, inputPath: string): Promise<LineWriter> {
  if (resolve(path) === resolve(inputPath)) {
    throw new InputError(`Writing to "${path}" would erase the input; name another file.`);
  }
  const fail = (error: unknown): never => {
    throw fileError('write', path, error);
  };
  const file = await open(path, 'w').catch(fail);
  return { write: (line) => file.appendFile(line).catch(fail), close: () => file.close() };
}
