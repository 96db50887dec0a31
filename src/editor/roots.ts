import { realpath } from 'node:fs/promises';
import { resolve } from 'node:path';
import { isUnder } from '../files/roots';

/** The path that `name` has from one of `roots`, unless it is missing or leads out of them. */
export async function findUnder(roots: string[], name: string): Promise<string | undefined> {
  for (const path of roots.map((root) => resolve(root, name))) {
    const real = await realpath(path).catch(() => undefined);
    if (real && (await isUnder(roots, real))) return path;
  }
  return undefined;
}
