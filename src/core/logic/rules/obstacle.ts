// Why a rule that bears on a statement does not settle it.
import { isGround, type Knowledge, type Known } from './knowledge';
import { predicateWords } from './loose';
import { covers } from './match';
import type { Rulebook } from './rulebook';
import { bind, negate, type Bindings, type Rule, type Statement } from './statement';
import { clauseOf } from './sentences';

export interface Obstacle {
  /**
   * `converse`: it is a condition of a rule whose conclusion holds. `assumed`: it is a condition, and
   * no more. `missing`: the text is silent on a condition of the rule that concludes it. `failed`:
   * the text denies one, or gives a number on the wrong side of it.
   */
  kind: 'converse' | 'assumed' | 'missing' | 'failed';
  rule: Rule;
  /** The conditions that are not met, the one to report first. */
  unmet: Statement[];
  /** What is known that bears on it. */
  known: Known[];
  reason: string;
}

/** With more words than this on one side alone, a rule speaks of something else. */
const MOST_EXTRA_WORDS = 2;

/** Every rule that bears on `wanted`, the one that comes closest first. */
export function obstaclesTo(wanted: Statement, { rules, knowledge }: Rulebook): Obstacle[] {
  const found = rules.flatMap((rule) => {
    const concluded = bindingsFor(rule.conclusions, wanted, knowledge);
    const missing = concluded && unmetCondition(rule, concluded, knowledge);
    if (missing) return [missing];
    const required = bindingsFor(
      rule.conditions.flatMap(({ anyOf }) => anyOf),
      wanted,
      knowledge,
    );
    return (required && converse(rule, required, wanted, knowledge)) ?? [];
  });
  const closeness = ({ kind, known, unmet }: Obstacle) =>
    kind === 'assumed'
      ? -Number.MAX_SAFE_INTEGER
      : known.filter(isFromText).length - unmet.length / 10;
  return found.sort((a, b) => closeness(b) - closeness(a));
}

export const isFromText = ({ facts, supposed }: Known): boolean =>
  facts.length > 0 || supposed === true;

/** The bindings under which one of these speaks of the same as `wanted`, for or against. */
function bindingsFor(patterns: readonly Statement[], wanted: Statement, { names }: Knowledge) {
  for (const pattern of patterns.flatMap((each) => [each, ...(each.parts ?? [])])) {
    const bound = covers(pattern, wanted, names.kindsOf) ?? covers(wanted, pattern, names.kindsOf);
    const [own, asked] = [predicateWords(pattern).length, predicateWords(wanted).length];
    const alike = Math.abs(own - asked) <= MOST_EXTRA_WORDS && (own === 0) === (asked === 0);
    if (bound && alike && (!pattern.kind || pattern.kind === wanted.kind)) return bound;
  }
  return undefined;
}

function unmetCondition(rule: Rule, bound: Bindings, knowledge: Knowledge): Obstacle | undefined {
  const known: Known[] = [];
  const unmet: Statement[] = [];
  let failure: { condition: Statement; denial: Known } | undefined;
  for (const condition of rule.conditions) {
    const anyOf = condition.anyOf.map((each) => bind(each, bound));
    const met = anyOf.map((each) => knowledge.find(each)).find(Boolean);
    if (met) known.push(met);
    if (met || anyOf.some((each) => knowledge.presumes(condition, each))) continue;
    unmet.push(...anyOf);
    const denials = anyOf.map((each) =>
      isGround(each) ? knowledge.find(negate(each)) : undefined,
    );
    if (anyOf[0] && denials[0] && denials.every(Boolean))
      failure ??= { condition: anyOf[0], denial: denials[0] };
  }
  if (failure) {
    const { condition, denial } = failure;
    const reason = `The rule applies when ${clauseOf(condition)}, but ${clauseOf(denial.statement)}, and it says nothing of that case.`;
    return { kind: 'failed', rule, unmet: [condition], known: [...known, denial], reason };
  }
  const first = unmet.find(({ kind }) => !kind) ?? unmet[0];
  if (!first) return undefined;
  const reason = `The rule applies when ${clauseOf(first)}, and the text does not establish that.`;
  return { kind: 'missing', rule, unmet: [...new Set([first, ...unmet])], known, reason };
}

function converse(
  rule: Rule,
  bound: Bindings,
  wanted: Statement,
  knowledge: Knowledge,
): Obstacle | undefined {
  const conclusions = rule.conclusions.map((each) => bind(each, bound)).filter(isGround);
  const holding = conclusions.map((each) => knowledge.find(each)).find(Boolean);
  const [first] = conclusions;
  if (!first) return undefined;
  const [outcome, asked] = [clauseOf(holding?.statement ?? first), clauseOf(wanted)];
  if (rule.necessary) {
    const reason = `The rule requires that ${outcome}, but does not say that this is enough.`;
    return {
      kind: holding ? 'converse' : 'assumed',
      rule,
      unmet: [],
      known: holding ? [holding] : [],
      reason,
    };
  }
  if (!holding) {
    const reason =
      'The text has this only as the condition of a rule, and does not say that it holds.';
    return { kind: 'assumed', rule, unmet: [], known: [], reason };
  }
  const reason = `The rule runs the other way: that ${outcome} does not show that ${asked}.`;
  return { kind: 'converse', rule, unmet: [], known: [holding], reason };
}
