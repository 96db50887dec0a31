// A step that computes: its sums must be right, and its numbers must come from somewhere.
import type { Corpus, ParsedFact } from '../document/corpus';
import type { Token } from '../language/token';
import type { Outcome, Premise } from './claim';
import { shortlist, wordingIn } from './evidence';
import {
  distinct,
  lacking,
  sharedWith,
  wordingOf,
  type Term,
  type Wording,
} from '../language/terms';
import { stemsOf } from '../language/words';
import { wordingOfPremise } from './links';
import { findSums, type Calculation, type Operand } from '../logic/arithmetic';
import { findComparisons } from '../logic/comparisons';
import { sameValue } from '../language/quantities/match';

/** Numbers that a word brings with it. */
const IMPLIED: [RegExp, number[]][] = [
  [/\b(?:half|halve\w*|twice|double\w*|both|pairs?|couple|average)\b/i, [2, 0.5]],
  [/\b(?:triple\w*|thrice|thirds?)\b/i, [3]],
  [/\b(?:quarter\w*|fourths?)\b/i, [4, 0.25]],
  [/\bfifths?\b/i, [5]],
  [/%|\b(?:per ?cent\w*|cents?)\b/i, [100]],
  [/\b(?:hour|minute|second)\w*/i, [60]],
  [/\b(?:days?|daily)\b/i, [24]],
  [/\bweek\w*/i, [7]],
  [/\b(?:year\w*|annual\w*)/i, [12, 52, 365]],
  [/\bdozens?\b/i, [12]],
  [/\b(?:k[gmb]|[mgt]b|kilo\w+)\b/i, [1000, 1024]],
];

/** What people say around a sum. */
const isReckoning =
  stemsOf(`total sum difference product amount result remain remainder left leave rest altogether
    together equal add subtract multiply divide plus minus times cost price value limit threshold
    maximum minimum capacity free spare net extra need average less fewer greater larger smaller
    higher lower later earlier longer shorter exceed short calculate compute answer x daily weekly
    monthly yearly annual hourly new final`);

const JOINS_CLAUSES = /^(?:because|since|which|but|although|while|and|;|not|never|no)$/;

interface Passage {
  fact: ParsedFact;
  wording: Wording;
}

export interface Working {
  /** Present when a sum is wrong or a number comes from nowhere. */
  failure?: Outcome;
  /** The facts and the earlier steps that its numbers come from. */
  passages: Passage[];
  premises: Premise[];
  /** What it says besides the sums. */
  prose: Term[];
  /** The sums, as sentences that the rest of the step may rest on. */
  results: Wording;
  kind: 'arithmetic' | 'comparison';
  /** Another clause stands beside the sums, and they do not prove it. */
  saysMore: boolean;
}

/** Undefined when the claim holds no sum or comparison of numbers. */
export function checkWorking(
  claim: Wording,
  question: string,
  earlier: readonly Premise[],
  corpus: Corpus,
): Working | undefined {
  const sums = findSums(claim.text, claim.quantities);
  const calculations = [...sums, ...findComparisons(claim.text, claim.quantities)];
  if (calculations.length === 0) return undefined;
  const isWorked = ({ quantity }: Term) =>
    quantity &&
    calculations.some(({ start, end }) => quantity.start >= start && quantity.end <= end);
  const outside = claim.tokens.filter((token) =>
    calculations.every(({ start, end }) => token.end <= start || token.start >= end),
  );
  const opensClause = ({ pos, lemma }: Token) =>
    sums.length > 0 ? JOINS_CLAUSES.test(lemma) : pos === 'VERB' || pos === 'AUX';
  const working: Working = {
    saysMore: outside.some(opensClause),
    passages: [],
    premises: [],
    prose: claim.terms.filter((term) => !isWorked(term) && !isReckoning(term.stem)),
    results: wordingOf(
      calculations.map(({ start, end }) => claim.text.slice(start, end)).join('; '),
    ),
    kind: sums.length > 0 ? 'arithmetic' : 'comparison',
  };
  const error = calculations.find((calculation) => calculation.error)?.error;
  if (error)
    return {
      ...working,
      failure: { verdict: 'contradicted', reason: error.reason, words: [error.words] },
    };

  const topic = wordingOf(
    [question, ...earlier.slice(-3).map(({ assertion }) => assertion.text), claim.text].join(' '),
  );
  const words = distinct(topic.terms.filter(({ quantity }) => !quantity));
  const closeness = ({ wording }: Passage) => sharedWith(words, wording).length;
  const passages = shortlist(topic.text, corpus)
    .map((fact) => ({ fact, wording: wordingIn(fact, corpus) }))
    .filter(
      (passage) =>
        passage.fact.mood === 'assertion' &&
        (words.every(({ stem }) => isReckoning(stem)) || closeness(passage) > 0),
    )
    .sort((a, b) => closeness(b) - closeness(a));
  const context = [topic.text, ...passages.slice(0, 5).map(({ wording }) => wording.text)].join(
    ' ',
  );

  for (const operand of calculations.flatMap(({ operands }) => operands)) {
    const gives = ({ quantities }: Wording) =>
      quantities.some((given) => sameValue(given, operand) || isShareOf(given, operand));
    const passage = passages.find(({ wording }) => gives(wording));
    const premise = earlier.findLast((step) => gives(wordingOfPremise(step)));
    if (passage) working.passages.push(passage);
    else if (isResultBefore(operand, calculations) || gives(wordingOf(question))) continue;
    else if (premise) working.premises.push(premise);
    else if (!isImplied(operand, context)) {
      const reason = `${operand.text} is not in the text, the question or an earlier step.`;
      return { ...working, failure: { verdict: 'unsupported', reason, words: [operand.text] } };
    }
  }
  return working;
}

/** 0.2 for "20%". */
const isShareOf = (given: Wording['quantities'][number], operand: Operand) =>
  given.kind === 'amount' &&
  given.measure?.family === 'share' &&
  given.value.div(100).equals(operand.value);

const isResultBefore = (operand: Operand, calculations: readonly Calculation[]) =>
  calculations.some(({ results }) =>
    results.some((result) => result.start <= operand.start && result.value.equals(operand.value)),
  );

const isImplied = ({ value }: Operand, context: string) =>
  value.equals(1) ||
  value.equals(0) ||
  IMPLIED.some(
    ([words, numbers]) => numbers.some((number) => value.equals(number)) && words.test(context),
  );

/** A right sum passes by itself only if the words around it add nothing new. */
export function proveWorking(working: Working, context: readonly Wording[]): Outcome | undefined {
  const known = [...context, ...working.passages.map(({ wording }) => wording)];
  if (working.saysMore || lacking(working.prose, known).length > 0) return undefined;
  return {
    verdict: 'derived',
    reason: `The ${working.kind} is right, and its numbers are accounted for.`,
    facts: working.passages.map(({ fact }) => fact.id),
  };
}
