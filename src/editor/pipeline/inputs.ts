import { existsSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Source } from '../../core/inspection/record';
import { readSources, sourceFromBytes } from '../../files/read-sources';
import type { Input, Origin } from './api';
import type { Shelf } from './shelf';

interface Placed {
  source: Source;
  origin: Origin | null;
}

const originAt = (path: string): Origin => ({ uri: pathToFileURL(path).href });

async function read(input: Input, shelf: Shelf): Promise<Placed[]> {
  switch (input.kind) {
    case 'text':
      return [{ source: input.source, origin: input.origin ?? null }];
    case 'bytes':
      return [{ source: await sourceFromBytes(input.name, input.bytes), origin: input.origin }];
    case 'folder':
      return (await readSources([input.path]))
        .filter(({ name }) => resolve(name) !== input.except)
        .map((file) => ({
          source: {
            ...file,
            name: join(input.name, relative(input.path, file.name)).replaceAll(sep, '/'),
            text: input.unsaved[resolve(file.name)] ?? file.text,
          },
          origin: originAt(file.name),
        }));
    case 'recorded': {
      const { record, entry } = await shelf.get(input.id);
      const source = record.sources[input.source];
      if (!source || source.details?.isQuestion) return [];
      return [{ source, origin: entry.origins[input.source] ?? null }];
    }
  }
}

export async function readInputs(inputs: Input[], shelf: Shelf) {
  const placed = (await Promise.all(inputs.map((input) => read(input, shelf)))).flat();
  return {
    sources: placed.map(({ source }) => source),
    origins: placed.map(({ origin }) => origin),
  };
}

/** The file that a stored record's source names. Anybody may have written the name. */
export function findOrigin({ name, details }: Source, roots: string[]): Origin | null {
  for (const root of roots) {
    const path = resolve(root, name);
    const within = relative(root, path);
    if (!within || within.split(sep)[0] === '..' || isAbsolute(within)) continue;
    if (existsSync(path)) return { ...originAt(path), ...(details?.origin && { offset: 0 }) };
  }
  return null;
}
