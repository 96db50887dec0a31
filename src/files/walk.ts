import type { Dirent } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fileError } from './file-error';
import { IgnoreRules } from './ignore-rules';
import { isUnder } from './roots';

export interface WalkOptions {
  /** Links that lead out of these folders are not followed. */
  roots?: readonly string[];
  /** Told of each file that was left out, in a sentence. */
  onNote?: (note: string) => void;
}

export interface Found {
  /** From the folder that was walked. */
  route: string;
  realPath: string;
}

const GIT_FILES = new Set(['.git', '.gitignore', '.gitattributes', '.gitkeep']);

/** A folder's files by name, each once, without what .gitignore lists. */
export async function* walk(name: string, top: string, { roots, onNote }: WalkOptions) {
  const seen = new Set([top]);
  const skip = (route: string, why: string) => onNote?.(`Skipped "${join(name, route)}": ${why}.`);

  async function* visit(base: string, realBase: string, rules: IgnoreRules): AsyncGenerator<Found> {
    const entries = await readdir(join(top, base), { withFileTypes: true });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const route = join(base, entry.name);
      const path = join(top, route);
      if (GIT_FILES.has(entry.name) || rules.ignores(path, entry.isDirectory())) continue;
      try {
        yield* take(entry, route, realBase, rules);
      } catch (error) {
        onNote?.(`Skipped: ${fileError('read', join(name, route), error).message}`);
      }
    }
  }

  async function* take(
    entry: Dirent,
    route: string,
    realBase: string,
    rules: IgnoreRules,
  ): AsyncGenerator<Found> {
    const file = entry.name;
    // Hidden files hold settings and keys more often than prose.
    if (file.startsWith('.')) return skip(route, 'it is hidden; name it to read it');
    // These quote the answers that were checked, which would then be their own evidence.
    if (/\.(?:hoplight\.json|sarif)$/.test(file))
      return skip(route, 'it holds the results of a run');
    const path = join(top, route);
    const realPath = entry.isFile() ? join(realBase, file) : await realpath(path);
    if (seen.has(realPath)) return;
    if (realPath !== path && roots && !(await isUnder(roots, realPath))) {
      return skip(route, 'it links to a place outside the folders that may be read');
    }
    seen.add(realPath);
    const kind = entry.isFile() ? entry : await stat(realPath);
    if (kind.isFile()) yield { route, realPath };
    else if (!kind.isDirectory()) skip(route, 'it is not an ordinary file');
    else if (await isUnder([realPath], top)) skip(route, 'it links back to a folder above');
    else if (!rules.ignores(path, true)) yield* visit(route, realPath, await rules.enter(path));
  }

  yield* visit('', top, await IgnoreRules.of(top));
}
