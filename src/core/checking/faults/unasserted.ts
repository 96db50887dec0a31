// A text may hold every word of a claim, and only ask it, pass it on or call it false.
import { findSubject, verbGroups } from '../../language/grammar';
import type { Passage } from '../evidence/pick';
import { lacking, sameTerm, sharedWith, type Term, type Wording } from '../evidence/terms';
import { isCautious } from './certainty';
import type { Case, Check } from './fault';

/** A question in quotes or in the heading above, and one that is reported. */
const ASKED =
  /(?<=^|")[^"?]+\?(?=["':])|(?:\bwhether|(?<=\b(?:ask(?:s|ed|ing)?(?: \w+)?|wonder\w*|kn[eo]w|sure|unclear|doubts?|check\w*) )if) [^;:"]+/gi;
const REPORTS_QUESTION = /\b(?:whether|if|ask\w*|wonder\w*|question\w*|[ei]nquir\w+)\b|\?/i;
/** What follows one of these did not happen, or is only said to have. */
const HEARSAY =
  /(?<=\b((?:falsely|wrongly|mistakenly) \w+|(?:dream(?:ed|t|s)|imagine[ds]|pretend(?:ed|s)|feared|denie[ds]|allege[ds]|rumou?r(?:s|ed)?(?: has it)?) that|(?:accused|suspected)(?: \w+){0,3} of|an? (?:possible|potential|proposed|planned|hypothetical)|(?:almost|nearly)(?= \w+ed\b)) )[^;:,"]+/gi;
const REPORTS_HEARSAY =
  /\b(?:sa(?:id|ys?)|according|almost|nearly|(?:claim|accus|alleg|suspect|charg|den[iy]|dream|imagin|pretend|fear|rumo|believ|report|false|wrong|mistak)\w*)\b/i;
/** A longer claim is judged by its closest fact alone. */
const MOST_TERMS = 8;
const NEEDED = /(?<=\b(?:needs?|requires?|awaits?) )[^;:,"]+/gi;
const CALLS_FALSE =
  /\b(?:are|is|were|was) (?:all )?(?:false|untrue|incorrect|wrong|not true):$|^(?:\w+ ){0,2}(?:myths?|misconceptions?|false (?:claims?|statements?))(?::|$)/i;
const REPORTS_FALSE = /\b(?:false|untrue|incorrect|wrong|not|myths?|misconceptions?)\b|n't/i;

/** The part of a passage that matches, if the claim draws on nothing else there but who is meant. */
function soleSource(pattern: RegExp, { wording }: Passage, claim: Wording) {
  const { text, terms, tokens } = wording;
  const shared = terms.filter((term) => claim.terms.some((claimed) => sameTerm(term, claimed)));
  const subject = findSubject(tokens);
  return [...text.matchAll(pattern)].find(({ index, 0: part }) => {
    const isInside = ({ at }: Term) => {
      const start = tokens[at]?.start ?? 0;
      return start >= index && start < index + part.length;
    };
    const outside = shared.filter((term) => !isInside(term));
    const onlyInside = (term: Term) => !outside.some((other) => sameTerm(other, term));
    return (
      outside.every(({ kind, at }) => kind === 'name' || at === subject?.head) &&
      shared.some((term) => isInside(term) && onlyInside(term))
    );
  });
}

/** Whether other evidence, or one fact by itself, gives all that the claim takes from `passage`. */
function saidElsewhere(
  passage: Passage,
  { claim, picked, related }: Case,
  doubts: (passage: Passage) => unknown,
): boolean {
  const taken = sharedWith(claim.terms, passage.wording);
  const found = picked.flatMap(({ wording }) => sharedWith(claim.terms, wording));
  return related.some((other) => {
    const needed = picked.some(({ fact }) => fact === other.fact) ? taken : found;
    return lacking(needed, [other.wording]).length === 0 && !doubts(other);
  });
}

/** The first of the evidence that gives the claim its words only from a part that matches. */
function restingOn(pattern: RegExp, subject: Case) {
  const { claim, picked } = subject;
  const partOf = (passage: Passage) => soleSource(pattern, passage, claim);
  for (const passage of claim.terms.length > MOST_TERMS ? picked.slice(0, 1) : picked) {
    const part = partOf(passage);
    if (part && !saidElsewhere(passage, subject, partOf)) return { ...passage, part };
  }
  return undefined;
}

export const checkQuestions: Check = (subject) => {
  const { claim } = subject;
  const found = REPORTS_QUESTION.test(claim.text) ? undefined : restingOn(ASKED, subject);
  if (!found) return undefined;
  const { fact, wording, part } = found;
  const reply = wording.text.slice(part.index + part[0].length);
  const denies = claim.terms.some(({ negation }) => negation);
  if ((denies ? /^: Not?\b/ : /^: Yes\b/).test(reply)) return undefined;
  return {
    verdict: 'unsupported',
    grade: lacking(claim.terms, [wording]).length === 0 ? 'sure' : 'likely',
    reason: 'The text only raises this as a question, and the step states it as a fact.',
    words: [],
    facts: [fact.id],
  };
};

export const checkHearsay: Check = (subject) => {
  const { claim } = subject;
  const guarded = isCautious(claim) || claim.terms.some(({ negation }) => negation);
  const found =
    guarded || REPORTS_HEARSAY.test(claim.text) ? undefined : restingOn(HEARSAY, subject);
  if (!found) return undefined;
  return {
    verdict: 'unsupported',
    grade: 'likely',
    reason: `The text says "${found.part[1]}", and does not vouch for this.`,
    words: [],
    facts: [found.fact.id],
  };
};

/** "It needs a review" does not say that it had one. */
export const checkNeeds: Check = (subject) => {
  const { claim } = subject;
  const isPast = verbGroups(claim.tokens).some(({ finite, past }) => finite && past);
  const retells =
    isCautious(claim) || /\b(?:requir|necess|oblig|await|lack|had to|not)/i.test(claim.text);
  const found = isPast && !retells ? restingOn(NEEDED, subject) : undefined;
  return (
    found && {
      verdict: 'unsupported',
      grade: 'likely',
      reason: 'The text says that this is needed, not that it was done.',
      words: [],
      facts: [found.fact.id],
    }
  );
};

export const checkMyths: Check = (subject) => {
  const { claim, picked, corpus } = subject;
  const isMyth = ({ fact }: Passage) =>
    [
      /^[^:]{0,30}:/.exec(fact.text)?.[0],
      corpus.factById.get(fact.parent ?? '')?.text,
      fact.form === 'item' ? fact.headings.at(-1) : undefined,
    ].some((label) => CALLS_FALSE.test(label ?? ''));
  const [main] = picked;
  if (
    !main ||
    !isMyth(main) ||
    REPORTS_FALSE.test(claim.text) ||
    saidElsewhere(main, subject, isMyth)
  )
    return undefined;
  return {
    verdict: 'unsupported',
    grade: 'likely',
    reason: 'The text gives this as an example of what is false.',
    words: [],
    facts: [main.fact.id],
  };
};
