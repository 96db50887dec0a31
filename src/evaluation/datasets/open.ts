import { stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { LRUCache } from 'lru-cache';
import { InputError } from '../../core/errors';
import type { Source } from '../../core/record/record';
import { fileError } from '../../files/file-error';
import { readLines } from '../../files/read-lines';
import { readSources } from '../../files/read-sources';
import type { Item } from '../item';
import { FORMAT_NAMES, LINE_FORMATS, RECORD_FORMATS } from './catalogue';
import { type Draft, LineFault, type RecordFormat, type Surroundings } from './format';
import { type Located, readChunks, recordReader } from './records';

export interface DatasetOptions {
  /** Default: recognised by the file's content. */
  format?: string;
  encoding?: string;
  /** Where the files that `document` fields name are. Default: beside the data set. */
  documents?: string;
  /** Told of the files that were read for a `document` field, and of what a folder left out. */
  onFile?: (path: string) => void;
  onNote?: (note: string) => void;
}

export interface Dataset {
  format: string;
  /** Reads the file afresh, holding one record at a time. */
  items(): AsyncGenerator<Item>;
}

export async function openDataset(path: string, options: DatasetOptions = {}): Promise<Dataset> {
  const { format, drafts } = await recognise(path, options).catch((error: unknown) => {
    throw placed(path, error);
  });
  return {
    format,
    async *items() {
      let count = 0;
      try {
        for await (const draft of drafts()) {
          count++;
          yield { ...draft, id: draft.id ?? String(count) };
        }
      } catch (error) {
        throw placed(path, error);
      }
    },
  };
}

const placed = (path: string, error: unknown) =>
  error instanceof LineFault ? new InputError(`${path}:${error.line}: ${error.message}.`) : error;

async function firstOf<Value>(values: AsyncIterable<Value>): Promise<Value | undefined> {
  for await (const value of values) return value;
  return undefined;
}

async function openingOf(path: string, encoding?: string): Promise<string> {
  const file = await stat(path).catch((error: unknown) => {
    throw fileError('read', path, error);
  });
  if (!file.isFile()) {
    throw new InputError(`"${path}" is not a plain file; name the file that holds the data set.`);
  }
  const opening = await firstOf(readChunks(path, encoding));
  if (opening?.trim()) return opening;
  throw new InputError(`"${path}" is empty; give a data set with at least one item.`);
}

async function recognise(path: string, options: DatasetOptions) {
  const { format: wanted, encoding } = options;
  if (wanted !== undefined && !FORMAT_NAMES.includes(wanted)) {
    throw new InputError(`There is no format "${wanted}"; use one of ${FORMAT_NAMES.join(', ')}.`);
  }
  const opening = await openingOf(path, encoding);
  for (const [format, reader] of LINE_FORMATS) {
    if (wanted ? format !== wanted : !reader.opening.test(opening)) continue;
    return { format, drafts: () => reader.read(readLines(path, encoding)) };
  }
  const records = recordReader(path, opening, encoding);
  const first = records && (await firstOf(records()));
  if (records && !first) throw new InputError(`"${path}" has no records; add at least one.`);
  for (const [format, reader] of RECORD_FORMATS) {
    if (!records || (wanted ? format !== wanted : !reader.recognises(first?.value))) continue;
    const surroundings = surroundingsOf(path, options);
    return { format, drafts: () => draftsIn(records(), reader, surroundings) };
  }
  throw new InputError(
    `The format of "${path}" is not recognised; name it with --input-format, or write JSON Lines or CSV with a question and an answer field.`,
  );
}

async function* draftsIn(
  records: AsyncIterable<Located>,
  format: RecordFormat,
  surroundings: Surroundings,
): AsyncGenerator<Draft> {
  for await (const { value, line, ordinal } of records) {
    try {
      yield* await format.read(value, surroundings);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const fault = error.message.replace(/\.$/, '');
      throw new LineFault(line, ordinal ? `in record ${ordinal}, ${fault}` : fault);
    }
  }
}

function surroundingsOf(path: string, options: DatasetOptions): Surroundings {
  const { documents, encoding, onFile, onNote } = options;
  const recent = new LRUCache<string, Source[]>({ max: 8 });
  const read = async (name: string): Promise<Source[]> => {
    const file = resolve(documents ?? dirname(path), name);
    await stat(file).catch(() => {
      throw new InputError(`document "${file}" is not there; name its folder with --documents`);
    });
    // Named as in the record, so that an item is the same wherever its files lie.
    const sources = await readSources([file], { encoding, onNote });
    for (const source of sources) onFile?.(source.name);
    return sources.map((source) => ({ ...source, name: source.name.replace(file, () => name) }));
  };
  return {
    async document(name) {
      const sources = recent.get(name) ?? (await read(name));
      recent.set(name, sources);
      return sources;
    },
  };
}
