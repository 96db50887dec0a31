import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { Source } from '../core/inspection/record';
import { decode } from './decode';
import { fileError } from './file-error';

export interface ReadOptions {
  encoding?: string;
}

const STANDARD_INPUT = '-';

async function readBytes(path: string): Promise<Uint8Array> {
  try {
    return await (path === STANDARD_INPUT ? buffer(process.stdin) : readFile(path));
  } catch (error) {
    throw fileError('read', path, error);
  }
}

export async function readText(path: string, { encoding }: ReadOptions = {}): Promise<string> {
  return decode(path, await readBytes(path), encoding);
}

export function sourceFromBytes(
  name: string,
  bytes: Uint8Array,
  encoding?: string,
): Promise<Source> {
  return Promise.resolve({ name, text: decode(name, bytes, encoding) });
}

export async function readSources(
  paths: readonly string[],
  { encoding }: ReadOptions = {},
): Promise<Source[]> {
  const sources: Source[] = [];
  for (const path of paths) {
    const name = path === STANDARD_INPUT ? 'stdin' : path;
    sources.push(await sourceFromBytes(name, await readBytes(path), encoding));
  }
  return sources;
}
