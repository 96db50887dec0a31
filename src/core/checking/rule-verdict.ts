// What the text's rules say about a claim, for the checker.
import type { Run } from '../run';
import { contentWords } from '../language/words';
import { wordingOf } from '../language/terms';
import type { Claim } from '../ports/judge';
import { isBroken, passes } from '../record/verdicts';
import type { Assertion, Outcome, Premise } from './claim';
import { REACH, wordingOfPremise } from './links';
import { ancestry, decide, factsOf, type Decision } from '../logic/rules/decide';
import { partsOf, readClaim, type Goal } from '../logic/rules/goal';
import { looseFacts, predicateWords, sharesWord, thingsOf } from '../logic/rules/loose';
import { isFromText, obstaclesTo, type Obstacle } from '../logic/rules/obstacle';
import { clashReason } from '../logic/rules/proof-steps';
import { rulebookFor, type Rulebook } from '../logic/rules/rulebook';
import type { Statement } from '../logic/rules/statement';
import { clauseOf } from '../logic/rules/sentences';

const RECENT = 4;
const MOST_TERMS = 10;

/** A proof settles a claim. The lack of one is left for the judge to weigh, since the rules may be misread. */
export function byRules(
  run: Run,
  assertion: Assertion,
  earlier: readonly Premise[],
): { outcome?: Outcome } & Pick<Claim, 'doubt' | 'unproven'> {
  const standing = earlier.slice(-REACH).filter(({ outcome }) => !isBroken(outcome?.verdict));
  const outcome = ruleVerdict(run, assertion.text, standing);
  // A rule that is only restated is checked like any other sentence.
  if (!outcome || outcome.verdict === 'stated') return {};
  // The rules draw on the whole text, so they cannot vouch for a claim that is limited to a part.
  if (passes(outcome.verdict))
    return assertion.among || assertion.citations?.length ? {} : { outcome };
  const isRule = (id: string) => run.corpus.factById.get(id)?.kind === 'rule';
  if (wordingOf(assertion.text).terms.length > MOST_TERMS || !outcome.facts?.some(isRule))
    return {};
  if (outcome.verdict !== 'unsupported') return { outcome };
  // A threshold may have been met by a sum, which the rules cannot follow.
  const reckoned = standing.some(
    (premise) =>
      premise.outcome?.verdict !== 'stated' && wordingOfPremise(premise).quantities.length > 1,
  );
  if (reckoned) return {};
  return assertion.infers ? { unproven: outcome } : { doubt: outcome };
}

/**
 * `derived` or `contradicted` by a proof from the text alone; `unsupported` for a converse, a denied
 * antecedent, a skipped condition or an unmet threshold; `unverified` where the text contradicts
 * itself. Undefined where no rule decides it, as for a plain fact. It calls no model.
 */
export function ruleVerdict(
  run: Run,
  claim: string,
  premises: readonly Premise[],
): Outcome | undefined {
  const rulebook = rulebookFor(run.corpus, claim);
  const goal =
    rulebook &&
    readClaim(
      claim,
      rulebook.knowledge.names,
      premises.slice(-RECENT).map(({ assertion }) => assertion.text),
    );
  if (!goal || (goal.general && !rulebook.ofRules)) return undefined;
  return rulebook.knowledge.supposing(goal.given, () => {
    const decision = decide(goal, rulebook.knowledge);
    if (decision) return proven(decision, goal, rulebook);
    return rulebook.knowledge.exhausted ? undefined : blocked(goal, rulebook, premises);
  });
}

function proven(
  { proof, clash }: Decision,
  goal: Goal,
  { ofRules }: Rulebook,
): Outcome | undefined {
  const ends = proof?.ends ?? clash ?? [];
  const used = ancestry(ends);
  const rules = [...new Set(used.flatMap(({ rule }) => rule ?? []))];
  const [rule] = rules;
  if (!rule || !(ofRules || rules.every(({ explicit }) => explicit))) return undefined;
  const facts = factsOf(ends);
  if (clash) return { verdict: 'unverified', reason: clashReason(clash), facts };
  const by =
    rules.length > 1
      ? `${rules.length} rules`
      : `the rule "${rule.facts[0].text.replace(/\.$/, '')}"`;
  if (!proof.holds) {
    const [end] = ends;
    const outcome = proof.absurd || !end ? 'it cannot be so' : clauseOf(end.statement);
    return { verdict: 'contradicted', reason: `By ${by}, ${outcome}.`, facts };
  }
  if (goal.general && facts.length === 1)
    return { verdict: 'stated', reason: 'The text gives this rule.', facts };
  const presumed = used.flatMap(({ presumed }) =>
    presumed ? [`, taking it that ${clauseOf(presumed)}`] : [],
  );
  return { verdict: 'derived', reason: `It follows by ${by}${presumed[0] ?? ''}.`, facts };
}

