// All that code can establish about a claim before a model reads it.
import { isBroken, passes } from '../inspection/verdicts';
import type { Claim } from '../reasoner';
import type { Run } from '../run';
import type { ParsedFact } from '../text/corpus';
import { checkWorking, type Working } from './calculation';
import type { Assertion, Outcome, Premise } from './claim';
import {
  isEvidence,
  neighbours,
  passageOf,
  pickEvidence,
  shortlist,
  type Evidence,
} from './evidence/pick';
import { distinct, lacking, wordingOf, type Term, type Wording } from './evidence/wording';
import { findFault } from './faults';
import type { Case, Fault } from './faults/fault';
import { proveOrder } from './faults/order';
import { premisesOf, wordingOfPremise } from './links';
import { quoted, stepNames } from './phrases';
import { citationExists, citedBy } from './steps/citations';

export interface Examination {
  assertion: Assertion;
  /** The earlier steps that it cannot do without. */
  premises: Premise[];
  /** The verdict if its premises are sound, where code alone decides. */
  decided?: Outcome;
  /** Otherwise, what to ask the judge and what to weigh with its answer. */
  open?: OpenClaim;
}

export interface OpenClaim {
  claim: Claim;
  fault?: Fault;
  terms: Term[];
  /** The terms that nothing on the subject holds, and those that the evidence does not. */
  absent: Term[];
  uncovered: Term[];
}

/** A chat model gets the whole of a text this short, since it can see a paraphrase that words miss. */
const SHORT_TEXT = 40;
const CHAT_EVIDENCE = 10;

export function examine(
  run: Run,
  assertion: Assertion,
  earlier: readonly Premise[],
  question = '',
): Examination {
  const { corpus } = run;
  const decide = (decided: Outcome, premises: Premise[] = []) => ({ assertion, premises, decided });
  const { citations = [] } = assertion;
  const unknown = citations.find((citation) => !citationExists(corpus, citation));
  if (unknown) {
    return decide({
      verdict: 'unsupported',
      reason: `It cites ${unknown.label}, and there is no such source.`,
      words: [unknown.label],
    });
  }
  const chat = run.reasoner.kind === 'prompted';
  if (!chat && !assertion.english) return decide(notEnglish('this is'));

  const claim = wordingOf(assertion.text);
  const everywhere = shortlist(claim, corpus, assertion.among);
  const isCited = citations.length > 0 ? citedBy(corpus, citations) : () => true;
  const given = (assertion.facts ?? [])
    .flatMap((id) => corpus.factById.get(id) ?? [])
    .filter(isEvidence);
  const evidence = pickEvidence(
    claim,
    everywhere.filter(({ fact }) => isCited(fact)),
    corpus,
    given.map((fact) => passageOf(fact, corpus)),
  );
  evidence.related = evidence.related.filter(({ fact }) => isCited(fact));
  const terms = distinct(claim.terms);
  const unread =
    evidence.picked.length > 0
      ? evidence.picked.map(({ fact }) => fact)
      : corpus.facts.filter(({ kind }) => kind !== 'other');
  const foreign =
    unread.filter(({ english, kind }) => !english && kind !== 'other').length > unread.length / 2;
  if (!chat && foreign) return decide(notEnglish('the evidence is'));

  const [main] = evidence.picked;
  const direct =
    main?.fact.kind === 'fact' && terms.length > 0 && lacking(terms, [main.wording]).length === 0;
  const working =
    direct && !claim.text.includes('=')
      ? undefined
      : checkWorking(claim, question, earlier, corpus);
  if (working?.failure) return decide(working.failure);
  const premises =
    working?.premises ?? (direct && !assertion.steps ? [] : premisesOf(assertion, earlier));
  const givens = givensOf(question);
  const wordings = [
    ...premises.map(wordingOfPremise),
    ...givens.map(wordingOf),
    ...(working ? [working.results] : []),
  ];
  const subject: Case = { claim, ...evidence, premises: wordings, corpus };
  const fault = assertion.english && !foreign ? findFault(subject) : undefined;

  const proof = working
    ? proveWorking(working, subject, fault, question)
    : fault
      ? undefined
      : proveOrder(subject);
  if (proof) return decide(proof, premises);
  const uncovered = lacking(terms, [...evidence.picked.map(({ wording }) => wording), ...wordings]);
  const absent = lacking(
    uncovered,
    evidence.related.map(({ wording }) => wording),
  );
  const elsewhere = citations.length > 0 && pickEvidence(claim, everywhere, corpus).picked;
  if (
    elsewhere &&
    uncovered.length >= terms.length / 3 &&
    lacking(
      uncovered,
      elsewhere.map(({ wording }) => wording),
    ).length <=
      uncovered.length / 3 &&
    uncovered.length > 0
  ) {
    const labels = citations.map(({ label }) => label);
    const reason = `It cites ${quoted(labels, 'and')}, but this comes from elsewhere in the sources.`;
    return decide({
      verdict: 'unsupported',
      reason,
      words: labels,
      facts: elsewhere.map(({ fact }) => fact.id),
    });
  }
  if (assertion.extracted && !fault && absent.length === 0) {
    const facts = evidence.picked.map(({ fact }) => fact.id);
    return decide({ verdict: 'stated', reason: "It keeps to its facts' own words.", facts });
  }
  if (assertion.extracted)
    return decide({
      verdict: 'unverified',
      reason: fault?.reason ?? 'Its words could not all be traced to its facts.',
    });
  if (fault?.grade === 'sure') return decide(fault, premises);

  const facts = chat
    ? widen(evidence, run).filter(isCited)
    : evidence.picked.map(({ fact }) => fact);
  if (facts.length === 0 && wordings.length === 0) {
    if (foreign || !assertion.english)
      return decide({
        verdict: 'unverified',
        reason: 'It shares no word with the text, so no evidence could be picked.',
      });
    return decide({ verdict: 'unsupported', reason: 'The text says nothing about this.' });
  }
  const asked: Claim = {
    text: assertion.text,
    evidence: facts.toSorted((a, b) => a.index - b.index),
    premises: wordings.map(({ text }) => text),
  };
  return { assertion, premises, open: { claim: asked, fault, terms, absent, uncovered } };
}

