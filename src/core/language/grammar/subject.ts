// Finds a sentence's main clause by walking its phrases and stepping over every other clause.
import type { Token } from '../token';
import {
  chunksOf,
  isAdverbial,
  isBreak,
  isPersonal,
  isPronoun,
  isReduced,
  opensClause,
  spareVerbFollows,
  type Chunk,
} from './chunks';
import { nounPhrases, type NounPhrase } from './noun-phrases';
import type { VerbGroup } from './verb-groups';
import { QUESTION_WORDS, verbForm, wordSet } from './word-classes';

export interface MainClause {
  /** Absent in an instruction. In "there is a bug" it is "a bug". */
  subject?: NounPhrase;
  /** Absent in a fragment. */
  verb?: VerbGroup;
}

const REPORTING = wordSet('say ask reply cry add write explain answer shout whisper tell exclaim');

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
  const chunk = chunks[at];
  const next = chunks[at + 1];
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
  const before = chunks[at - 1];
  const chunk = chunks[at];
  if (!chunk?.verb || !REPORTING.has(chunk.token.lemma)) return undefined;
  const speaker = before?.noun && before.noun.from > close ? before.noun : nounAfter(chunks, at);
  return { subject: speaker, verb: chunk.verb };
}

/** The subject of a main verb that has no free noun phrase before it. An instruction has none. */
function displacedSubject(chunks: Chunk[], at: number, verb: VerbGroup): NounPhrase | undefined {
  const [first, second] = chunks;
  const before = chunks[at - 1];
  const chunk = chunks[at];
  if (!before || !chunk) return undefined;
  const isBase = verbForm(chunk.token) === 'base' && !verb.modal;
  if (isBase && !before.noun) return undefined;
  // "Sailing boats is fun."
  if (first?.verb && verbForm(first.token) === 'gerund') {
    const { from, head } = first.verb;
    return { from, to: second?.noun?.to ?? head + 1, head };
  }
  // "In the hall is a clock."
  const inverted =
    at === 2 && first?.token.pos === 'ADP' && chunk.token.lemma === 'be' && chunks[at + 1]?.noun;
  return before.noun && !inverted ? before.noun : nounAfter(chunks, at);
}

function inStatement(chunks: Chunk[]): MainClause {
  let free: number[] = [];
  /** Clauses that were opened and still lack their verb. */
  let open = 0;
  /** Inside a prepositional phrase or another verb's objects. */
  let governed = false;
  let fallback: MainClause | undefined;
  for (let at = 0, chunk = chunks[0]; chunk; chunk = chunks[++at]) {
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
      return { subject: displacedSubject(chunks, at, chunk.verb), verb: chunk.verb };
    } else if (chunk.noun && chunk.word !== 'there') {
      if (open > 0) continue;
      const leadsVerb = chunks[at + 1]?.verb?.finite === true;
      const isFree =
        !governed ||
        isPersonal(chunk) ||
        (before?.noun !== undefined && free.length === 0) ||
        (isPronoun(chunk) && leadsVerb && before?.token.pos !== 'ADP');
      // "If A holds and B holds, ...": the second clause is as subordinate as the first.
      if (fallback && before?.token.pos === 'CCONJ') open += Number(isFree || leadsVerb);
      else if (isFree) free.push(at);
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
  return inReport(tokens, chunks) ?? (asks ? inQuestion(chunks) : undefined) ?? inStatement(chunks);
}

/** Who or what the sentence is about, up to its head noun. A fragment gives its topic. */
export function findSubject(tokens: readonly Token[]): NounPhrase | undefined {
  return mainClause(tokens).subject;
}
