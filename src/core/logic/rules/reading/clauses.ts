// Clauses joined by "and" and "or".
import type { Word } from '../statement';
import { joinsAmount } from './amounts';
import { CLEAR, findVerb } from './find-verb';
import { readHelpers } from './helpers';
import {
  couldBeVerb,
  formOf,
  isCapital,
  isConjunction,
  isDeterminer,
  isFiller,
  isHelper,
  isNot,
  isParticiple,
  isPreposition,
  isRelative,
  low,
  made,
  trimmed,
} from './words';

export interface Clause {
  subject: Word[];
  predicate: Word[];
  /** It is an alternative to the clause before it. */
  or?: boolean;
}

/** One clause for each predicate, with the subject and verb that it shares written out. */
export function splitClauses(words: readonly Word[]): Clause[] | undefined {
  const verb = findVerb(words);
  if (verb === undefined) return undefined;
  return splitPredicates(trimmed(words.slice(0, verb)), words.slice(verb));
}

export function splitPredicates(subject: Word[], words: readonly Word[]): Clause[] {
  const clauses: Clause[] = [];
  for (const { part, joiner } of splitList(words)) {
    const last = clauses.at(-1);
    const clause = last ? continued(last, part, joiner) : { subject, predicate: part };
    clauses.push(clause);
  }
  return clauses;
}

/** A comma means what the list's last conjunction means. */
function splitList(words: readonly Word[]): { part: Word[]; joiner: string }[] {
  const parts = [{ part: [] as Word[], joiner: 'and' }];
  const helpers = readHelpers(words);
  const describesSubject = helpers.linking && isDeterminer(words[helpers.length]);
  let nested = false;
  for (const [at, word] of words.entries()) {
    const current = parts.at(-1);
    nested ||= isRelative(word) && !describesSubject;
    if (!isConjunction(word) || nested || joinsAmount(words, at)) current?.part.push(word);
    else if (current?.part.length === 0) current.joiner = low(word);
    else parts.push({ part: [], joiner: low(word) });
  }
  let joiner = 'and';
  for (const item of parts.toReversed()) {
    joiner = item.joiner = item.joiner === ',' ? joiner : item.joiner;
  }
  return parts.filter(({ part }) => part.length > 0);
}

function continued(last: Clause, part: Word[], joiner: string): Clause {
  const or = joiner === 'or';
  const first = part.find((word) => !isFiller(word) && !isNot(word));
  const next = first && part[part.indexOf(first) + 1];
  const verb = isHelper(first) || first?.pos === 'VERB' ? undefined : findVerb(part, CLEAR);
  if (verb !== undefined) return { subject: part.slice(0, verb), predicate: part.slice(verb), or };

  const { subject, predicate } = last;
  const helpers = readHelpers(predicate);
  const finite = formOf(first) === 'present' || isDeterminer(next) || first?.pos === 'VERB';
  const acts = couldBeVerb(first) && (next ? finite || isPreposition(next) : first?.pos === 'VERB');
  const passive = helpers.linking && isParticiple(first) && !isDeterminer(next);
  const sharesModal = helpers.mode !== 'is' && formOf(first) === 'base';
  const sharesNot = helpers.negated && or;
  if (isHelper(first) || (acts && !passive && !sharesModal && !sharesNot))
    return { subject, predicate: part, or };

  const complement = helpers.linking && !isPreposition(predicate[helpers.length]);
  const preposition = isPreposition(first) ? -1 : predicate.findLastIndex(isPreposition);
  const quality = helpers.linking && !isDeterminer(first) && !isCapital(first);
  let length = helpers.length;
  if (!acts && !quality && preposition >= length) length = preposition + 1;
  else if (!acts && !helpers.linking) length++;
  let shared = predicate.slice(0, length);
  if (low(predicate[length]) === 'no' && or)
    return { subject, predicate: [...shared, made('no'), ...part] };
  if (joiner === 'but' || isNot(part[0]) || (complement && joiner === 'and'))
    shared = shared.filter((word) => !isNot(word));
  // "Not A or B" denies both, and "not A and B" only one of them.
  const denied = shared.some(isNot);
  return { subject, predicate: [...shared, ...part], or: joiner !== 'nor' && or !== denied };
}
