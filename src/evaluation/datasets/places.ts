// Sources built from a data set's own pieces, and the places of those pieces in them.
import type { Source } from '../../core/record/record';
import type { Range, Span } from '../../core/record/range';
import type { Piece } from '../item';

/** Joins sentences into one text, and gives the span of each. */
export function joinSentences(sentences: readonly string[], separator: string, source = 0) {
  let text = '';
  const spans = sentences.map((raw): Span => {
    const sentence = raw.trim();
    if (text && sentence) text += separator;
    text += sentence;
    return { source, start: text.length - sentence.length, end: text.length };
  });
  return { text, spans };
}

/** A sentence that is not there stays a piece, with no place, so that it counts as missed. */
export const pieceAt = (span: Span | undefined): Piece => (span ? [span] : []);

/** Where a text has a quote's words, whatever their case and the wraps and marks between them. */
export function findQuote(quote: string, text: string): Range[] {
  const words = quote.normalize().match(/[\p{L}\p{M}\p{N}]+/gu);
  if (!words) return [];
  const spellings = words.map((word) => `(?:${word}|${word.normalize('NFD')})`);
  const pattern = new RegExp(spellings.join('[^\\p{L}\\p{N}]*'), 'giu');
  return [...text.matchAll(pattern)].map(({ index, 0: found }) => ({
    start: index,
    end: index + found.length,
  }));
}

export const passages = (texts: readonly string[]): Source[] =>
  texts.map((text, i) => ({ name: `passage ${i + 1}`, text }));

/** Python counts code points where JavaScript counts UTF-16 units. */
export function fromCodePoints(text: string, { start, end }: Range): Range {
  const points = [...text];
  const offset = (count: number) => points.slice(0, count).join('').length;
  return { start: offset(start), end: offset(end) };
}