const notEnglish = (what: string): Outcome => ({
  verdict: 'unverified',
  reason: `The built-in reader reads only English, and ${what} not: use a chat model.`,
});

/** What a question lays down before it asks: "Ada has 3 pens. How many …?" */
const givensOf = (question: string) =>
  question
    .split(/(?<=[.?!])\s+/)
    .slice(0, -1)
    .filter((sentence) => /\p{Ll}{2}\.$|\d\.$/u.test(sentence));

function widen({ picked, related }: Evidence, { corpus }: Run): ParsedFact[] {
  if (corpus.facts.length <= SHORT_TEXT) return corpus.facts.filter(isEvidence);
  const own = picked.map(({ fact }) => fact);
  const beside = own.flatMap((fact) => neighbours(fact, corpus, 1, 1));
  return [...new Set([...own, ...beside, ...related.map(({ fact }) => fact)])].slice(
    0,
    Math.max(own.length, CHAT_EVIDENCE),
  );
}

/** A right sum passes by itself only if the words around it add nothing new. */
function proveWorking(
  working: Working,
  subject: Case,
  fault: Fault | undefined,
  question: string,
): Outcome | undefined {
  const known: Wording[] = [...subject.related, ...working.passages].map(({ wording }) => wording);
  const news = lacking(working.prose, [...known, ...subject.premises, wordingOf(question)]);
  const denies =
    working.kind === 'arithmetic' && subject.claim.terms.some(({ negation }) => negation);
  if (news.length > 0 || denies || (fault && fault.grade !== 'possible')) return undefined;
  return {
    verdict: 'derived',
    reason: `The ${working.kind} is right, and its numbers are accounted for.`,
    facts: working.passages.map(({ fact }) => fact.id),
  };
}

/** The verdict on a claim whose premises are not all sound. Undefined if they are, or may yet be. */
export function fallOf({ premises }: Examination): Outcome | undefined {
  const broken = premises.filter(({ outcome }) => isBroken(outcome?.verdict));
  if (broken.length > 0) {
    const fallsWith = broken.flatMap(({ step, outcome }) => outcome?.fallsWith ?? [step]);
    const several = new Set(broken.map(({ step }) => step)).size > 1;
    return {
      verdict: 'unsupported',
      reason: `It rests on ${stepNames(broken)}, which ${several ? 'are' : 'is'} broken.`,
      fallsWith,
    };
  }
  const open = premises.filter(({ outcome }) => outcome && !passes(outcome.verdict));
  if (open.length === 0) return undefined;
  return {
    verdict: 'unverified',
    reason: `It rests on ${stepNames(open)}, which could not be verified.`,
  };
}
