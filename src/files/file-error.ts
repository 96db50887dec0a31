import { InputError, messageOf } from '../core/errors';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file or folder; check the path',
  ENOTDIR: 'part of the path is not a folder; check the path',
  EISDIR: 'it is a folder; name a file',
  EACCES: 'permission is denied; change its permissions or use another path',
  EPERM: 'permission is denied; change its permissions or use another path',
  EROFS: 'the disk is read-only; use another path',
  ENOSPC: 'the disk is full; free some space and try again',
  EDQUOT: 'the disk quota is used up; free some space and try again',
};

/** A system error as one sentence with the cause and the remedy. */
export function fileError(action: 'read' | 'write', path: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
  return new InputError(`Cannot ${action} "${path}": ${cause}.`);
}
