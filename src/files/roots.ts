import { realpath } from 'node:fs/promises';
import { isAbsolute, relative, sep } from 'node:path';

function holds(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}

/** Whether a path, whose links are resolved already, lies under one of the folders. */
export async function isUnder(roots: readonly string[], realPath: string): Promise<boolean> {
  const folders = await Promise.all(roots.map((root) => realpath(root).catch(() => undefined)));
  return folders.some((folder) => folder !== undefined && holds(folder, realPath));
}
