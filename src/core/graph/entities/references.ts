// Finds the stretches of a fact that refer to things, before anything is known of other facts.
import type { Phrase, Token } from '../../language/token';
import type { Draft } from '../../document/facts';
import type { NounPhrase } from '../../language/grammar';
import {
  isCapitalised,
  isNoun,
  isPlural,
  isPossessiveMark,
  lower,
  POSSESSIVES,
  TIME_NOUNS,
  wordSet,
} from '../../language/grammar/word-classes';
import { withoutQualifier } from '../../document/formats';
import { tokenise } from '../../language/tagging/tokenise';
import { canBe } from '../../language/tagging/wink';
import { ticketOf } from './names';

export interface Reference extends NounPhrase {
  kind: 'name' | 'common' | 'pronoun';
  /** Where its words start, after any determiner or count. */
  core: number;
  /** The reference before it is its owner: "Ada's" or "her" in "Ada's desk", "her desk". */
  owned: boolean;
}

/** Titles as lists of lower-case words, by their first word, longest first. */
export type Titles = ReadonlyMap<string, readonly string[][]>;

export function indexTitles(titles: readonly string[]): Titles {
  const index = new Map<string, string[][]>();
  for (const title of new Set(titles.map(withoutQualifier))) {
    const words = tokenise(title, []).map((word) => word.text.toLowerCase());
    const sharing = index.get(words[0] ?? '') ?? [];
    // The cap keeps the search linear when thousands of titles start alike.
    if (sharing.length < 50)
      index.set(
        words[0] ?? '',
        [...sharing, words].sort((a, b) => b.length - a.length),
      );
  }
  return index;
}

const THIRD_PERSON = wordSet('he him his she her it its they them their');
/** Nouns that name nothing when they stand alone. */
const EMPTY_NOUNS = wordSet(`thing one ones way lot kind sort type fact case point part matter stuff
  bit rest number amount example instance other others none order addition course regard term end
  side means couple dozen while whole total average majority percent e.g. i.e. etc. etc`);
const BEFORE_THE_CORE = wordSet('DET PUNCT SYM ADV');
const INSIDE_TITLES = wordSet('PROPN ADP DET CCONJ PART NUM');
const ENDEARMENTS = wordSet('poor dear');
const QUANTIFYING = wordSet(
  'many several few more most much other same such own various only whole entire',
);

function isEmpty(tokens: readonly Token[], { core, head, to }: Reference): boolean {
  const lemma = tokens[head]?.lemma ?? '';
  const alone = to - core === 1;
  if (TIME_NOUNS.has(lemma)) {
    const qualifiers = tokens.slice(core, head);
    const month = tokens[head]?.pos === 'PROPN' && /^(?:may|april|june|august)$/.test(lemma);
    return month
      ? qualifiers.every((t) => t.pos === 'NUM')
      : !qualifiers.some((t) => isNoun(t) && !TIME_NOUNS.has(t.lemma));
  }
  if (/^(?:thing|one|way|lot)$/.test(lemma)) return tokens[head]?.pos === 'NOUN' || alone;
  return alone && (EMPTY_NOUNS.has(lemma) || !/[\p{L}\d]/u.test(lemma));
}

/** One reference for a stretch with no possessive in it, or two for "the director Ada Park". */
function simple(tokens: readonly Token[], { from, to }: Phrase, owned: boolean): Reference[] {
  const head = from + tokens.slice(from, to).findLastIndex(isNoun);
  if (head < from) return [];
  let core = from;
  const counts = (at: number) =>
    tokens[at]?.pos === 'NUM' && (isPlural(tokens[head]) || /^\D/.test(lower(tokens[at])));
  const skips = (at: number) =>
    BEFORE_THE_CORE.has(tokens[at]?.pos ?? '') || counts(at) || QUANTIFYING.has(lower(tokens[at]));
  while (core < head && skips(core)) core++;
  // "Poor Ada" is Ada.
  if (core < head && tokens[head]?.pos === 'PROPN' && ENDEARMENTS.has(lower(tokens[core]))) core++;
  const last = tokens[head];
  const numbered = to > head + 1;
  // In "the download URL" the capitals are an abbreviation, and name nothing.
  const abbreviates =
    head > core && /^[A-Z]{2,4}s?$/.test(last?.text ?? '') && tokens[head - 1]?.pos === 'NOUN';
  if (last?.pos !== 'PROPN' || abbreviates) {
    return [{ from, to, head, core, owned, kind: numbered ? 'name' : 'common' }];
  }
  let start = head;
  const inName = (at: number) =>
    isCapitalised(tokens[at]) ||
    (at > core &&
      isCapitalised(tokens[at - 1]) &&
      tokens[at - 1]?.pos === 'PROPN' &&
      (tokens[at]?.text.length ?? 0) <= 3);
  while (start > core && inName(start - 1) && isCapitalised(last)) start--;
  if (start === core || ticketOf(last.text)) return [{ from, to, head, core, owned, kind: 'name' }];
  const role = tokens[start - 1]?.pos === 'NOUN' ? simple(tokens, { from, to: start }, owned) : [];
  return [
    ...role,
    { from: role.length > 0 ? start : from, to, head, core: start, owned: false, kind: 'name' },
  ];
}

