import type { Token } from '../../language/token';
import { findSubject, verbGroups } from '../../language/grammar';
import { isPlural, lower } from '../../language/grammar/word-classes';
import { isRecord, type Passage } from '../evidence/pick';
import {
  distinct,
  holds,
  lacking,
  sameTerm,
  sharedWith,
  wordingOf,
  type Term,
  type Wording,
} from '../evidence/terms';
import { quoted } from '../phrases';
import type { Check } from './fault';

const MOST_TERMS = 6;

function areLinked({ fact: one }: Passage, { fact: other }: Passage): boolean {
  const adjacent = one.span.source === other.span.source && Math.abs(one.index - other.index) === 1;
  const nested = one.parent === other.id || other.parent === one.id;
  const entities = new Set(one.mentions.map(({ entity }) => entity));
  return (
    adjacent ||
    nested ||
    other.mentions.some(({ entity }) => entities.has(entity)) ||
    sharedWith(wordingOf(one.resolvedText).terms, wordingOf(other.resolvedText)).length > 0
  );
}

/** One short clause, made of words from sentences that have nothing to do with each other. */
export const checkPatchwork: Check = ({ claim, picked, premises }) => {
  const [main, ...others] = picked;
  const clauses = new Set(claim.terms.map(({ clause }) => clause));
  if (!main || claim.terms.length > MOST_TERMS || clauses.size > 1) return undefined;
  if (picked.some(({ fact }) => isRecord(fact))) return undefined;
  const strays = others.filter(
    (passage) => !picked.some((other) => other !== passage && areLinked(passage, other)),
  );
  const rest = picked.filter((passage) => !strays.includes(passage)).map(({ wording }) => wording);
  const words = lacking(claim.terms, [...rest, ...premises])
    .filter((term) => strays.some(({ wording }) => sharedWith([term], wording).length > 0))
    .map(({ word }) => word);
  if (words.length === 0) return undefined;
  return {
    verdict: 'unsupported',
    grade: 'possible',
    reason: `The text has ${quoted(words, 'and')} only in a sentence about something else.`,
    words,
  };
};

/** "Till" where a text has "the Till team". */
function nameBefore(noun: Term, { terms }: Wording): Term | undefined {
  const named = terms
    .filter((term) => sameTerm(term, noun))
    .map(({ at }) => terms.find((term) => term.at === at - 1 && term.kind === 'name'));
  return named.every((name) => name?.stem === named[0]?.stem) ? named[0] : undefined;
}

const shareName = (one: Passage, other: Passage) =>
  sharedWith(one.wording.terms, other.wording).some(({ kind }) => kind === 'name');

/** One thing in the claim is two in its evidence: "the Till team" and "the Tariff team". */
export const checkNamesakes: Check = ({ claim, picked, related, premises }) => {
  const missed = (passages: readonly Passage[]) =>
    lacking(claim.terms, [...passages.map(({ wording }) => wording), ...premises]).length;
  for (const noun of claim.terms) {
    const isOne = claim.terms.filter((term) => sameTerm(term, noun)).length === 1;
    if (noun.kind !== 'noun' || !isOne || isPlural(claim.tokens[noun.at])) continue;
    const nameIn = ({ wording }: Passage) => nameBefore(noun, wording);
    const names = distinct(picked.flatMap((passage) => nameIn(passage) ?? []));
    const [one, other] = names;
    if (!one || !other || names.every((name) => holds(claim, name))) continue;
    const rest = picked.filter((passage) => !nameIn(passage));
    const reach = (passages: readonly Passage[]) =>
      rest.filter((other) => passages.some((passage) => shareName(passage, other))).length;
    // The facts on one of the two may do instead, if they lead on to the rest of the evidence.
    const suffices = ({ stem }: Term) => {
      const same = related.filter((passage) => nameIn(passage)?.stem === stem);
      return (
        missed([...same, ...rest]) <= missed(picked) && reach(same) >= reach(picked.filter(nameIn))
      );
    };
    if (names.some(suffices)) continue;
    return {
      verdict: 'unsupported',
      grade: 'likely',
      reason: `It takes the "${one.word} ${noun.word}" and the "${other.word} ${noun.word}" for one.`,
      words: [noun.word],
    };
  }
  return undefined;
};

/** Both verbs of "was built and sold". */
const passivesOf = (tokens: readonly Token[]) =>
  verbGroups(tokens)
    .filter(({ passive }) => passive)
    .flatMap(({ head }) => (tokens[head + 1]?.pos === 'CCONJ' ? [head, head + 2] : [head]))
    .map((at) => tokens[at]?.lemma);

/** The text says that it was done, and names the claim's doer only in another sentence. */
export const checkUnsaidDoer: Check = ({ claim, picked, related, premises }) => {
  const [group, second] = verbGroups(claim.tokens);
  const subject = findSubject(claim.tokens);
  const [doer, verb] = [subject?.head, group?.head].map((head) =>
    claim.terms.find(({ at }) => at === head),
  );
  if (!doer || !verb || second || group?.passive || claim.terms.length > MOST_TERMS)
    return undefined;
  const given = [...related.map(({ wording }) => wording), ...premises];
  if (given.some((wording) => holds(wording, doer) && holds(wording, verb))) return undefined;
  const passive = picked.find(
    ({ wording: { tokens } }) =>
      passivesOf(tokens).includes(claim.tokens[verb.at]?.lemma) &&
      !tokens.some((token) => lower(token) === 'by'),
  );
  return (
    passive && {
      verdict: 'unsupported',
      grade: 'possible',
      reason: 'The text says that this was done, but not by whom.',
      words: [doer.word],
      facts: [passive.fact.id],
    }
  );
};
