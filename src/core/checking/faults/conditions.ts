// The reader takes a rule's condition, or its conclusion, to hold of whatever is named beside it.
import { findSubject, mainClause, verbGroups } from '../../language/grammar';
import { lower } from '../../language/grammar/word-classes';
import {
  distinct,
  holds,
  lacking,
  sameTerm,
  wordingOf,
  type Term,
  type Wording,
} from '../evidence/terms';
import { quoted } from '../phrases';
import type { Check } from './fault';

const MOST_TERMS = 8;
/** Not the "if you want" of advice. */
const PLAIN_CONDITION = /\bif (?!you\b|we\b|needed|necessary|possible|desired)/i;

/** "If A, B", "B if A", and "things that A do B". Undefined for "only if" and "unless". */
function sidesOf({
  text,
  tokens,
  terms,
}: Wording): { condition: Term[]; conclusion: Term[] } | undefined {
  if (/\b(?:only|unless|except)\b/i.test(text)) return undefined;
  const marker = tokens.findIndex((token) => /^(?:if|when|whenever)$/.test(lower(token)));
  const turn = tokens.findIndex((token) => /^(?:,|then)$/.test(lower(token)));
  const end = marker > 0 ? tokens.length : marker === 0 ? turn : mainClause(tokens).verb?.from;
  const inside = ({ at }: Term) => at >= marker && at < (end ?? 0);
  return { condition: terms.filter(inside), conclusion: terms.filter((term) => !inside(term)) };
}

export const checkConditions: Check = ({ claim, picked, related, premises }) => {
  const terms = distinct(claim.terms);
  if (
    terms.length > MOST_TERMS ||
    claim.tokens[0]?.pos === 'VERB' ||
    terms.some(({ negation, condition }) => negation ?? condition)
  )
    return undefined;
  const rules = related
    .filter(({ fact }) => fact.kind === 'rule')
    .flatMap(({ fact }) => {
      const sides = sidesOf(wordingOf(fact.resolvedText));
      return sides ? [{ ...sides, fact }] : [];
    });
  const among = (side: readonly Term[]) =>
    terms.filter((term) => side.some((given) => sameTerm(given, term)));
  const restates = (wording: Wording) =>
    rules.some(({ condition, conclusion }) =>
      [condition, conclusion].every((side) => lacking(side, [wording]).length <= side.length / 3),
    );
  if (restates(claim)) return undefined;
  const particulars = [
    ...related.filter(({ fact }) => fact.kind !== 'rule').map(({ wording }) => wording),
    ...premises.filter((premise) => !restates(premise)),
  ];
  // A verb counts only where it is said of the claim's subject.
  const head = findSubject(claim.tokens)?.head;
  const doer = terms.find(({ at }) => at === head);
  const ofDoer = particulars.filter((wording) => !doer || holds(wording, doer));
  const news = terms.filter(
    (term) => lacking([term], term.kind === 'verb' ? ofDoer : particulars).length > 0,
  );
  const guarded = verbGroups(claim.tokens).some(({ modal }) => modal);

  for (const { fact, condition, conclusion } of rules) {
    if (!picked.some((passage) => passage.fact === fact)) continue;
    // Half of a general statement may hold by itself, but not half of an "if".
    if (news.length === terms.length && (guarded || !PLAIN_CONDITION.test(fact.text))) continue;
    const assumed = among(condition).filter(
      (term) => news.includes(term) && !rules.some((rule) => among(rule.conclusion).includes(term)),
    );
    if (assumed.length > 0 && among(conclusion).length === 0) {
      const words = assumed.map(({ word }) => word);
      const reason = `The text has ${quoted(words, 'and')} only as a rule's condition, and does not say that it is met here.`;
      return {
        verdict: 'unsupported',
        grade: assumed.length > 1 && assumed.length === news.length ? 'likely' : 'possible',
        reason,
        words,
        facts: [fact.id],
      };
    }
    const derivable = (term: Term) =>
      rules.some(
        (rule) => rule.fact !== fact && rule.conclusion.some((given) => sameTerm(given, term)),
      );
    const unmet = lacking(condition, particulars).filter(
      (term) => !derivable(term) && !holds(claim, term),
    );
    if (
      among(conclusion).length > 0 &&
      news.length > 0 &&
      unmet.length > 0 &&
      unmet.length * 2 >= condition.length
    ) {
      const reason = `The rule needs ${quoted(
        unmet.map(({ word }) => word),
        'and',
      )}, which the text does not give here.`;
      return { verdict: 'unsupported', grade: 'possible', reason, words: [], facts: [fact.id] };
    }
  }
  return undefined;
};
