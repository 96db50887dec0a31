// Rules whose two halves share no word. "An order ships once the payment clears" is about the
// order's own payment, and anybody else's payment must not ship it.
import { mapThings, negate, type Formula, type Statement, type Word } from '../statement';
import { type Clause } from './clauses';
import { formulaOf } from './formula';
import { readHelpers } from './helpers';
import type { Scope } from './scope';
import { isCapital, low, made } from './words';

const hasVariable = ({ slots }: Statement) => slots.some(({ thing }) => thing.variable);

const isCommon = (subject: readonly Word[]) =>
  /^(?:the|an?)$/.test(low(subject[0])) && !subject.slice(1).some(isCapital);

function reread(statement: Statement, clause: Clause): Statement[] {
  const read = formulaOf([clause])?.flat() ?? [];
  return statement.said.flipped ? read.map(negate) : read;
}

/** The main clause and its condition, with a variable in common where one is understood. */
export function linked(main: Formula, condition: Formula, scope: Scope): [Formula, Formula] {
  const { primary, descriptions } = scope;
  const [outcome, first] = [main[0]?.[0], condition[0]?.[0]];
  if (!primary || !outcome || !first || condition.flat().some(hasVariable))
    return [main, condition];
  const given = outcome.head.includes('have') && readHelpers(outcome.said.predicate).linking;
  const gift = descriptions.length === 1 && given ? descriptions[0]?.[0] : undefined;
  if (!gift || !isCommon(first.said.subject))
    return [main, condition.map((anyOf) => anyOf.flatMap((each) => ownOrOnly(each, primary)))];

  // In "a refund is given if the buyer has a receipt", it is the buyer that the rule is about.
  descriptions.length = 0;
  const party = scope.introduce(first.said.subject);
  const recast = (formula: Formula, change: (said: Clause) => Clause) =>
    formula.map((anyOf) => anyOf.flatMap((each) => reread(each, change(each.said))));
  return [
    recast(main, ({ predicate }) => ({
      subject: gift.said.predicate.slice(1),
      predicate: [...predicate, made('for'), party],
    })),
    recast(condition, ({ subject, predicate }) => ({
      subject: low(subject.at(-1)) === low(first.said.subject.at(-1)) ? [party] : subject,
      predicate,
    })),
  ];
}

/** "The payment" is the thing's own, or one that the text calls just that. */
function ownOrOnly(statement: Statement, owner: Word): Statement[] {
  const { subject, predicate } = statement.said;
  if (!isCommon(subject)) return [statement];
  const key = statement.slots[0]?.thing.key;
  return [
    mapThings(statement, (thing) => (thing.key === key ? { ...thing, exact: true } : thing)),
    ...reread(statement, { subject: [owner, made("'s"), ...subject.slice(1)], predicate }),
  ];
}
