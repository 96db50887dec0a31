import { InputError, messageOf } from '../core/errors';
import { parseRecord } from '../core/record/parse';
import type { Inspection } from '../core/record/record';
import { readText, type ReadOptions } from './read-sources';

export async function readRecord(path: string, options?: ReadOptions): Promise<Inspection> {
  const json = await readText(path, options);
  try {
    return parseRecord(json);
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error)}`);
  }
}
