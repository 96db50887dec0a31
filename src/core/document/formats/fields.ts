// JSON and YAML share one shape, and are read into fields that keep their keys.
import { LIMITS } from '../../record/limits';
import type { Source } from '../../record/record';
import type { Range } from '../../record/range';
import { Outline, tooDeep, type Block } from '../blocks';
import { Prose } from '../prose';

export interface Entry {
  /** Absent in a list. */
  key?: Range & { text: string };
  value: Value;
}

export type Value = Range & ({ entries: Entry[] } | { quote: '"' | "'" | '' });

const ESCAPES = { '"': /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|[^])/g, "'": /''/g };
const NAMING_KEYS = ['name', 'title', 'id'];
const LONGEST_NAME = 80;
const LONGEST_PATH = 200;

function unescaped(escape: string): string {
  if (escape.length > 2) return String.fromCharCode(parseInt(escape.slice(2), 16));
  const character = escape.charAt(1);
  return /[nrtbf]/.test(character) ? ' ' : character;
}

function proseOf(text: string, value: Value): Prose {
  const prose = new Prose(text);
  if ('entries' in value || !value.quote) return prose.copy(value.start, value.end);
  const [start, end] = [value.start + 1, value.end - 1];
  let cursor = start;
  for (const { 0: escape, index } of text.slice(start, end).matchAll(ESCAPES[value.quote])) {
    prose.copy(cursor, start + index);
    cursor = start + index + escape.length;
    prose.put(unescaped(escape), start + index, cursor);
  }
  return prose.copy(cursor, end);
}

function nameOf(text: string, entries: readonly Entry[]): string | undefined {
  for (const wanted of NAMING_KEYS) {
    const value = entries.find(({ key }) => key?.text.toLowerCase() === wanted)?.value;
    if (!value || 'entries' in value || value.end - value.start > LONGEST_NAME) continue;
    const name = proseOf(text, value).text;
    if (name && name !== 'null') return name;
  }
  return undefined;
}

/** A field for each scalar. A record in a list goes by its name, or else by its position. */
export function readFields(source: Source, documents: readonly Value[]): Block[] {
  const { text } = source;
  const outline = new Outline(text);
  const visit = ({ key, value }: Entry, path: string[], depth: number, owner?: string): void => {
    if (!('entries' in value) || value.entries.length === 0) {
      const more = {
        prose: proseOf(text, value),
        key: path.join(' ').slice(-LONGEST_PATH).trim(),
        owner,
      };
      outline.add('field', { start: key?.start ?? value.start, end: value.end }, more);
      return;
    }
    if (depth >= LIMITS.nesting) throw tooDeep(source);
    const name = nameOf(text, value.entries);
    const record = name && /\p{L}/u.test(name) ? name : owner;
    for (const [index, entry] of value.entries.entries()) {
      const item = 'entries' in entry.value ? entry.value.entries : undefined;
      const step =
        (entry.key && new Prose('').put(entry.key.text.normalize('NFC'), 0).text) ??
        (item && (nameOf(text, item) ?? String(index + 1)));
      visit(entry, step ? [...path, step] : path, depth + 1, record);
    }
  };
  const [only] = documents;
  if (only && documents.length === 1) visit({ value: only }, [], 0);
  else
    visit({ value: { start: 0, end: 0, entries: documents.map((value) => ({ value })) } }, [], -1);
  return outline.blocks;
}
