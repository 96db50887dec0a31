// Tests on single words. They ask the lexicon first, since tags are unreliable in short sentences.
import type { PartOfSpeech, Token } from '../../../language/token';
import { INDEFINITES, MODALS, POSSESSIVES, wordSet } from '../../../language/grammar/word-classes';
import { lemmaOf } from '../../../language/tagging/lemma';
import { canBe } from '../../../language/tagging/wink';
import { contentWords } from '../../../language/words';
import type { Word } from '../statement';

type Maybe = Word | undefined;

export const QUANTIFIERS = wordSet('all every each any no');
const DETERMINERS = wordSet('a an the this these those some another');
const PREPOSITIONS = wordSet(`in on at to for from by with without of into onto within inside
  outside over under above below before after during until since through via across against between
  near per as about than beyond behind`);
/** They change nothing that a proof depends on. */
const FILLERS = wordSet(`also already still yet always then both either currently now just
  automatically immediately therefore thus too indeed definitely successfully ever exactly`);
/** What is said with one of these proves nothing. */
export const HEDGES = wordSet(`might would probably possibly perhaps maybe usually often sometimes
  rarely seldom generally typically normally allegedly reportedly almost nearly partly partially`);
const PRONOUNS = wordSet('i he she it we they you him them us');
const CONJUNCTIONS = wordSet('and or but nor ,');
const PLURALS = wordSet('people staff children men women personnel those they we you i');
const UNCHANGING = wordSet('put set cut hit let shut read run split cost');

export const low = (word: Maybe): string => word?.text.toLowerCase() ?? '';
export const made = (text: string, pos: PartOfSpeech = 'X'): Word => ({
  text,
  lemma: lemmaOf(text, pos),
  pos,
});
export const IS = made('is', 'AUX');

export const isCapital = (word: Maybe): boolean => /^\p{Lu}/u.test(word?.text ?? '');
export const isFiller = (word: Maybe): boolean => FILLERS.has(low(word));
export const isPreposition = (word: Maybe): boolean => PREPOSITIONS.has(low(word));
export const isConjunction = (word: Maybe): boolean => CONJUNCTIONS.has(low(word));
export const isPronoun = (word: Maybe): boolean => PRONOUNS.has(low(word)) && word?.text !== 'US';
export const isNot = (word: Maybe): boolean => /^(?:not|never|neither)$/.test(low(word));
export const isRelative = (word: Maybe): boolean => /^(?:that|who|which|whose)$/.test(low(word));
export const isNumber = (word: Maybe): boolean =>
  word?.pos === 'NUM' || /^[\d$€£]/.test(word?.text ?? '');
export const isDeterminer = (word: Maybe): boolean =>
  [DETERMINERS, QUANTIFIERS, POSSESSIVES].some((set) => set.has(low(word)));
export const isIndefinite = (word: Maybe): boolean =>
  INDEFINITES.has(low(word)) || low(word) === 'whoever';

/** The dictionary form that it has if it is a verb. */
export const verbOf = (word: Maybe): string => lemmaOf(low(word), 'VERB');

export function isHelper(word: Maybe): boolean {
  if (!word || isCapital(word) || word.text === "'s" || word.text.endsWith('ing')) return false;
  return MODALS.has(word.text) || (/^(?:be|have|do)$/.test(verbOf(word)) && word.text !== 'done');
}

export const isClosed = (word: Maybe): boolean =>
  [isDeterminer, isPreposition, isConjunction, isPronoun, isRelative, isNot, isFiller].some(
    (test) => test(word),
  );

export function couldBeVerb(word: Maybe): boolean {
  if (!word || word.variable || !/^\p{Ll}/u.test(word.text) || isClosed(word)) return false;
  return word.pos === 'VERB' || canBe(word.text, 'VERB') || /[^e]ed$/.test(word.text);
}

export function formOf(word: Maybe): 'base' | 'present' | 'past' | 'gerund' {
  const text = low(word);
  if (/[^e]ed$/.test(text) && text.length > 4) return 'past';
  if (verbOf(word) === text) return 'base';
  return text.endsWith('ing') ? 'gerund' : text.endsWith('s') ? 'present' : 'past';
}

export const isParticiple = (word: Maybe): boolean =>
  couldBeVerb(word) && (formOf(word) === 'past' || UNCHANGING.has(low(word)));

export function looksPlural(word: Maybe): boolean {
  const text = low(word);
  return PLURALS.has(text) || (/^\p{L}.*s$/u.test(text) && lemmaOf(text, 'NOUN') !== text);
}

export const isAdverb = (word: Maybe): boolean =>
  word?.pos === 'ADV' || /^(?:overnight|ago|ahead|twice|late|early)$/.test(low(word));

export function stemsOf(word: Word): string[] {
  if (word.text.startsWith("'")) return [];
  const stems = contentWords(word.text);
  // "Plan A" and "May" are names, though they are spelled like stop words.
  const kept = isNot(word) || word.pos === 'PROPN' || /^(?:it|them|him)$/.test(word.text);
  return stems.length === 0 && kept ? [low(word)] : stems;
}

export const textOf = (words: readonly Word[]): string =>
  words
    .map(({ text }) => text)
    .join(' ')
    .replace(/ (?=[,%]|'s?(?: |$))|(?<=[$€£]) /g, '');

/** A sentence's words, with contractions spelled out and no marks but commas, colons and semicolons. */
export function plainWords(tokens: readonly Token[]): Word[] {
  const words = tokens.flatMap((token, at): Word[] => {
    const text = low(token);
    if (text === 'cannot') return [made('can', 'AUX'), made('not')];
    if (/^(?:mandatory|compulsory)$/.test(text) && at > 0 && !tokens[at + 1]?.pos.endsWith('NOUN'))
      return [made('required', 'VERB')];
    if (text === "n't") return [made('not')];
    if (token.pos === 'AUX' && /^(?:'.+|ca|wo|sha)$/.test(text))
      return [token.lemma === 'be' ? IS : made(token.lemma, 'AUX')];
    if (/^[()—–]$/.test(text)) return [made(',', 'PUNCT')];
    if (token.pos === 'PUNCT' && !/^[,;:]$/.test(text)) return [];
    const common = at === 0 && token.pos !== 'PROPN' && /^\p{Lu}\P{Lu}*$/u.test(token.text);
    return [common && (isClosed(token) || isIndefinite(token)) ? { ...token, text } : token];
  });
  return trimmed(words);
}

export const trimmed = (words: readonly Word[]): Word[] =>
  words.slice(
    Math.max(
      0,
      words.findIndex((word) => word.pos !== 'PUNCT'),
    ),
    words.findLastIndex((word) => word.pos !== 'PUNCT') + 1,
  );

/** How many words from `at` on spell out a match of `pattern`, which must be anchored with ^. */
export function lengthOf(pattern: RegExp, words: readonly Word[], at = 0): number {
  const ahead = words.slice(at, at + 7).map(low);
  const match = pattern.exec(`${ahead.join(' ')} `)?.[0];
  return match ? match.trim().split(' ').length : 0;
}
