// What the rules that repair tags know of the words around a token.
import type { Token } from '../token';
import {
  ARTICLES,
  CLAUSE_PREPOSITIONS,
  isPossessiveMark,
  OBJECT_PRONOUNS,
  POSSESSIVES,
  isNoun,
  isVerb,
  lower,
  QUESTION_WORDS,
  RELATIVES,
  SUBORDINATORS,
  verbForm,
  wordSet,
} from '../grammar/word-classes';

/** What has been seen since the last word that could open a clause. */
export interface Clause {
  hasVerb: boolean;
  hasNoun: boolean;
  verbBefore: boolean;
  relative: boolean;
  /** An auxiliary came before its subject, as in a question, and still lacks its verb. */
  inverted: boolean;
  /** Its last verb may be followed by another with no word between: "helps teams ship". */
  embeds: boolean;
  prepositional: boolean;
}

const EMBEDDING =
  wordSet(`make let help see hear watch say think know believe hope mean show suggest
  find claim report ensure assume guess expect feel note`);

export function newClause(opener?: Token, last?: Clause): Clause {
  const word = lower(opener);
  return {
    hasVerb: false,
    hasNoun: false,
    verbBefore: (last?.hasVerb ?? false) || (opener?.pos === 'CCONJ' && last?.verbBefore === true),
    relative: RELATIVES.has(word) || QUESTION_WORDS.has(word),
    inverted: false,
    embeds: false,
    prepositional: false,
  };
}

const OPENERS = new Set([
  ...wordSet(', ; : ( then'),
  ...SUBORDINATORS,
  ...RELATIVES,
  ...QUESTION_WORDS,
]);

export function opensClause(token: Token): boolean {
  return token.pos === 'CCONJ' || token.pos === 'SCONJ' || OPENERS.has(token.lower);
}

/** The clause after one more token. */
export function advance(clause: Clause, token: Token, asks: boolean): Clause {
  if (opensClause(token) || CLAUSE_PREPOSITIONS.has(token.lemma)) return newClause(token, clause);
  if (isVerb(token)) {
    const helps = token.pos === 'AUX' || token.lemma === 'do';
    clause.inverted = asks && helps && !clause.hasNoun;
    clause.embeds = EMBEDDING.has(token.lemma);
    clause.hasVerb ||= verbForm(token) !== 'gerund';
  } else if (isNoun(token) || token.pos === 'PRON') clause.hasNoun = true;
  else if (token.pos === 'ADP' && !clause.hasNoun) clause.prepositional = true;
  return clause;
}

/** The next verb, if it comes before anything that could open another clause. */
export function verbAhead(tokens: readonly Token[], index: number): Token | undefined {
  for (let at = index + 1; at < tokens.length; at++) {
    const token = tokens[at];
    if (!token || opensClause(token) || token.pos === 'PRON') return undefined;
    if (isVerb(token)) return lower(tokens[at - 1]) === 'to' ? undefined : token;
  }
  return undefined;
}

/** The index of the word before, passing over adverbs. */
export function previous(tokens: Token[], index: number): number {
  let at = index - 1;
  while (tokens[at]?.pos === 'ADV' || tokens[at]?.lemma === 'not') at--;
  return at;
}

const OBJECT_OPENERS = new Set([...ARTICLES, ...POSSESSIVES, ...OBJECT_PRONOUNS, 'it']);
const DETERMINERS = new Set([...ARTICLES, ...POSSESSIVES, 'every']);

export function startsObject(token: Token | undefined): boolean {
  return OBJECT_OPENERS.has(lower(token));
}

export function opensNounPhrase(token: Token | undefined): boolean {
  return (DETERMINERS.has(lower(token)) && lower(token) !== 'her') || isPossessiveMark(token);
}
