// A sentence as conditions and conclusions.
import {
  certain,
  negate,
  negateAll,
  type Condition,
  type Formula,
  type Implication,
  type Statement,
  type Word,
} from '../statement';
import { describe, formulaOf, splitClauses, splitPredicates, type Clause } from './clauses';
import { purposeOf, sectionsOf, type Section } from './conditionals';
import { readHelpers } from './helpers';
import { isGeneral, Scope } from './scope';
import { thingOf } from './thing';
import {
  formOf,
  IS,
  isDeterminer,
  isFiller,
  isIndefinite,
  isNot,
  isParticiple,
  isPreposition,
  isRelative,
  looksPlural,
  low,
  made,
  QUANTIFIERS,
  verbOf,
} from './words';

/** An empty list: it has the form of a rule but could not be read. Undefined: it is no rule. */
export function readRule(words: readonly Word[]): Implication[] | undefined {
  const sections = purposeOf(words) ?? sectionsOf(words);
  if (!sections) return [];
  const conditional = sections.length > 1;
  const main = sections.find(({ role }) => role === 'main');
  const only = low(main?.words[0]) === 'only';
  const clauses = main && splitClauses(main.words.slice(only ? 1 : 0));
  const [first] = clauses ?? [];
  if (!clauses || !first) return conditional ? [] : undefined;
  const opening = first.subject[0];
  const sweeping =
    /^(?:all|every|each|any)/.test(low(opening)) &&
    (QUANTIFIERS.has(low(opening)) || isIndefinite(opening));
  if (isPast(first.predicate, !conditional) && !sweeping) return conditional ? [] : undefined;
  if (only) return conditional ? [] : readOnly(first, clauses, words);
  if (!conditional && /^some/.test(low(opening)) && !first.subject.some(isRelative))
    return undefined;

  const scope = new Scope(words);
  const read = sections.map((section) => ({
    role: section.role,
    formula: section === main ? readMain(clauses, scope) : readCondition(section, scope),
  }));
  if (!conditional && Object.keys(scope.variables).length === 0) return undefined;
  const of = (...roles: Section['role'][]) =>
    read.filter(({ role }) => roles.includes(role)).flatMap(({ formula }) => formula ?? []);
  if (scope.failed || read.some(({ formula }) => !formula)) return [];

  const explicit =
    conditional || sweeping || first.subject.some(isRelative) || /^no/.test(low(opening));
  const shared = { explicit, variables: scope.variables };
  const rules: Implication[] = [];
  if (of('only', 'iff').length > 0) {
    const [outcome, requirement] = linked(of('main'), of('only', 'iff'), scope);
    const conditions = conditionsOf(scope.descriptions, [...outcome, ...of('if', 'unless')]);
    rules.push({ ...shared, conditions, conclusions: certain(requirement), necessary: true });
  }
  if (of('only').length === 0) {
    const [outcome, requirement] = linked(of('main'), of('if', 'iff', 'unless'), scope);
    const conditions = conditionsOf(scope.descriptions, requirement);
    rules.push({ ...shared, conditions, conclusions: certain(outcome), necessary: false });
  }
  return rules.filter(
    ({ conditions, conclusions }) => conditions.length > 0 && conclusions.length > 0,
  );
}

/** A report of what happened is no rule. */
function isPast(predicate: readonly Word[], orPerfect: boolean): boolean {
  const [verb, next] = predicate.filter(
    (word) => !isFiller(word) && !isNot(word) && word.pos !== 'ADV',
  );
  if (verbOf(verb) === 'have' && (isParticiple(next) || low(next) === 'been') && orPerfect)
    return true;
  return formOf(verb) === 'past' && !/^(?:are|am|can|may|must|shall|should|will)$/.test(low(verb));
}

function resolved(clauses: readonly Clause[], scope: Scope, main: boolean): Clause[] {
  const subjects = new Map<Word[], Word[]>();
  return clauses.map((clause) => {
    const known = subjects.get(clause.subject);
    const result = scope.resolve(known ? { ...clause, subject: known } : clause, main);
    subjects.set(clause.subject, result.subject);
    return result;
  });
}

function readMain(clauses: readonly Clause[], scope: Scope): Formula | undefined {
  const own = resolved(clauses, scope, true);
  const formula = formulaOf(own);
  // "No" goes with the subject when that becomes a variable.
  const denies =
    /^no(?:body|thing)?$/.test(low(clauses[0]?.subject[0])) && own[0]?.subject[0]?.variable;
  return formula && denies ? negateAll(formula) : formula;
}

