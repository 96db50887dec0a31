// Finds a sentence's main clause by walking its phrases and stepping over every other clause.
import type { Token } from '../corpus';
import { nounPhrases, type NounPhrase } from './noun-phrases';
import { verbGroups, type VerbGroup } from './verb-groups';
import {
  CLAUSE_PREPOSITIONS,
  couldBeParticiple,
  isVerb,
  lower,
  QUESTION_WORDS,
  RELATIVES,
  SUBJECT_PRONOUNS,
  SUBORDINATORS,
  TIME_NOUNS,
  verbForm,
  wordSet,
} from './word-classes';

export interface MainClause {
  /** Absent in an instruction. In "there is a bug" it is "a bug". */
  subject?: NounPhrase;
  /** Absent in a fragment. */
  verb?: VerbGroup;
}

interface Chunk {
  /** Its head word, in lower case. */
  word: string;
  token: Token;
  noun?: NounPhrase;
  verb?: VerbGroup;
}

const REPORTING = wordSet('say ask reply cry add write explain answer shout whisper tell exclaim');
const isBreak = (chunk?: Chunk) => /^(?:[,;:–—-]|--+|\.\.+|then)$/.test(chunk?.word ?? '');
const isPersonal = (chunk?: Chunk) => SUBJECT_PRONOUNS.has(chunk?.word ?? '');
const isPronoun = (chunk?: Chunk) =>
  isPersonal(chunk) || /^(?:it|you|there)$/.test(chunk?.word ?? '');

