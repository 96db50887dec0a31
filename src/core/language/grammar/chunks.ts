// A sentence as a row of phrases, and what can be told from the row about where clauses start.
import type { Token } from '../token';
import type { NounPhrase } from './noun-phrases';
import { verbGroups, type VerbGroup } from './verb-groups';
import {
  CLAUSE_PREPOSITIONS,
  couldBeParticiple,
  QUESTION_WORDS,
  RELATIVES,
  SUBJECT_PRONOUNS,
  SUBORDINATORS,
  TIME_NOUNS,
  wordSet,
} from './word-classes';

const BREAKS = wordSet(', ; : – — - -- --- .. ... .... then');
const TELLING_ADVERBS = new Set([
  ...wordSet('there here then once as'),
  ...QUESTION_WORDS,
  ...SUBORDINATORS,
]);

export interface Chunk {
  /** Its head word, in lower case. */
  word: string;
  token: Token;
  noun?: NounPhrase;
  verb?: VerbGroup;
}

export const isBreak = (chunk?: Chunk) => BREAKS.has(chunk?.word ?? '');
export const isPersonal = (chunk?: Chunk) => SUBJECT_PRONOUNS.has(chunk?.word ?? '');
export const isPronoun = (chunk?: Chunk) =>
  isPersonal(chunk) || /^(?:it|you|there)$/.test(chunk?.word ?? '');

/** Phrases and the words between them, without adverbs, quotes or anything in brackets. */
export function chunksOf(tokens: readonly Token[], nouns: readonly NounPhrase[]): Chunk[] {
  const verbs = verbGroups(tokens);
  const chunks: Chunk[] = [];
  let opened: number[] = [];
  for (let index = 0, nextNoun = 0, nextVerb = 0; index < tokens.length;) {
    while ((nouns[nextNoun]?.from ?? index) < index) nextNoun++;
    while ((verbs[nextVerb]?.from ?? index) < index) nextVerb++;
    const noun = nouns[nextNoun]?.from === index ? nouns[nextNoun] : undefined;
    const verb = verbs[nextVerb]?.from === index ? verbs[nextVerb] : undefined;
    const token = tokens[noun?.head ?? verb?.head ?? index];
    index = noun?.to ?? verb?.to ?? index + 1;
    if (!token) break;
    const word = token.lower;
    const passedOver = token.pos === 'ADV' || word === '"' || word === "'";
    if (token.pos === 'PUNCT' && (word === '(' || word === '[')) opened.push(chunks.length);
    else if (token.pos === 'PUNCT' && (word === ')' || word === ']')) {
      const start = opened.pop();
      if (start !== undefined && (start > 0 || index < tokens.length - 1)) chunks.length = start;
      else opened = [];
    } else if (noun || verb || !passedOver || TELLING_ADVERBS.has(word)) {
      chunks.push({ word, token, noun, verb });
    }
  }
  return chunks;
}

/** Whether a finite verb comes before the next comma, so that "after" or "as" opens a clause. */
function clauseFollows(chunks: Chunk[], at: number): boolean {
  if (!chunks[at + 1]?.noun) return false;
  for (let index = at + 2; index < chunks.length && !isBreak(chunks[index]); index++) {
    const chunk = chunks[index];
    if (chunk?.verb) return chunk.verb.finite && spareVerbFollows(chunks, index, true);
    if (isPronoun(chunk) || (chunk?.noun && chunks[index - 1]?.noun)) return false;
  }
  return false;
}

export function opensClause(chunks: Chunk[], at: number): boolean {
  const chunk = chunks[at];
  if (!chunk) return false;
  const next = chunks[at + 1];
  if (CLAUSE_PREPOSITIONS.has(chunk.word)) return clauseFollows(chunks, at);
  if (SUBORDINATORS.has(chunk.word)) {
    return next?.noun !== undefined || next?.word === 'there' || next?.verb?.modal !== undefined;
  }
  if (chunk.word === 'that') {
    const before = chunks[at - 1];
    return chunk.token.pos === 'SCONJ' || (before?.noun !== undefined && !isBreak(next));
  }
  return RELATIVES.has(chunk.word) || QUESTION_WORDS.has(chunk.word);
}

/** Whether a later finite verb is left over for the main clause, if this one is not it. */
export function spareVerbFollows(chunks: Chunk[], at: number, withOwnSubject = false): boolean {
  let open = 0;
  for (let index = at + 1; index < chunks.length; index++) {
    const before = chunks[index - 1];
    const chunk = chunks[index];
    if (!withOwnSubject && /^(?:[;:]|but)$/.test(chunk?.word ?? '')) return false;
    if (chunk?.verb?.finite) {
      if (before?.token.pos === 'CCONJ') continue;
      if (!withOwnSubject && (isPronoun(before) || chunks[index - 2]?.token.pos === 'CCONJ'))
        continue;
      if (open-- === 0) return withOwnSubject || !isReduced(chunks, index);
    } else if (
      !withOwnSubject &&
      (CLAUSE_PREPOSITIONS.has(chunk?.word ?? '')
        ? chunks[index + 2]?.verb
        : opensClause(chunks, index))
    )
      open++;
  }
  return false;
}

/** "The file written by Ada": a participle with no object, which only describes a noun. */
export function isReduced(chunks: Chunk[], at: number): boolean {
  const before = chunks[at - 1];
  const chunk = chunks[at];
  const next = chunks[at + 1];
  if (!chunk?.verb?.past || chunk.verb.head > chunk.verb.from || isPronoun(before)) return false;
  if (chunk.token.pos === 'AUX' || !couldBeParticiple(chunk.token)) return false;
  const naming = /^(?:called|named|titled|entitled)$/.test(chunk.word);
  const objectless =
    next?.token.pos === 'ADP' ||
    /^(?:to|as|more|less|than)$/.test(next?.word ?? '') ||
    (next?.noun && isAdverbial(next)) ||
    next?.verb?.finite;
  return naming || Boolean(objectless) || isBreak(next);
}

export function isAdverbial(chunk: Chunk): boolean {
  return TIME_NOUNS.has(chunk.token.lemma) || chunk.token.pos === 'NUM';
}
