import type { Range } from '../../core/record/range';

/** Text in runs, so that a view can mark some words without ever building markup. */
export type Runs = { text: string; marked: boolean }[];

export function markRanges(text: string, ranges: readonly Range[]): Runs {
  const runs: Runs = [];
  let cursor = 0;
  const advance = (to: number, marked: boolean): void => {
    const end = Math.min(to, text.length);
    if (end <= cursor) return;
    runs.push({ text: text.slice(cursor, end), marked });
    cursor = end;
  };
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    advance(start, false);
    advance(end, true);
  }
  advance(text.length, false);
  return runs;
}

/** The first place where `words` stand whole in `text`, whatever the case and line breaks. */
export function findWords(text: string, words: string): Range | undefined {
  const escaped = words.trim().replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  if (!escaped) return undefined;
  const inWord = '[\\p{Script=Latin}\\p{N}]';
  const pattern = `(?<!${inWord})${escaped.replace(/\s+/g, '\\s+')}(?!${inWord})`;
  const match = new RegExp(pattern, 'iu').exec(text);
  return match ? { start: match.index, end: match.index + match[0].length } : undefined;
}

export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…`;
}

const searchable = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').replace(/[‘’]/g, "'").toLowerCase();

/** Tests for every word of a search, whatever the case and accents. Undefined for a blank one. */
export function matcher(search = ''): ((text: string) => boolean) | undefined {
  const words = searchable(search).split(/\s+/).filter(Boolean);
  if (words.length === 0) return undefined;
  return (text) => {
    const haystack = searchable(text);
    return words.every((word) => haystack.includes(word));
  };
}

export const formatTime = (ms: number): string =>
  ms < 1000 ? `${Math.round(ms) || '<1'} ms` : `${(ms / 1000).toFixed(1)} s`;
