import { stat, writeFile } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import { fileError } from './file-error';

/** A failed write leaves the file as it was. */
export async function writeText(path: string, text: string): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    // A device or a pipe must be written to, not replaced.
    await (existing && !existing.isFile() ? writeFile(path, text) : writeFileAtomic(path, text));
  } catch (error) {
    throw fileError('write', path, error);
  }
}
