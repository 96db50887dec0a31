// Which earlier steps a claim rests on. Links come from words alone, never from verdicts.
import type { Assertion, Premise } from './claim';
import { distinct, lacking, sharedWith, weightOf, wordingOf, type Term } from './evidence/wording';

/** Further back than this, a conclusion names what it uses, and the text supplies it. */
const REACH = 30;
const MOST_PREMISES = 4;

export const wordingOfPremise = ({ assertion }: Premise) => wordingOf(assertion.text);

/** The latest steps that between them hold these terms. */
export function suppliersOf(terms: readonly Term[], earlier: readonly Premise[]): Premise[] {
  const recent = earlier.slice(-REACH).reverse();
  const found: Premise[] = [];
  for (let wanted = terms; found.length < MOST_PREMISES;) {
    const gains = recent.map((premise) => weightOf(sharedWith(wanted, wordingOfPremise(premise))));
    const most = Math.max(0, ...gains);
    const best = recent[gains.indexOf(most)];
    if (!best || most === 0) break;
    found.push(best);
    wanted = lacking(wanted, [wordingOfPremise(best)]);
  }
  return found;
}

/** What a conclusion is drawn from, in order. */
export function premisesOf(assertion: Assertion, earlier: readonly Premise[]): Premise[] {
  if (assertion.steps) return earlier.filter(({ step }) => assertion.steps?.includes(step));
  const last = earlier.at(-1);
  if (!assertion.infers || !last) return [];
  const terms = distinct(wordingOf(assertion.text).terms);
  const linked = new Set(suppliersOf(terms, earlier));
  // "Therefore" points at the step before it, unless that one is about something else.
  const previous = wordingOfPremise(last);
  const reasons = last.assertion.infers === true || previous.quantities.length > 1;
  if (linked.size === 0 || reasons || sharedWith(terms, previous).length > 0) linked.add(last);
  return earlier.slice(-REACH).filter((premise) => linked.has(premise));
}
