// Clauses, and descriptions such as "a customer who lives abroad", as statements.
import { wordSet } from '../../../language/grammar/word-classes';
import { lemmaOf } from '../../../language/tagging/lemma';
import type { Formula, Statement, Word } from '../statement';
import { splitClauses, splitPredicates, type Clause } from './clauses';
import { readHelpers } from './helpers';
import { readStatement } from './predicate';
import { coreLength } from './thing';
import {
  IS,
  isCapital,
  isConjunction,
  isDeterminer,
  isIndefinite,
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
