import { isRecord, type Passage } from '../evidence/pick';
import { lacking, sharedWith, wordingOf } from '../evidence/wording';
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
