// All that code can establish about a claim before a model reads it.
import { passes } from '../record/verdicts';
import type { Claim } from '../ports/judge';
import type { Run } from '../run';
import { byRules } from './by-rules';
import { checkWorking, proveWorking } from './calculation';
import type { Assertion, Outcome, Premise } from './claim';
import { wordingsOf } from './evidence/pick';
import { respelled } from './evidence/respell';
import { distinct, lacking, wordingOf, type Term } from './evidence/terms';
import { findFault } from './faults';
import type { Case, Fault } from './faults/fault';
import { proveOrder } from './faults/order';
import { gather } from './gather';
import { isForeign } from './language';
import { premisesOf, wordingOfPremise } from './links';

/** What to ask the judge, and what to weigh with its answer. */
export interface OpenClaim {
  claim: Claim;
  fault?: Fault;
  terms: Term[];
  /** The terms that the evidence and the premises lack. */
  uncovered: Term[];
  /** Of those, the ones that the rest of the text on the subject lacks too. */
  absent: Term[];
}

export type Examination = {
  assertion: Assertion;
  /** The earlier steps that it cannot do without. `decided` holds only if they are sound. */
  premises: Premise[];
} & ({ decided: Outcome; open?: never } | { open: OpenClaim; decided?: never });

const unverified = (reason: string): Outcome => ({ verdict: 'unverified', reason });
const notEnglish = (what: string) =>
  unverified(`The built-in reader reads only English, and ${what} is not: use a chat model.`);

export function examine(
  run: Run,
  assertion: Assertion,
  earlier: readonly Premise[],
  question = '',
): Examination {
  const { corpus } = run;
  const chat = run.judge.kind === 'prompted';
  const decide = (decided: Outcome, premises: Premise[] = []) => ({ assertion, premises, decided });
  if (!chat && !assertion.english) return decide(notEnglish('this'));
  const claim = wordingOf(assertion.text);
  const evidence = gather(assertion, claim, corpus);
  const { picked, related, foreign } = evidence;
  if (!chat && foreign) return decide(notEnglish('the text'));
  if (evidence.miscited) return decide(evidence.miscited);

  const terms = distinct(claim.terms);
  const [main] = picked;
  // What one fact says in full needs no earlier step, whatever the "therefore" before it.
  const direct =
    main?.fact.kind === 'fact' && terms.length > 0 && lacking(terms, [main.wording]).length === 0;
  const working =
    direct && !claim.text.includes('=')
      ? undefined
      : checkWorking(claim, question, earlier, corpus);
  if (working?.failure) return decide(working.failure);
  const premises =
    working?.premises ??
    (direct && !assertion.steps ? [] : premisesOf(assertion, earlier, wordingsOf(related)));
  const granted = [
    ...premises.map(wordingOfPremise),
    ...givensOf(question).map(wordingOf),
    ...(working ? [working.results] : []),
  ];

  const readable = assertion.english && !foreign;
  const subject: Case = { claim, picked, related, premises: granted, corpus };
  const inferred = readable && !direct && !working && !assertion.extracted;
  const ruling = inferred ? byRules(run, assertion, subject, earlier) : {};
  if (ruling.outcome) {
    // A proof from the text's rules stands, whatever became of the steps before it.
    const sound = premises.filter(({ outcome }) => passes(outcome?.verdict));
    return decide(ruling.outcome, passes(ruling.outcome.verdict) ? sound : premises);
  }
  const fault = readable ? findFault(subject, ruling.fault) : undefined;
  const uncovered = lacking(terms, [...wordingsOf(picked), ...granted]);
  // An answer may name its topic in the question's words, but the question is no evidence for it.
  const topic = assertion.answer === undefined ? [wordingOf(question)] : [];
  const absent = lacking(uncovered, [...wordingsOf(related), ...topic]);
  const facts = chat ? evidence.forChat() : picked.map(({ fact }) => fact);

  if (assertion.extracted) return decide(traceExtract(fault, absent));
  if (fault?.grade === 'sure') return decide(fault, premises);
  const strange = chat ? undefined : absent.find(isForeign);
  if (strange) return decide(notEnglish(`"${strange.word}"`));
  const proof = working ? proveWorking(working, subject, question) : proveOrder(subject);
  if (proof && fault?.grade !== 'likely') return decide(proof, premises);
  if (facts.length === 0 && granted.length === 0) return decide(withoutEvidence(terms, readable));
  const asked = {
    text: chat ? claim.text : respelled(claim, wordingsOf(picked)),
    evidence: facts.toSorted((a, b) => a.index - b.index),
    premises: granted.map(({ text }) => text),
  };
  return { assertion, premises, open: { claim: asked, fault, terms, uncovered, absent } };
}

function traceExtract(fault: Fault | undefined, absent: readonly Term[]): Outcome {
  if (fault) return unverified(fault.reason);
  if (absent.length > 0) return unverified('Its words could not all be traced to its facts.');
  return { verdict: 'stated', reason: "It keeps to its facts' own words." };
}

function withoutEvidence(terms: readonly Term[], readable: boolean): Outcome {
  if (terms.length === 0) return unverified('It is too vague to look for in the text.');
  if (!readable) return unverified('It shares no word with the text, so no evidence was found.');
  return { verdict: 'unsupported', reason: 'The text says nothing about this.' };
}

/** What a question lays down before it asks: "Ada has 3 pens. How many …?" */
const givensOf = (question: string) =>
  question
    .split(/(?<=[.?!])\s+/)
    .slice(0, -1)
    .filter((sentence) => /(?:\p{Ll}{3}|\d)\.$/u.test(sentence));