/** Phrases and the words between them, without adverbs, quotes or anything in brackets. */
function chunksOf(tokens: readonly Token[], nouns: readonly NounPhrase[]): Chunk[] {
  const nounAt = new Map(nouns.map((noun) => [noun.from, noun]));
  const verbAt = new Map(verbGroups(tokens).map((verb) => [verb.from, verb]));
  const chunks: Chunk[] = [];
  let opened: number[] = [];
  for (let index = 0; index < tokens.length;) {
    const [noun, verb] = [nounAt.get(index), verbAt.get(index)];
    const token = tokens[(noun ?? verb)?.head ?? index];
    index = (noun ?? verb)?.to ?? index + 1;
    if (!token) break;
    const word = lower(token);
    const matters =
      QUESTION_WORDS.has(word) ||
      SUBORDINATORS.has(word) ||
      /^(?:there|here|then|once|as)$/.test(word);
    if (token.pos === 'PUNCT' && /^[([]$/.test(word)) opened.push(chunks.length);
    else if (token.pos === 'PUNCT' && /^[)\]]$/.test(word)) {
      const start = opened.pop();
      if (start !== undefined && (start > 0 || index < tokens.length - 1)) chunks.length = start;
      else opened = [];
    } else if (noun || verb || matters || !(token.pos === 'ADV' || /^["']$/.test(word))) {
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

function opensClause(chunks: Chunk[], at: number): boolean {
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
function spareVerbFollows(chunks: Chunk[], at: number, withOwnSubject = false): boolean {
  let open = 0;
  for (let index = at + 1; index < chunks.length; index++) {
    const [before, chunk] = [chunks[index - 1], chunks[index]];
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
function isReduced(chunks: Chunk[], at: number): boolean {
  const [before, chunk, next] = [chunks[at - 1], chunks[at], chunks[at + 1]];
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

function isAdverbial(chunk: Chunk): boolean {
  return TIME_NOUNS.has(chunk.token.lemma) || chunk.token.pos === 'NUM';
}

/** Of the free noun phrases before the verb, the one that is its subject. */
function choose(chunks: Chunk[], free: number[], verbAt: number): NounPhrase | undefined {
  const last = free.at(-1);
  if (last === undefined) return undefined;
  const joined = chunks[last - 1]?.word === 'and' && free.at(-2) === last - 2;
  if (isPronoun(chunks[last]) && !joined) return chunks[last]?.noun;
  const solid = free.filter((at) => chunks[at] && !isAdverbial(chunks[at]));
  const pool = solid.length > 0 ? solid : free;
  // Between a pair of commas a phrase only renames the subject; one comma ends an introduction.
  const renamed = isBreak(chunks[verbAt - 1]);
  const listed = chunks.slice(pool[0], verbAt).some((chunk) => chunk.token.pos === 'CCONJ');
  const lastBreak = chunks.findLastIndex((chunk, at) => at < verbAt && isBreak(chunk));
  const chosen = renamed || listed ? pool[0] : (pool.find((at) => at > lastBreak) ?? pool[0]);
  return chunks[chosen ?? last]?.noun;
}

function nounAfter(chunks: Chunk[], at: number): NounPhrase | undefined {
  return chunks.slice(at + 1, at + 4).find((chunk) => chunk.noun && chunk.word !== 'there')?.noun;
}

function inQuestion(chunks: Chunk[]): MainClause | undefined {
  const at = chunks.findIndex((chunk) => chunk.verb);
  const [chunk, next] = [chunks[at], chunks[at + 1]];
  if (!chunk?.verb) return undefined;
  const opening = chunks.slice(0, at);
  const asks = opening.some((c) => QUESTION_WORDS.has(c.word));
  if (!asks && opening.some((c) => c.noun)) return undefined;
  if (asks && opening.some(isPronoun)) return undefined;
  const helps =
    chunk.token.pos === 'AUX' ||
    chunk.token.lemma === 'do' ||
    (!asks && chunk.token.lemma === 'have');
  if (helps && (next?.noun || next?.word === 'there')) {
    return { subject: nounAfter(chunks, at), verb: chunk.verb };
  }
  return asks ? { subject: opening.find((c) => c.noun)?.noun, verb: chunk.verb } : undefined;
}

/** `"It is late," said Ada.` */
function inReport(tokens: readonly Token[], chunks: Chunk[]): MainClause | undefined {
  if (tokens[0]?.text !== '"') return undefined;
  const close = tokens.findIndex((token, index) => index > 0 && token.text === '"');
  const at = chunks.findIndex((chunk) => close > 0 && chunk.verb && chunk.verb.from > close);
  const [before, chunk] = [chunks[at - 1], chunks[at]];
  if (!chunk?.verb || !REPORTING.has(chunk.token.lemma)) return undefined;
  const speaker = before?.noun && before.noun.from > close ? before.noun : nounAfter(chunks, at);
  return { subject: speaker, verb: chunk.verb };
}

function inStatement(tokens: readonly Token[], chunks: Chunk[]): MainClause {
  let free: number[] = [];
  /** Clauses that were opened and still lack their verb. */
  let open = 0;
  /** Inside a prepositional phrase or another verb's objects. */
  let governed = false;
  let fallback: MainClause | undefined;
  for (const [at, chunk] of chunks.entries()) {
    const before = chunks[at - 1];
    if (opensClause(chunks, at)) {
      open++;
    } else if (chunk.verb) {
      governed = true;
      const bare = chunk.verb.head === chunk.verb.from;
      const lonely =
        !chunk.verb.finite && verbForm(chunk.token) === 'participle' && isPronoun(before);
      if (!chunk.verb.finite && !lonely) continue;
      const subject = choose(chunks, free, at);
      if (open > 0) {
        fallback ??= { subject: before?.noun, verb: chunk.verb };
        open--;
        continue;
      }
      if (before?.word === 'there' || (before?.word === 'here' && !subject)) {
        return { subject: nounAfter(chunks, at), verb: chunk.verb };
      }
      if (fallback && before?.token.pos === 'CCONJ') continue;
      const contact = isPersonal(before) && free.includes(at - 2) && free.includes(at - 1);
      const describes = isReduced(chunks, at) || (!subject && bare && chunk.verb.past);
      if ((contact || describes) && spareVerbFollows(chunks, at, !subject)) {
        if (contact) free.pop();
        continue;
      }
      if (subject) return { subject, verb: chunk.verb };
      const first = tokens[chunk.verb.from];
      const commands = first && isVerb(first) && verbForm(first) === 'base' && !chunk.verb.modal;
      if (commands && !before?.noun) return { verb: chunk.verb };
      if (chunks[0]?.verb && at > 0 && verbForm(chunks[0].token) === 'gerund') {
        const { from, head } = chunks[0].verb;
        return { subject: { from, to: chunks[1]?.noun?.to ?? head + 1, head }, verb: chunk.verb };
      }
      if (
        before?.noun &&
        !(
          chunk.token.lemma === 'be' &&
          chunks[at - 2]?.token.pos === 'ADP' &&
          at === 2 &&
          chunks[at + 1]?.noun
        )
      ) {
        return { subject: before.noun, verb: chunk.verb };
      }
      return { subject: at > 0 ? nounAfter(chunks, at) : undefined, verb: chunk.verb };
    } else if (chunk.noun && chunk.word !== 'there') {
      const startsClause = isPersonal(chunk) || (before?.noun !== undefined && free.length === 0);
      const leadsVerb =
        isPronoun(chunk) && chunks[at + 1]?.verb?.finite && before?.token.pos !== 'ADP';
      if (open === 0 && (!governed || startsClause || leadsVerb)) {
        if (!(fallback && before?.token.pos === 'CCONJ')) free.push(at);
        else open++;
      } else if (
        open === 0 &&
        fallback &&
        before?.token.pos === 'CCONJ' &&
        chunks[at + 1]?.verb?.finite
      )
        open++;
    } else if (isBreak(chunk)) {
      governed = false;
      if (chunk.word === ':' || chunk.word === ';') free = [];
      if (chunk.word === 'then') open = 0;
    } else if (chunk.token.pos === 'ADP' || chunk.token.pos === 'SCONJ' || chunk.word === 'to') {
      governed = true;
    }
  }
  const topic = chunks[free[0] ?? -1]?.noun;
  return topic ? { subject: topic } : (fallback ?? {});
}

export function mainClause(
  tokens: readonly Token[],
  nouns: readonly NounPhrase[] = nounPhrases(tokens),
): MainClause {
  const chunks = chunksOf(tokens, nouns);
  const asks = tokens.slice(-2).some((token) => token.text === '?' && token.pos === 'PUNCT');
  return (
    inReport(tokens, chunks) ??
    (asks ? inQuestion(chunks) : undefined) ??
    inStatement(tokens, chunks)
  );
}

/** The main clause's noun phrase, without trailing modifiers; in a fragment, its topic. */
export function findSubject(tokens: readonly Token[]): NounPhrase | undefined {
  return mainClause(tokens).subject;
}
