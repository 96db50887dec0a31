// Clauses joined by "and" and "or", and descriptions such as "a customer who lives abroad".
import { wordSet } from '../../../text/grammar/word-classes';
import { lemmaOf } from '../../../text/tagging/lemma';
import type { Formula, Statement, Word } from '../statement';
import { joinsAmount } from './amounts';
import { CLEAR, findVerb } from './find-verb';
import { readHelpers } from './helpers';
import { readStatement } from './predicate';
import { coreLength } from './thing';
import {
  couldBeVerb,
  formOf,
  IS,
  isCapital,
  isConjunction,
  isDeterminer,
  isFiller,
  isHelper,
  isIndefinite,
  isNot,
  isParticiple,
  isPreposition,
  isRelative,
  lengthOf,
  looksPlural,
  low,
  made,
  stemsOf,
  trimmed,
} from './words';

/** Nouns that any thing or person answers to. */
const ANY_KIND = wordSet('thing things item items person people individual individuals one ones');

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

/** Undefined if any clause cannot be read: half a condition is worse than none. */
export function formulaOf(clauses: readonly Clause[]): Formula | undefined {
  const formula: Formula = [];
  for (const { subject, predicate, or } of clauses) {
    const read = readClause(subject, predicate);
    if (!read) return undefined;
    const earlier = or ? formula.pop() : undefined;
    formula.push(...read.map((anyOf) => [...(earlier ?? []), ...anyOf]));
  }
  return formula;
}

function readClause(subject: Word[], predicate: Word[]): Formula | undefined {
  const { length, linking, negated, mode, hedges } = readHelpers(predicate);
  const complement = predicate.slice(length);
  const plain = linking && !negated && mode === 'is' && hedges.length === 0;
  if (plain && /^an?$/.test(low(complement[0]))) return describe(subject, complement);
  const statement = readStatement(subject, predicate);
  return statement && [[statement]];
}

/** What a noun phrase says of `subject`: its noun first, then whatever trails the noun. */
export function describe(subject: Word[], phrase: readonly Word[]): Formula | undefined {
  const words = trimmed(phrase.slice(phrase.findIndex((word) => !isDeterminer(word))));
  if (/^(?:who|that|with)$/.test(low(words[0]))) return formulaOf(trailing(subject, words));
  let length = coreLength(words);
  // "A member of the board" is one noun, but "an order of 90 euros" is two statements.
  if (low(words[length]) === 'of' && words[length + 1]?.pos !== 'NUM')
    length += 1 + coreLength(words.slice(length + 1));
  const member = lengthOf(/^member of (?=staff )/, words);
  const core = trimmed(words.slice(member, length));
  const noun = core[coreLength(core) - 1];
  const tail = words.slice(length);
  const vacuous = ANY_KIND.has(low(noun)) || isIndefinite(noun) || low(noun) === 'you';
  const kinds = vacuous
    ? formulaOf(qualitiesOf(subject, core.slice(0, -1)))
    : kindsOf(subject, core);
  const rest = formulaOf(
    low(noun) === 'whoever' ? splitPredicates(subject, tail) : trailing(subject, tail),
  );
  if (!kinds || !rest) return undefined;
  // A payment that is made is paid: the noun may stand for the verb.
  const [first] = rest;
  if (low(tail[0]) === 'made' && noun && first?.[0])
    first.push({ ...first[0], head: stemsOf(noun) });
  return [...kinds, ...rest];
}

const qualitiesOf = (subject: Word[], words: readonly Word[]): Clause[] =>
  words.flatMap((word, at) =>
    isConjunction(word)
      ? []
      : [{ subject, predicate: [IS, word], or: low(words[at - 1]) === 'or' }],
  );

/** "Interns and contractors may not …" holds for whoever is either. */
function kindsOf(subject: Word[], core: readonly Word[]): Formula | undefined {
  const alternatives: Word[][] = [[]];
  for (const [at, word] of core.entries()) {
    if (isConjunction(word) && (looksPlural(core[at - 1]) || low(word) === 'or'))
      alternatives.push([]);
    else if (!isConjunction(word)) alternatives.at(-1)?.push(word);
  }
  const anyOf = alternatives.map((words): Statement | undefined => {
    const noun = coreLength(words) - 1;
    const singular = words.map((word, at) => ({
      ...word,
      text: at === noun && !isCapital(word) ? lemmaOf(word.text, 'NOUN') : word.text,
    }));
    const article = made(/^[aeio]/i.test(words[0]?.text ?? '') ? 'an' : 'a');
    return readStatement(subject, [IS, article, ...singular]);
  });
  return anyOf.every((statement) => statement !== undefined) ? [anyOf] : undefined;
}

function trailing(subject: Word[], tail: readonly Word[]): Clause[] {
  const [first, ...rest] = trimmed(tail);
  if (!first) return [];
  if (isRelative(first)) {
    if (low(first) === 'whose')
      return splitClauses([...subject, made("'s"), ...rest]) ?? [UNREADABLE];
    const ownSubject =
      isDeterminer(rest[0]) || isCapital(rest[0]) || /^(?:we|you)$/.test(low(rest[0]));
    if (!ownSubject) return splitPredicates(subject, rest);
    return splitClauses([...rest, ...subject]) ?? [UNREADABLE];
  }
  const next = rest.findIndex((word) => isRelative(word) || /^with(?:out)?$/.test(low(word)));
  const own = next < 0 ? rest : trimmed(rest.slice(0, next));
  const opening =
    low(first) === 'with'
      ? [made('has', 'VERB')]
      : low(first) === 'without'
        ? [made('does', 'AUX'), made('not'), made('have', 'VERB')]
        : [IS, first];
  return [
    ...splitPredicates(subject, [...opening, ...own]),
    ...(next < 0 ? [] : trailing(subject, rest.slice(next))),
  ];
}

const UNREADABLE: Clause = { subject: [], predicate: [] };
