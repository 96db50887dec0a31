// Noun phrases as subjects and objects: lists of them, and the words that their names leave out.
import { ARTICLES, isPlural } from '../../../language/grammar/word-classes';
import { NEGATIVE_SUBJECTS, QUANTIFIERS } from './lexicon';
import type { Sentence } from './sentence';
import type { End } from './statement';
import { textOf } from './token-text';
import { describesAt, finiteAt } from './verb';

const LONGEST_LIST = 12;
const POSSESSIVE = /^(?:'s?|his|her|its|their)$/i;

export interface NounList {
  items: number[];
  next: number;
  /** Joined by "or", so that nothing is said of any one of them. */
  alternatives: boolean;
}

/** "A, B and C". Where the nouns are unlike or no "and" closes them, the first alone. */
export function nounList(sentence: Sentence, first: number): NounList {
  const items = [first];
  let at = first + 1;
  while (items.length < LONGEST_LIST) {
    const link = sentence.word(at) === ',' ? at + 1 : at;
    const closes = sentence.word(link) === 'and' || sentence.word(link) === 'or';
    const item = closes ? link + 1 : link;
    if (item === at || !sentence.isNoun(item)) break;
    if (closes && link > at && items.length === 1) break;
    const alternatives = sentence.word(link) === 'or';
    if (!alternatives && sentence.isNamed(item) !== sentence.isNamed(first)) break;
    items.push(item);
    at = item + 1;
    if (closes) return { items, next: at, alternatives };
  }
  return { items: [first], next: first + 1, alternatives: false };
}

/** Past the noun and the prepositional phrases that follow it. */
export function skipNounPhrase(sentence: Sentence, from: number): number {
  let at = from + 1;
  while (
    (sentence.isTagged(at, 'ADP') || /^(?:to|for|over|under)$/.test(sentence.word(at))) &&
    sentence.isNoun(at + 1)
  ) {
    at += sentence.word(at + 2) === 'and' && sentence.isNoun(at + 3) ? 4 : 2;
  }
  return at;
}

/** Whether the noun here is the subject of a clause, and so nobody's object. */
export function opensClause(sentence: Sentence, at: number): boolean {
  let next = at + 1;
  while (sentence.word(next) === 'of' && sentence.isNoun(next + 1)) next += 2;
  return sentence.isNoun(at) && finiteAt(sentence, next) && !describesAt(sentence, next);
}

/**
 * Whether the words after a common noun only say which one is meant, as in "a header that holds
 * the size". They say nothing of headers. In a report of the past, the thing is a particular one.
 */
export function onlyNarrows(sentence: Sentence, at: number): boolean {
  if (/^(?:any|every|each) /.test(sentence.word(at))) return sentence.word(at + 1) !== ',';
  if (sentence.isNamed(at) || sentence.word(at + 1) === ',' || sentence.word(at + 1) === 'who')
    return false;
  const general = isPlural(sentence.units[at]?.head) && isBare(sentence, at);
  const describing = [sentence.units[at + 1], sentence.units[at + 2]].find((unit) => unit?.group);
  const main = sentence.units.find((unit) => unit !== describing && unit.group?.finite)?.group;
  return general || !main?.past;
}

/** The words of a noun unit before its entity's name: "no", "a few", "his". */
export function wordsBeforeName(sentence: Sentence, at: number): string[] {
  const end = sentence.nounEnd(at);
  const tokens = sentence.tokens(at);
  if (!end || tokens.length === 1) return [];
  let count: number;
  if ('entity' in end) {
    const name = sentence.nameOf(end).toLowerCase();
    count = tokens.findIndex(
      ({ text, lemma }) => name === lemma || `${name} `.startsWith(`${text.toLowerCase()} `),
    );
    if (count < 0)
      count = tokens.findIndex(
        ({ text }) => name.includes(text.toLowerCase()) && !ARTICLES.has(text.toLowerCase()),
      );
  } else count = end.phrase.from - (sentence.units[at]?.from ?? 0);
  if (
    count <= 0 ||
    (POSSESSIVE.test(tokens[0]?.text ?? '') && sentence.nameOf(end).includes("'s "))
  )
    return [];
  const words = textOf(tokens, { from: 0, to: count }).replaceAll('"', '').trim().split(' ');
  return tokens[0]?.pos === 'PROPN'
    ? words
    : words.map((word, i) => (i ? word : word.toLowerCase()));
}

/** What a subject stands for, with `to` past its modifiers. Nothing for "no one" or "few men". */
export function subjectEnd(sentence: Sentence, at: number, to = at + 1): End | undefined {
  const words = sentence.tokens(at).map(({ text }) => text.toLowerCase());
  if (/^(?:whose|such|_.*)$/.test(words[0] ?? '') || sentence.word(at - 1) === 'such')
    return undefined;
  if (
    /^[a-z]+ing$/.test(words.join(' ')) &&
    sentence.isTagged(at + 1, 'ADP') &&
    sentence.word(at + 1) !== 'of'
  )
    return undefined;
  if (NEGATIVE_SUBJECTS.has(words[0] ?? '') || NEGATIVE_SUBJECTS.has(sentence.word(at - 1))) {
    return undefined;
  }
  if (/^(?:no|any|each)$/.test(sentence.word(to - 1))) return undefined;
  const end = sentence.nounEnd(at);
  if (sentence.word(at + 1) === 'of' && to > at + 1) {
    const vague = sentence.nounEnd(at + 2) === undefined;
    // "A lot of boats" needs its article.
    return vague ? undefined : sentence.phraseEnd(at, to, words.join(' ') === 'a lot');
  }
  if (sentence.units[at]?.head.pos === 'NUM' && !sentence.headMention(at)) return undefined;
  if (!end || sentence.isNamed(at)) return end;
  if (sentence.nameOf(end).split("'s ").length > 2) return undefined;
  // "Orders over $50" are not all orders. In a report of the past, "the" picks out one thing.
  const known = sentence.inPast && /^(?:the|this|an?|his|her|its|their|our)$/.test(words[0] ?? '');
  if (to > at + 1 && !known) return sentence.phraseEnd(at, to);
  // "Her face" is not every face: it is named after its owner, or not at all.
  if (POSSESSIVE.test(words[0] ?? '')) {
    const { owner } = ownerOf(sentence, at) ?? {};
    const name = owner && sentence.nameOf(owner);
    if (name && sentence.nameOf(end).startsWith(name)) return end;
    const whole = sentence.phraseEnd(at, at + 1);
    return name && whole
      ? { ...whole, name: sentence.text(at).replace(/^\S+/, () => `${name}'s`) }
      : undefined;
  }
  const narrowed = wordsBeforeName(sentence, at).some(
    (word) =>
      QUANTIFIERS.has(word) ||
      !/^(?:an?|the|th[ie]se?|that|those|all|his|her|its|their|our|my)$/.test(word),
  );
  return narrowed ? sentence.phraseEnd(at, at + 1) : end;
}

/** The owner in "Ada's notes" or "her notes", and the token after the possessive. */
export function ownerOf(sentence: Sentence, at: number): { owner: End; owned: number } | undefined {
  const unit = sentence.units[at];
  const { tokens } = sentence.fact;
  const [mention] = unit?.mentions ?? [];
  if (!unit || !mention || mention.to >= unit.to) return undefined;
  const mark = [mention.to - 1, mention.to].find((i) => POSSESSIVE.test(tokens[i]?.text ?? ''));
  return mark === undefined || mark + 1 >= unit.to
    ? undefined
    : { owner: { entity: mention.entity }, owned: mark + 1 };
}

/** A common noun with no determiner. */
export function isBare(sentence: Sentence, at: number): boolean {
  const [first] = sentence.tokens(at);
  return (first?.pos === 'NOUN' || first?.pos === 'ADJ') && !sentence.isNamed(at);
}
