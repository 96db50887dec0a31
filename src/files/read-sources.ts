import { readFile, realpath, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError, messageOf } from '../core/errors';
import type { Source } from '../core/record/record';
import { refuseOversize } from '../core/tasks/validate-request';
import { decode } from './decode';
import { fileError } from './file-error';
import { isExtracted } from './kinds';
import { readBytes, STANDARD_INPUT } from './read-bytes';
import { isUnder } from './roots';
import { TooLarge } from './size';
import { binaryFile, isBinary, mostBytes, refuseLargeFile, sourceFromBytes } from './source';
import { walk, type WalkOptions } from './walk';

export { sourceFromBytes };

export interface ReadOptions extends WalkOptions {
  encoding?: string;
  /** Nothing outside these folders is read, and a relative path may start from any of them. */
  roots?: readonly string[];
  /** A file that folders leave out, as an answer is no evidence for itself. */
  except?: string;
}

const reading = <Result>(name: string, work: Promise<Result>): Promise<Result> =>
  work.catch((error: unknown) => {
    throw fileError('read', name, error);
  });

/** A whole file that is not a source, such as a record, so that no limit holds. */
export async function readText(path: string, { encoding }: ReadOptions = {}): Promise<string> {
  return decode(path, await reading(path, readBytes(path)), encoding);
}

/** One file, or standard input for "-". */
export async function readSource(name: string, options: ReadOptions = {}): Promise<Source> {
  return sourceAt(name, await locate(name, options), options);
}

async function sourceAt(name: string, path: string, { encoding, onNote }: ReadOptions) {
  const kind = path === STANDARD_INPUT ? undefined : await reading(name, stat(path));
  refuseLargeFile(name, kind?.size ?? 0, encoding);
  // Only a pipe or a device has no size to go by.
  const whole = kind?.isFile() ? readFile(path) : readBytes(path, mostBytes(name, encoding));
  const bytes = await reading(name, whole);
  return sourceFromBytes(path === STANDARD_INPUT ? 'stdin' : name, bytes, encoding, onNote);
}

/** A missing file and a forbidden one get the same words, which tell nothing of what is outside. */
async function locate(name: string, { roots }: ReadOptions): Promise<string> {
  if (!roots) return name;
  for (const root of roots) {
    const path = await realpath(resolve(root, name)).catch(() => undefined);
    if (!path || !(await isUnder(roots, path))) continue;
    const kind = await reading(name, stat(path));
    if (kind.isFile() || kind.isDirectory()) return path;
  }
  throw new InputError(
    `"${name}" is not a file or folder under ${roots.join(' or ')}; name one that is, or pass its text.`,
  );
}

/** A film is told by its first bytes, so that its size does not get the whole folder refused. */
async function sourceInFolder(name: string, path: string, options: ReadOptions) {
  return sourceAt(name, path, options).catch(async (error: unknown) => {
    if (!(error instanceof TooLarge) || isExtracted(name)) throw error;
    const head = await reading(name, readBytes(path, 0));
    throw isBinary(head, options.encoding) ? binaryFile(name) : error;
  });
}

async function* folderSources(name: string, path: string, options: ReadOptions) {
  const { except, onNote } = options;
  const excepted =
    except &&
    (await locate(except, options)
      .then(realpath)
      .catch(() => undefined));
  let count = 0;
  for await (const { route, realPath } of walk(name, await realpath(path), options)) {
    const file = join(name, route);
    if (realPath === excepted) {
      onNote?.(`Skipped "${file}": it is the answer that is being checked.`);
      continue;
    }
    const source = await sourceInFolder(file, realPath, options).catch((error: unknown) => {
      if (error instanceof TooLarge) throw error;
      onNote?.(`Skipped: ${messageOf(error)}`);
    });
    if (!source) continue;
    count++;
    yield source;
  }
  if (count > 0) return;
  throw new InputError(
    `The folder "${name}" holds no text that can be read, apart from what .gitignore lists; name its files, or another folder.`,
  );
}

/** Files, folders and "-", in the order given. It stops as soon as the text is over the limit. */
export async function readSources(
  names: readonly string[],
  options: ReadOptions = {},
): Promise<Source[]> {
  const sources: Source[] = [];
  let size = 0;
  const add = (source: Source) => {
    refuseOversize((size += Buffer.byteLength(source.text)));
    sources.push(source);
  };
  for (const name of names) {
    const path = await locate(name, options);
    try {
      if (path !== STANDARD_INPUT && (await stat(path)).isDirectory()) {
        for await (const source of folderSources(name, path, options)) add(source);
      } else add(await sourceAt(name, path, options));
    } catch (error) {
      throw fileError('read', name, error);
    }
  }
  return sources;
}
