import type { Passage } from '../evidence/pick';
import { holds, lacking, sharedWith, weightOf, wordingOf, type Term } from '../evidence/terms';
import { areRivals, bearsOut } from '../../language/quantities/match';
import { boundWords, type Amount, type Quantity } from '../../language/quantities/read';
import type { Case, Check, Fault } from './fault';

/** A writer may count this many things that the text lists and does not number. */
const COUNTABLE = 10;
/** Terms on either side of a number that say what it is the number of. */
const NEAR = 5;

/** Every number, time and date must be the text's, and in the same place. */
export const checkQuantities: Check = (subject) => {
  const faults = subject.claim.terms.flatMap((term, at) => {
    const near = subject.claim.terms.slice(Math.max(0, at - NEAR), at + NEAR + 1);
    return term.quantity
      ? (faultOf(
          term,
          term.quantity,
          near.filter((other) => other !== term),
          subject,
        ) ?? [])
      : [];
  });
  return faults.find(({ grade }) => grade === 'sure') ?? faults[0];
};

function faultOf(term: Term, claimed: Quantity, near: Term[], subject: Case): Fault | undefined {
  const { claim, picked, related, premises } = subject;
  if (premises.some((premise) => holds(premise, term))) return undefined;
  const closeness = ({ wording }: Passage) => weightOf(sharedWith(near, wording));
  const holders = related.filter(({ wording }) => holds(wording, term));
  const held = Math.max(-1, ...holders.map(closeness));

  const rivalIn = ({ wording }: Passage) =>
    wording.quantities.find(
      (given) => areRivals(given, claimed) && !claim.quantities.some((own) => bearsOut(given, own)),
    );
  const [closest] = picked
    .filter((passage) => !holders.includes(passage) && rivalIn(passage))
    .sort((a, b) => closeness(b) - closeness(a));
  const retold = closest !== undefined && lacking(claim.terms, [closest.wording]).length === 1;
  const nearer =
    closest !== undefined && closeness(closest) > held && closeness(closest) >= weightOf(near) / 2;
  const rival = retold || nearer ? rivalIn(closest) : undefined;
  const words = [claimed.text];
  const computable =
    holders.length === 0 && claimed.kind === 'amount' && couldBeWorkedOut(claimed, subject);
  // A short fact that the claim takes in whole is where its number comes from.
  const quotesHolder = holders.some(
    ({ wording }) => sharedWith(wording.terms, claim).length * 2 > wording.terms.length,
  );
  if (closest && rival && !computable && (!quotesHolder || (retold && claimed.kind === 'date'))) {
    const [theirs, ours] = [rival, claimed].map((quantity, at) =>
      asWritten(quantity, at === 0 ? closest.wording.text : claim.text),
    );
    const exact = lacking(near, [closest.wording]).length <= near.length / 4;
    const grade = holders.length === 0 ? 'sure' : exact ? 'likely' : 'possible';
    return {
      verdict: 'contradicted',
      grade,
      reason: `The text says ${theirs}, not ${ours}.`,
      words,
      facts: [closest.fact.id],
    };
  }
  if (holders.length > 0) return undefined;
  if (computable) {
    const reason = `The text does not give ${claimed.text}, and the step does not show how it was reached.`;
    return { verdict: 'unsupported', grade: 'possible', reason, words };
  }
  return {
    verdict: 'unsupported',
    grade: 'sure',
    reason: `The text does not give ${asWritten(claimed, claim.text)} for this.`,
    words,
  };
}

/** "3 in May and 5 in June" has both numbers of "5 in May", but pairs them otherwise. */
export const checkPairedNumbers: Check = ({ claim, picked: [main] }) => {
  const [one, other, ...more] = claim.quantities;
  if (!main || !one || !other || more.length > 0 || areRivals(one, other)) return undefined;
  const given = wordingOf(main.fact.resolvedText).quantities;
  const [ones = [], others = []] = [one, other].map((claimed) =>
    given.filter((quantity) => areRivals(quantity, claimed)),
  );
  const partners = ones.filter((_, at) => others[at] && bearsOut(others[at], other));
  const [partner] = partners;
  const crossed =
    ones.length === others.length &&
    ones.some((quantity) => bearsOut(quantity, one)) &&
    !partners.some((quantity) => bearsOut(quantity, one));
  if (!partner || !crossed) return undefined;
  const reason = `For ${other.text} the text gives ${partner.text}, not ${one.text}.`;
  return {
    verdict: 'contradicted',
    grade: 'likely',
    reason,
    words: [one.text],
    facts: [main.fact.id],
  };
};

/** "Over 100" is a fair report of "over 120", but a rule's limit is that limit and no other. */
export const checkLimits: Check = ({ claim, picked: [main], related }) => {
  if (!main || !/\b(?:must|shall|may|required?s?|needs?|if|unless)\b/i.test(main.fact.text))
    return undefined;
  const isLimit = (quantity: Quantity): quantity is Amount =>
    quantity.kind === 'amount' && (quantity.bound === 'over' || quantity.bound === 'under');
  for (const claimed of claim.quantities.filter(isLimit)) {
    const isExact = (given: Quantity) => bearsOut(given, { ...claimed, bound: undefined });
    if (related.some(({ wording }) => wording.quantities.some(isExact))) continue;
    const limit = main.wording.quantities.filter(isLimit).find((given) => bearsOut(given, claimed));
    if (!limit) continue;
    return {
      verdict: 'contradicted',
      grade: 'likely',
      reason: `The text says ${asWritten(limit, main.wording.text)}, not ${asWritten(claimed, claim.text)}.`,
      words: [claimed.text],
      facts: [main.fact.id],
    };
  }
  return undefined;
};

function asWritten(quantity: Quantity, text: string): string {
  const bounded = boundWords(quantity, text) + quantity.text;
  if (quantity.kind !== 'amount' || !quantity.per) return bounded;
  const rate = /^.{0,50}?(?: (?:per|an?|each|every) |\/)[a-z]+/i.exec(text.slice(quantity.end));
  return bounded + (rate?.[0] ?? '');
}

/** It may be a count, or one operation away from the evidence's numbers. */
function couldBeWorkedOut(claimed: Amount, { picked, premises }: Case): boolean {
  const given = [...picked.map(({ wording }) => wording), ...premises].flatMap(
    ({ quantities }) => quantities,
  );
  const isCount =
    (!claimed.measure || claimed.per !== undefined) &&
    claimed.value.d === 1n &&
    claimed.value.lte(COUNTABLE);
  if (isCount && !given.some((other) => areRivals(other, claimed))) return true;
  const values = given
    .slice(0, COUNTABLE * 2)
    .flatMap((other) => (other.kind === 'date' ? [] : [other.value]));
  const others = values.filter((value) => !value.equals(claimed.value));
  return others.some((one, at) =>
    others
      .slice(at + 1)
      .some((other) =>
        [one.add(other), one.sub(other).abs(), one.mul(other)].some((result) =>
          result.equals(claimed.value),
        ),
      ),
  );
}
