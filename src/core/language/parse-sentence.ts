import type { Phrase, Token } from './token';
import type { Range } from '../record/range';
import { mainClause, nounPhrases, type MainClause, type NounPhrase } from './grammar';
import { isVerb, lower } from './grammar/word-classes';
import { tag } from './tagger';
import { isKnown } from './tagging/wink';
import { STOP_WORDS } from './words';

/** A fact's text as a label, which may be empty, and the statement after it. */
export interface Sentence {
  /** Of the label and the statement, with ranges in the text. Phrases index these. */
  tokens: Token[];
  nouns: NounPhrase[];
  clause: MainClause;
  /** The statement alone, whose phrases index its own tokens. */
  statement: { text: string; tokens: Token[]; clause: MainClause };
  /** It is a key and a value that is no sentence: "Owner: Ines". */
  isField: boolean;
}

/** "12:17 UTC - ", "Note: ", "HIGH ": what stands before an entry's own sentence. */
const ENTRY_LABEL =
  /^(?:\[?\d[\d:/ .TZ-]{2,24}(?:[A-Z]{2,4}|[ap]m)?\]? ?(?:[–—]|[:-] )|(?:Step \d+|Note|Warning|Update|TODO|FIXME)[:.]|(?:HIGH|MEDIUM|LOW|P\d)\b:?) ?/;
const KEY = /^\p{L}[\p{L}\d-]{0,24}(?: [\p{L}\d-]{1,24}){0,2}: (?=\S)/u;

export function shift<T extends Range>(range: T, by: number): T {
  return { ...range, start: range.start + by, end: range.end + by };
}

function keyOf(text: string): string {
  const key = KEY.exec(text)?.[0] ?? '';
  const words = key.toLowerCase().split(/:? /);
  const isClause =
    words.some((word) => word !== 'of' && STOP_WORDS.has(word)) ||
    (/^\S+ \p{Ll}/u.test(key) && tag(key).slice(1).some(isVerb));
  return isClause ? '' : key;
}

/**
 * Tags a label and its statement apart, so that the statement is read from its own start.
 * @param givenKey The label, where the source's format already says what it is.
 */
export function parseSentence(
  text: string,
  atoms: readonly Range[],
  givenKey: string,
  title?: string,
): Sentence {
  const entry = givenKey ? '' : (ENTRY_LABEL.exec(text)?.[0] ?? '');
  const key = entry ? '' : givenKey || keyOf(text);
  const cut = atoms.some((atom) => atom.start < (entry + key).length) ? 0 : (entry + key).length;
  const label = cut > 0 ? tag(text.slice(0, cut)) : [];
  const tokens = tag(
    text.slice(cut),
    atoms.map((atom) => shift(atom, -cut)),
    title,
  );
  const nouns = nounPhrases(tokens);
  const clause = mainClause(tokens, nouns);
  const statement = { text: text.slice(cut), tokens, clause };
  if (cut === 0) return { tokens, nouns, clause, statement, isField: false };

  const moved = <T extends Phrase & { head: number }>(phrase: T): T => {
    const by = label.length;
    return { ...phrase, from: phrase.from + by, to: phrase.to + by, head: phrase.head + by };
  };
  const isField = key !== '' && (!clause.verb || (tokens.length < 4 && !/[.!?]$/.test(text)));
  // A key such as "Due Date" names an attribute, and no thing.
  const isAttribute = isField && label.every((token) => isKnown(lower(token)));
  const named = key && !givenKey && !isAttribute ? nounPhrases(label) : [];
  const { subject, verb } = clause;
  for (const token of tokens) {
    token.start += cut;
    token.end += cut;
  }
  return {
    tokens: [...label, ...tokens],
    nouns: [...named, ...nouns.map(moved)],
    clause: isField
      ? { subject: named[0] }
      : { subject: subject && moved(subject), verb: verb && moved(verb) },
    statement,
    isField,
  };
}
