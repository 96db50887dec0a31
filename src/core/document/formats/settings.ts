// TOML, INI, .env and .properties files: "key = value" lines under [sections].
// One lenient reader serves them all, since INI has no standard and a fact needs its offsets.
import type { Range } from '../../record/range';
import type { Source } from '../../record/record';
import { linesOf, looksLikeCode, trimmed, type Outline } from '../blocks';
import { commentedOut } from '../statements';
import { addFields, type Entry, type FieldOptions, type Value } from './fields';

export const SECTION = /^\s*\[(\[?)([^[\]=,]{1,200})\]\]?\s*(?:[#;].*)?$/;
export const SETTING = /^\s*(?:export )?("[^"]+"|[\w.@$/-]+(?: [\w.-]+){0,3})[ \t]*[=:][ \t]*/d;
const COMMENT = /^\s*(?:[#;!]+|\/\/)\s*/;
const VALUE = new RegExp(
  [
    String.raw`("""|''')[^]{0,20000}?\1`,
    String.raw`(?:"(?:[^"\\\r\n]|\\.)*"|'[^'\r\n]*')(?=[ \t]*(?:[#;]|$))`,
    // A list of several lines.
    String.raw`\[(?:.*,)?[ \t]*(?:#.*)?$[^]{0,20000}?\](?=[ \t]*(?:#|$))`,
    // A bare value, which goes on after a backslash or on indented lines.
    String.raw`(?:\\\r?\n|(?![ \t][#;] ).)*(?:\r?\n[ \t]+[^\s#;[][^=:\r\n]*$)*`,
  ].join('|'),
  'my',
);

function valueAt(text: string, start: number, limit: number): Value {
  VALUE.lastIndex = start;
  const [written = '', triple] = VALUE.exec(text) ?? [];
  const range = trimmed(text, { start, end: Math.min(limit, start + written.length) });
  if (triple) return { start: range.start + 3, end: range.end - 3, quote: '' };
  const quote = /^(["']).*\1$/.exec(written)?.[1];
  return { ...range, quote: quote === '"' || quote === "'" ? quote : '' };
}

export function addSettings(outline: Outline, source: Source, range: Range, options: FieldOptions) {
  const { text } = source;
  const { form, parent } = options;
  const first = outline.blocks.length;
  const root: Entry[] = [];
  const lists = new Map<string, Entry[]>();
  let entries = root;
  let done = 0;
  for (const line of linesOf(text, range.start, range.end)) {
    if (line.start < done) continue;
    const [, repeated, section] = SECTION.exec(line.text) ?? [];
    const comment = COMMENT.exec(line.text)?.[0];
    const setting = SETTING.exec(line.text);
    if (section) {
      entries = [];
      const key = { ...line, text: section.replaceAll('"', '').trim() };
      const value = { ...line, entries };
      const list = lists.get(key.text) ?? [];
      if (!repeated) root.push({ key, value });
      else if (list.push({ value }) === 1) root.push({ key, value: { ...line, entries: list } });
      lists.set(key.text, list);
    } else if (comment) {
      const statement = line.text.slice(comment.length).trim();
      const words = { start: line.start + comment.length, end: line.end };
      if (looksLikeCode(statement) || /^[\w.-]+ ?=/.test(statement) || SECTION.test(statement)) {
        outline.add('code', line, { parent, statement: commentedOut(statement) });
      } else outline.add(form ?? 'sentence', words, { parent });
    } else if (setting) {
      const value = valueAt(text, line.start + setting[0].length, range.end);
      const start = line.start + (setting.indices?.[1]?.[0] ?? 0);
      const key = { start, end: value.start, text: setting[1]?.replaceAll('"', '') ?? '' };
      entries.push({ key, value });
      done = value.end;
    } else outline.add('code', line, { parent });
  }
  const filled = root.filter(({ value }) => !('entries' in value) || value.entries.length > 0);
  if (filled.length > 0) addFields(outline, source, [{ ...range, entries: filled }], options);
  const added = outline.blocks.splice(first).sort((a, b) => a.start - b.start);
  for (const block of added) outline.blocks.push(block);
}
