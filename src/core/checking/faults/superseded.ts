// "The api is down", where the text says that it was, and then that it was restored.
import type { ParsedFact } from '../../document/corpus';
import { findSubject, verbGroups } from '../../language/grammar';
import { wordSet } from '../../language/grammar/word-classes';
import { neighbours, passageOf } from '../evidence/pick';
import { holds, lacking, type Wording } from '../evidence/terms';
import type { Check } from './fault';

/** A longer claim retells a passage, often in the present tense. */
const MOST_TERMS = 6;
const REACH = 40;
const CHANGES = wordSet(`restore recover fix repair resolve revert roll raise lower increase reduce
  decrease extend shorten change replace rename remove delete disable enable close reopen cancel
  revoke expire sell transfer resign retire become leave move go travel journey return drop`);

const tensesOf = ({ tokens }: Pick<Wording, 'tokens'>) =>
  verbGroups(tokens).flatMap(({ finite, past }) => (finite ? [past ? 'past' : 'present'] : []));

const tellsOfChange = ({ mood, tokens }: ParsedFact) =>
  mood === 'assertion' &&
  verbGroups(tokens).some(({ head, past }) => past && CHANGES.has(tokens[head]?.lemma ?? ''));

export const checkSuperseded: Check = ({ claim, picked, premises, corpus }) => {
  const head = findSubject(claim.tokens)?.head;
  const subject = claim.terms.find(({ at }) => at === head);
  const isPast = ({ fact }: { fact: ParsedFact }) => tensesOf(fact)[0] === 'past';
  const last = picked.toSorted((a, b) => a.fact.index - b.fact.index).at(-1);
  if (!subject || !last || premises.length > 0 || claim.terms.length > MOST_TERMS) return undefined;
  if (tensesOf(claim).join() !== 'present' || !picked.every(isPast)) return undefined;

  const actors = new Set(picked.flatMap(({ fact }) => fact.subjectEntity ?? []));
  const change = neighbours(last.fact, corpus, 0, REACH)
    .filter(tellsOfChange)
    .map((fact) => passageOf(fact, corpus))
    .findLast(
      ({ fact, wording }) => holds(wording, subject) || actors.has(fact.subjectEntity ?? ''),
    );
  const told = claim.terms.filter((term) => term !== subject);
  // The change may be to the very state that is claimed.
  if (!change || (told.length > 0 && lacking(told, [change.wording]).length === 0))
    return undefined;
  return {
    verdict: 'unsupported',
    grade: 'possible',
    reason: 'The text says that this was so, and then tells of a change.',
    words: [],
    facts: [last.fact.id, change.fact.id],
  };
};
