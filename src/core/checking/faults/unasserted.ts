// A text may hold every word of a claim, and only ask it or call it false.
import type { Passage } from '../evidence/pick';
import { sameTerm, sharedWith, type Wording } from '../evidence/wording';
import type { Case, Check } from './fault';

/** A question in quotes or in the heading above, and one that is reported. */
const ASKED =
  /(?<=^|")[^"?]+\?(?=["':])|(?:\bwhether|(?<=\b(?:ask(?:s|ed|ing)?(?: \w+)?|wonder\w*|kn[eo]w|sure|unclear|doubts?|check\w*) )if) [^;:"]+/gi;
const REPORTS_QUESTION = /\b(?:whether|if|ask\w*|wonder\w*|question\w*|[ei]nquir\w+)\b|\?/i;
const CALLS_FALSE =
  /\b(?:are|is|were|was) (?:all )?(?:false|untrue|incorrect|wrong|not true):$|^(?:\w+ ){0,2}(?:myths?|misconceptions?|false (?:claims?|statements?))(?::|$)/i;
const REPORTS_FALSE = /\b(?:false|untrue|incorrect|wrong|not|myths?|misconceptions?)\b|n't/i;

/** The question in a passage, if the claim draws on no other part of it. */
function questionIn({ wording }: Passage, claim: Wording): RegExpExecArray | undefined {
  const { text, terms, tokens } = wording;
  const starts = terms
    .filter((term) => claim.terms.some((claimed) => sameTerm(term, claimed)))
    .map(({ at }) => tokens[at]?.start ?? 0);
  return [...text.matchAll(ASKED)].find(
    ({ index, 0: asked }) =>
      starts.length > 1 && starts.every((start) => start >= index && start < index + asked.length),
  );
}

/** Whether a fact that `doubts` does not hold of has as much of the claim as the closest. */
function saidElsewhere({ claim, picked, related }: Case, doubts: (passage: Passage) => unknown) {
  const [most = 0] = picked.map(({ wording }) => sharedWith(claim.terms, wording).length);
  return related.some(
    (passage) => sharedWith(claim.terms, passage.wording).length >= most && !doubts(passage),
  );
}

export const checkQuestions: Check = (subject) => {
  const { claim, picked } = subject;
  const [main] = picked;
  const asked = main && !REPORTS_QUESTION.test(claim.text) && questionIn(main, claim);
  if (!asked || saidElsewhere(subject, (passage) => questionIn(passage, claim))) return undefined;
  const reply = main.wording.text.slice(asked.index + asked[0].length);
  const denies = claim.terms.some(({ negation }) => negation);
  if ((denies ? /^: Not?\b/ : /^: Yes\b/).test(reply)) return undefined;
  const whole = sharedWith(claim.terms, main.wording).length === claim.terms.length;
  return {
    verdict: 'unsupported',
    grade: whole ? 'sure' : 'likely',
    reason: 'The text only raises this as a question, and the step states it as a fact.',
    words: [],
    facts: [main.fact.id],
  };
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
  if (!main || !isMyth(main) || REPORTS_FALSE.test(claim.text) || saidElsewhere(subject, isMyth))
    return undefined;
  return {
    verdict: 'unsupported',
    grade: 'likely',
    reason: 'The text gives this as an example of what is false.',
    words: [],
    facts: [main.fact.id],
  };
};