function readCondition({ role, words }: Section, scope: Scope): Formula | undefined {
  const { primary } = scope;
  const [first] = words;
  // "Unless cancelled", "if in stock", "except interns": the subject is left out.
  const elliptic = isParticiple(first) || isPreposition(first) || isNot(first);
  const clauses = elliptic || low(first) === 'those' ? undefined : splitClauses(words);
  let formula: Formula | undefined;
  if (clauses) formula = formulaOf(resolved(clauses, scope, false));
  else if (primary && low(first) === 'those')
    formula = describe([primary], [made('things'), ...words.slice(1)]);
  else if (primary && !elliptic && (isDeterminer(first) || words.some(looksPlural)))
    formula = describe([primary], words);
  else if (primary) formula = formulaOf(splitPredicates([primary], [IS, ...words]));
  return formula && role === 'unless' ? negateAll(formula) : formula;
}

/** "Only owners may merge": whoever may merge is an owner. */
function readOnly(
  first: Clause,
  clauses: Clause[],
  words: readonly Word[],
): Implication[] | undefined {
  if (!isGeneral(first)) return undefined;
  const scope = new Scope(words);
  const conditions = formulaOf(resolved(clauses, scope, false));
  if (!conditions || scope.failed) return [];
  const { descriptions, variables } = scope;
  const conclusions = certain(descriptions);
  return [
    {
      conditions: conditionsOf([], conditions),
      conclusions,
      necessary: true,
      explicit: true,
      variables,
    },
  ];
}

/**
 * In "a refund is given if the buyer has a receipt" the two halves share no word, yet the refund is
 * the buyer's. So the buyer becomes a variable, which takes some part in the main clause.
 */
function linked(main: Formula, condition: Formula, scope: Scope): [Formula, Formula] {
  const variables = (formula: Formula) =>
    formula.flat().flatMap(({ slots }) => slots.flatMap(({ thing }) => thing.variable ?? []));
  const [subject, outcome] = [condition[0]?.[0]?.said.subject ?? [], main[0]?.[0]];
  const { primary, descriptions } = scope;
  const role = subject.length === 2 && low(subject[0]) === 'the' && !thingOf(subject).name[0];
  if (!role || !primary || variables(condition).length > 0 || !outcome) return [main, condition];
  const [kind] = descriptions.flat();
  if (descriptions.length !== 1 || !kind || !readHelpers(outcome.said.predicate).linking)
    return [main, condition];

  descriptions.length = 0;
  const party = scope.introduce(subject);
  const what = kind.said.predicate.slice(1);
  const recast = (formula: Formula, change: (statement: Statement) => Clause) =>
    formula.map((anyOf) =>
      anyOf.flatMap((statement) => {
        const read = formulaOf([change(statement)])?.flat() ?? [];
        return statement.said.flipped ? read.map(negate) : read;
      }),
    );
  return [
    recast(main, ({ said }) => ({
      subject: what,
      predicate: [...said.predicate, made('for'), party],
    })),
    recast(condition, ({ said }) => ({
      subject: thingOf(said.subject).key === thingOf(subject).key ? [party] : said.subject,
      predicate: said.predicate,
    })),
  ];
}

/** A compound noun may be met word by word, by different sentences. */
export const separated = (formula: Formula): Formula =>
  formula.flatMap((anyOf) =>
    anyOf.length === 1 && anyOf[0]?.parts ? anyOf[0].parts.map((part) => [part]) : [anyOf],
  );

function conditionsOf(descriptions: Formula, stated: Formula): Condition[] {
  const [described, others] = [separated(descriptions), separated(stated)];
  const isNoun = ([statement, other]: Statement[]) =>
    statement?.kind !== undefined && !other && statement.slots.length === 1 && !statement.negated;
  // Being "not new" singles nothing out, so a noun is presumed only beside something affirmed.
  const singledOut = [...described.filter((anyOf) => !isNoun(anyOf)), ...others].some((anyOf) =>
    anyOf.every(({ negated, slots }) => !negated && slots.some(({ thing }) => thing.variable)),
  );
  return [
    ...described.map((anyOf) => ({ anyOf, presumable: singledOut && isNoun(anyOf) })),
    ...others.map((anyOf) => ({ anyOf })),
  ];
}