function inPhrase(tokens: readonly Token[], { from, to, head }: NounPhrase): Reference[] {
  const pronoun = (at: number): Reference[] =>
    THIRD_PERSON.has(lower(tokens[at]))
      ? [{ from: at, to: at + 1, head: at, core: at, owned: false, kind: 'pronoun' }]
      : [];
  if (tokens[head]?.pos === 'PRON') return pronoun(head);
  const found: Reference[] = [];
  let start = from;
  for (let index = from; index < to; index++) {
    if (POSSESSIVES.has(lower(tokens[index]))) found.push(...pronoun(index));
    else if (!isPossessiveMark(tokens[index])) continue;
    else found.push(...simple(tokens, { from: start, to: index }, found.length > 0));
    start = index + 1;
  }
  return found.concat(simple(tokens, { from: start, to }, found.length > 0));
}

/** Names that grammar would take apart: a source's title, or capitalised words in quotes. */
function wholeNames(tokens: readonly Token[], titles: Titles): Reference[] {
  const names: Reference[] = [];
  for (let from = 0; from < tokens.length; from++) {
    if (tokens[from]?.pos !== 'NUM' && !isCapitalised(tokens[from])) continue;
    const matches = (words: string[]) =>
      words.every((word, at) => lower(tokens[from + at]) === word);
    let length = titles.get(lower(tokens[from]))?.find(matches)?.length ?? 0;
    const insideName = [tokens[from - 1], tokens[from + length]].some((t) => t?.pos === 'PROPN');
    if (insideName || (length === 1 && from === 0 && !isNoun(tokens[0]))) length = 0;
    if (length === 0 && tokens[from - 1]?.text === '"' && from > 1) {
      const words = tokens.slice(from, from + 10);
      const close = words.findIndex((token) => token.text === '"');
      const titled = words
        .slice(0, close)
        .every((t) => isCapitalised(t) || INSIDE_TITLES.has(t.pos));
      if (close > 1 && titled && isCapitalised(words[close - 1])) length = close;
    }
    if (length === 0) continue;
    const to = from + length;
    names.push({ from, to, head: to - 1, core: from, owned: false, kind: 'name' });
    from = to - 1;
  }
  return names;
}

/** "University of Leeds" is one name; "Ada Okafor of Leeds" is two. */
function joinsWithOf(tokens: readonly Token[], left: Reference, right: Reference): boolean {
  if (left.kind !== 'name' || right.kind !== 'name' || right.from !== left.to + 1) return false;
  if (lower(tokens[left.to]) !== 'of' || !isCapitalised(tokens[right.core])) return false;
  const common = (token: Token) =>
    isCapitalised(token) && (canBe(lower(token), 'NOUN') || canBe(lower(token), 'ADJ'));
  return tokens.slice(left.core, left.to).every(common);
}

/** In order, and never overlapping. */
export function referencesOf({ fact: { tokens }, nouns }: Draft, titles: Titles): Reference[] {
  const whole = wholeNames(tokens, titles);
  const isFree = (part: Reference) =>
    whole.every((name) => part.head < name.from || part.from >= name.to);
  const parts: Reference[] = [];
  for (const noun of nouns) parts.push(...inPhrase(tokens, noun));
  // A title that only qualifies a noun, as in "the Leeds office", is part of that reference.
  const kept = whole.filter(
    (name) => !parts.some((part) => part.from <= name.from && part.head >= name.to),
  );
  const free = parts.filter(
    (part) => isFree(part) || kept.every((name) => part.to <= name.from || part.from >= name.to),
  );
  const references: Reference[] = [];
  for (const reference of [...kept, ...free].sort((a, b) => a.from - b.from)) {
    const last = references.at(-1);
    // Column names and keys are added to a fact's text, and have no place in the source.
    const added = tokens[reference.head]?.start === tokens[reference.head]?.end;
    if (added || reference.from < (last?.to ?? 0)) continue;
    if (last && joinsWithOf(tokens, last, reference)) last.to = reference.to;
    else if (
      reference.kind === 'pronoun' ||
      kept.includes(reference) ||
      !isEmpty(tokens, reference)
    ) {
      references.push(reference);
    }
  }
  return references;
}
