import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { ModelError, type ModelFailure } from '../../core/errors';

export async function sha256Of(path: string, signal?: AbortSignal): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path, { signal, highWaterMark: 1 << 20 })) {
    hash.update(chunk as Buffer);
  }
  return hash.digest('hex');
}

/** Zero for a file that is not there. */
export const sizeOf = (path: string): Promise<number> =>
  stat(path).then(
    ({ size }) => size,
    () => 0,
  );

export const codeOf = (error: unknown): unknown =>
  error instanceof Error && 'code' in error ? error.code : undefined;

/** Puts the file system's refusal to write under `folder` into words. Other errors pass through. */
export function explainDiskError(error: unknown, folder: string, failure: ModelFailure): unknown {
  const code = codeOf(error);
  switch (code) {
    case 'ENOSPC':
    case 'EDQUOT':
      return new ModelError(
        failure,
        `The disk that holds ${folder} is full; free some space or set HOPLIGHT_HOME to a folder on another disk, then try again.`,
      );
    case 'EACCES':
    case 'EPERM':
    case 'EROFS':
    case 'ENOTDIR':
    case 'EEXIST':
      return new ModelError(
        failure,
        `Hoplight cannot write to ${folder} (${code}); set HOPLIGHT_HOME to a folder that you can write to.`,
      );
    default:
      return error;
  }
}
