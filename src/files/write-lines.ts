import { open } from 'node:fs/promises';
import { fileError } from './file-error';

export interface LineWriter {
  write(line: string): Promise<void>;
  close(): Promise<void>;
}

/** Writes each line as it comes, so that a killed run keeps those before. */
export async function openLineWriter(path: string): Promise<LineWriter> {
  const fail = (error: unknown): never => {
    throw fileError('write', path, error);
  };
  const file = await open(path, 'w').catch(fail);
  return { write: (line) => file.appendFile(line).catch(fail), close: () => file.close() };
}
