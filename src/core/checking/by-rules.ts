// How far the rule engine's word counts. It reads policies well, and sees rules in prose that has none.
import { isBroken, passes } from '../record/verdicts';
import type { Run } from '../run';
import type { Assertion, Outcome, Premise } from './claim';
import type { Case, Fault } from './faults/fault';
import { checkQuantities } from './faults/quantities';
import { REACH, wordingOfPremise } from './links';
import { ruleVerdict } from './rule-verdict';

const MOST_TERMS = 10;

export interface Ruling {
  /** Settles the claim. */
  outcome?: Outcome;
  /** To be weighed with the judge's answer. */
  fault?: Fault;
}

export function byRules(
  run: Run,
  assertion: Assertion,
  subject: Case,
  earlier: readonly Premise[],
): Ruling {
  const { claim, picked } = subject;
  const standing = earlier.slice(-REACH).filter(({ outcome }) => !isBroken(outcome?.verdict));
  const outcome = ruleVerdict(run, claim.text, standing);
  // A rule that is only restated is checked like any other sentence.
  if (!outcome || outcome.verdict === 'stated') return {};
  if (passes(outcome.verdict)) {
    // The rules draw on the whole text, so they cannot vouch for a claim that is limited to a part.
    const limited = assertion.among !== undefined || Boolean(assertion.citations?.length);
    return limited || checkQuantities(subject)?.grade === 'sure' ? {} : { outcome };
  }
  const facts = [...(outcome.facts ?? [])];
  const isRule = (id: string) => run.corpus.factById.get(id)?.kind === 'rule';
  if (claim.terms.length > MOST_TERMS || !facts.some(isRule)) return {};
  if (outcome.verdict !== 'unsupported') return { outcome };

  // A threshold may have been met by a sum, which the rules cannot follow.
  const reckoned = standing.some(
    (premise) =>
      premise.outcome?.verdict !== 'stated' && wordingOfPremise(premise).quantities.length > 1,
  );
  if (reckoned) return {};
  if (assertion.infers) return { outcome };
  const restsOnRule = picked.some(({ fact }) => isRule(fact.id) && facts.includes(fact.id));
  return restsOnRule
    ? {
        fault: {
          verdict: 'unsupported',
          grade: 'likely',
          reason: outcome.reason,
          words: [],
          facts,
        },
      }
    : {};
}
