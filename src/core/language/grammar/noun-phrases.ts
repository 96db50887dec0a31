import type { Phrase, Token } from '../token';
import {
  ARTICLES,
  isCapitalised,
  isNoun,
  isPlural,
  isPossessiveMark,
  isVerb,
  lower,
  POSSESSIVES,
  TIME_NOUNS,
  wordSet,
} from './word-classes';

export interface NounPhrase extends Phrase {
  /** The index of its main noun, pronoun or number. */
  head: number;
}

const NAME_PARTICLES = wordSet('de van von der da di del la le du bin al');
const STAND_ALONE = wordSet('many most few several other others more much half latter former');

function isPossessivePronoun(tokens: readonly Token[], index: number): boolean {
  if (tokens[index]?.pos !== 'PRON') return false;
  const next = tokens[index + 1];
  const modifies = isNoun(next) || next?.pos === 'ADJ' || next?.pos === 'NUM';
  return POSSESSIVES.has(lower(tokens[index])) && (modifies || lower(tokens[index]) !== 'her');
}

/** Whether a token that is not a noun carries on a phrase that has no noun yet. */
function premodifies(tokens: readonly Token[], index: number, from: number): boolean {
  const before = tokens[index - 1];
  const token = tokens[index];
  const next = tokens[index + 1];
  if (!token) return false;
  if (token.pos === 'ADJ' || token.pos === 'NUM') return true;
  if (token.pos === 'DET' || isPossessivePronoun(tokens, index)) {
    return index === from || (before?.pos === 'DET' && !ARTICLES.has(lower(before)));
  }
  if (token.pos === 'SYM') return next?.pos === 'NUM' || (index > from && before?.pos === 'NUM');
  if (index === from) return false;
  if (token.pos === 'ADV') return next?.pos === 'ADJ' && before?.pos !== 'NUM';
  if (token.text === '"') return ARTICLES.has(lower(before));
  const joins = token.text === ',' || token.pos === 'CCONJ';
  return joins && before?.pos === 'ADJ' && next?.pos === 'ADJ';
}

/** Whether a token carries on a phrase whose last token is a noun. */
function continues(tokens: readonly Token[], index: number, opening: readonly Token[]): boolean {
  const before = tokens[index - 1];
  const token = tokens[index];
  const next = tokens[index + 1];
  if (!token) return false;
  if (isNoun(token)) return !(isPlural(before) && !isCapitalised(before) && token.pos === 'PROPN');
  if (token.pos === 'NUM') return !isPlural(before) && !isPlural(next);
  if (token.text === '"') return isNoun(next) && opening.some(({ text }) => text === '"');
  // A name or nationality among the adjectives: "an Irish silent film".
  const amongAdjectives = before?.pos === 'PROPN' && ARTICLES.has(lower(opening[0]));
  if (token.pos === 'ADJ' && amongAdjectives && next?.pos === 'NOUN' && !TIME_NOUNS.has(next.lemma))
    return true;
  if (token.pos === 'ADJ' && isCapitalised(token)) return isCapitalised(before);
  const joinsNames = token.text === '&' || NAME_PARTICLES.has(token.text);
  return joinsNames && before?.pos === 'PROPN' && next?.pos === 'PROPN';
}

function phraseAt(tokens: readonly Token[], from: number): NounPhrase | undefined {
  if (tokens[from]?.pos === 'PRON' && !isPossessivePronoun(tokens, from)) {
    return { from, to: from + 1, head: from };
  }
  let found: NounPhrase | undefined;
  let index = from;
  for (;;) {
    const start = index;
    while (premodifies(tokens, index, from)) index++;
    if (!isNoun(tokens[index])) return found ?? headless(tokens, from, index);
    const opening = tokens.slice(start, index);
    let head = index++;
    for (; continues(tokens, index, opening); index++) if (isNoun(tokens[index])) head = index;
    found = { from, to: index, head };
    if (!isPossessiveMark(tokens[index])) return found;
    index++;
  }
}

/** "Two", "some", "the last": modifiers that stand for a noun. */
function headless(tokens: readonly Token[], from: number, to: number): NounPhrase | undefined {
  if (to === from) return undefined;
  const number = tokens.slice(from, to).findLastIndex((token) => token.pos === 'NUM');
  if (number >= 0) {
    const head = from + number;
    return { from, to: tokens[head + 1]?.pos === 'SYM' ? head + 2 : head + 1, head };
  }
  const first = tokens[from];
  const last = tokens[to - 1];
  if (to === from + 1 && ARTICLES.has(lower(first))) return undefined;
  const standsAlone =
    STAND_ALONE.has(lower(last)) && (isVerb(tokens[to]) || lower(tokens[to]) === 'of');
  return first?.pos === 'DET' || standsAlone ? { from, to, head: to - 1 } : undefined;
}

/**
 * Noun phrases in order, each up to its head: "the team's old build server", "it", "40%".
 * They never overlap, and take in no preposition, relative clause or "and".
 */
export function nounPhrases(tokens: readonly Token[]): NounPhrase[] {
  const phrases: NounPhrase[] = [];
  for (let index = 0; index < tokens.length;) {
    const phrase = phraseAt(tokens, index);
    if (phrase) phrases.push(phrase);
    index = phrase?.to ?? index + 1;
  }
  return phrases;
}
