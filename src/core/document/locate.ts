import type { Range, Span } from '../record/range';
import type { Corpus, ParsedFact } from './corpus';
import { fold } from '../language/words';

export interface Location {
  fact: ParsedFact;
  span: Span;
}

/** A word, a figure with its sign and decimals, or one character of a script without spaces. */
const UNIT =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|(?:(?<![\p{L}\d])-(?=\d))?(?:\d[.,:](?=\d)|(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}\p{N}\u00ad])+/gu;

interface Words {
  /** Folded, with a space around each. */
  line: string;
  ranges: Range[];
}

function wordsOf(pieces: readonly (Range & { text: string })[]): Words {
  const words: string[] = [];
  const ranges: Range[] = [];
  for (const { text, start, end } of pieces) {
    const verbatim = end - start === text.length;
    for (const { 0: word, index } of text.matchAll(UNIT)) {
      words.push(fold(word).replaceAll(' ', ''));
      ranges.push(
        verbatim ? { start: start + index, end: start + index + word.length } : { start, end },
      );
    }
  }
  return { line: ` ${words.join(' ')} `, ranges };
}

const lineOf = (text: string) => wordsOf([{ text, start: 0, end: 0 }]).line;

/** A fact is matched as it reads and as it is written, since a model may have seen either. */
const readings = new WeakMap<ParsedFact, Words[]>();

function readingsOf(fact: ParsedFact, corpus: Corpus): Words[] {
  let found = readings.get(fact);
  if (!found) {
    const { source, start, end } = fact.span;
    const text = corpus.sources[source]?.text.slice(start, end) ?? '';
    // "isn't" is two tokens, but one word and a letter to a quote.
    const pieces = fact.tokens.map((token, at) => {
      const next = fact.tokens[at + 1];
      if (next?.text === "n't") return { ...token, text: `${token.text}n`, end: token.end + 1 };
      return token.text === "n't" ? { ...token, text: 't', start: token.end - 1 } : token;
    });
    found = [wordsOf(pieces), wordsOf([{ text, start, end }])];
    readings.set(fact, found);
  }
  return found;
}

function within(fact: ParsedFact, wanted: string, corpus: Corpus): Location[] {
  const length = wanted.split(' ').length - 2;
  for (const { line, ranges } of readingsOf(fact, corpus)) {
    const found: Location[] = [];
    for (
      let at = line.indexOf(wanted);
      at >= 0;
      at = line.indexOf(wanted, at + wanted.length - 1)
    ) {
      const first = line.slice(0, at).split(' ').length - 1;
      const start = ranges[first]?.start ?? 0;
      const end = ranges[first + length - 1]?.end ?? 0;
      // A key or column name has no place of its own, so it stands for its fact.
      found.push({
        fact,
        span: end > start ? { source: fact.span.source, start, end } : fact.span,
      });
    }
    if (found.length > 0) return found;
  }
  const resolved = fact.resolvedText !== fact.text && lineOf(fact.resolvedText) === wanted;
  return resolved ? [{ fact, span: fact.span }] : [];
}

/**
 * Every place in `facts` that has a quote's words, whatever the case, spacing, punctuation and
 * markup. A quote of several sentences is found only if each of them is.
 */
export function locate(quote: string, facts: readonly ParsedFact[], corpus: Corpus): Location[] {
  const find = (text: string) => {
    const wanted = lineOf(text);
    return wanted.trim() ? facts.flatMap((fact) => within(fact, wanted, corpus)) : [];
  };
  const whole = find(quote);
  if (whole.length > 0) return whole;
  const parts = quote
    .split(/(?<=[.!?]["'”]?)\s+|(?<=[。！？])|\n+/)
    .filter((part) => lineOf(part).trim());
  const found = parts.length > 1 ? parts.map(find) : [];
  const isOneRun = found.every(
    (places, at) =>
      places.length > 0 &&
      (lineOf(parts[at] ?? '').split(' ').length > 4 ||
        places.some(({ fact }) => lineOf(fact.text) === lineOf(parts[at] ?? ''))),
  );
  return isOneRun ? found.flat() : [];
}