function blocked(
  goal: Goal,
  rulebook: Rulebook,
  premises: readonly Premise[],
): Outcome | undefined {
  for (const [wanted, other] of partsOf(goal)) {
    if (!wanted || other || rulebook.knowledge.find(wanted)) continue;
    const obstacles = obstaclesTo(wanted, rulebook);
    const [obstacle] = obstacles;
    if (!obstacle || !(rulebook.ofRules || obstacle.rule.explicit)) continue;
    const near = obstacle.known.some(isFromText);
    const [subject] = thingsOf(wanted);
    const named = subject !== undefined && rulebook.knowledge.names.knows(subject);
    if (goal.general ? !near : !named || !(near || rulebook.ofRules)) continue;
    const stated = looseFacts(wanted, rulebook).some(
      ({ statement }) =>
        sharesWord(statement, wanted) || (obstacle.kind === 'assumed' && !statement.kind),
    );
    if (stated || isEchoed(wanted, rulebook)) continue;
    if (obstacles.some((each) => mayBeMet(each, rulebook, premises))) continue;
    const facts = [...obstacle.rule.facts.map(({ id }) => id), ...factsOf(obstacle.known)];
    return {
      verdict: 'unsupported',
      reason: goal.general ? restated(obstacle) : obstacle.reason,
      facts: [...new Set(facts)],
    };
  }
  return undefined;
}

/** Something known has the same verb and nearly the same words, so the two may be one statement. */
function isEchoed(wanted: Statement, { knowledge }: Rulebook): boolean {
  const [subject] = thingsOf(wanted);
  const words = predicateWords(wanted).filter((word) => !subject?.words.includes(word));
  return knowledge.about(subject?.key ?? '').some(({ statement }) => {
    const same =
      statement.negated === wanted.negated && statement.slots[0]?.thing.key === subject?.key;
    const said = predicateWords(statement);
    return (
      same && words.length > 0 && !wanted.amounts[0] && words.every((word) => said.includes(word))
    );
  });
}

function restated({ kind, unmet: [condition], rule, reason }: Obstacle): string {
  if (kind === 'missing' && condition)
    return `It drops a condition of the rule: that ${clauseOf(condition)}.`;
  return kind === 'converse' && !rule.necessary ? 'It gives the rule backwards.' : reason;
}

/** Whether each missing condition may be in an earlier step, or in the text in other words. */
function mayBeMet(
  { kind, unmet }: Obstacle,
  rulebook: Rulebook,
  premises: readonly Premise[],
): boolean {
  if (kind !== 'missing' || unmet.length === 0) return false;
  const isRule = (text: string) => readClaim(text, rulebook.knowledge.names)?.general === true;
  const steps = premises.slice(-REACH).map(({ assertion }) => assertion.text);
  const inStep = (condition: Statement) => (text: string) => {
    const words = contentWords(text);
    return condition.amounts.length > 0
      ? /\d/.test(text)
      : predicateWords(condition).every((word) => words.includes(word));
  };
  const reworded = (condition: Statement) =>
    looseFacts(condition, rulebook).some(
      ({ statement }) =>
        statement.head.join() !== condition.head.join() &&
        (sharesWord(statement, condition) ||
          (statement.amounts.length > 0 && condition.amounts.length > 0)),
    );
  const isNamedKind = ({ kind, slots }: Statement) =>
    kind !== undefined && unmet.length === 1 && slots[0]?.thing.noun !== undefined;
  return unmet.every(
    (condition) =>
      steps.filter(inStep(condition)).some((text) => !isRule(text)) ||
      reworded(condition) ||
      isEchoed(condition, rulebook) ||
      isNamedKind(condition),
  );
}
