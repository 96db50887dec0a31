// A judge's answer and code's findings, weighed into a verdict.
import type { Judgement } from '../ports/judge';
import type { Outcome } from './claim';
import { weightOf, type Term } from './evidence/terms';
import type { Examination, OpenClaim } from './examine';
import { quoted, stepNames } from './phrases';
import { featuresOf, FITTED, supportOf, type Scale } from './support';

type Reading = Exclude<Judgement, { outcome: 'failed' }>;

export function conclude(
  exam: Examination,
  open: OpenClaim,
  judgement: Judgement,
  chat: boolean,
  scale = FITTED,
): Outcome {
  if (judgement.outcome === 'failed') return { verdict: 'unverified', reason: judgement.reason };
  const { confidence } = judgement;
  const offered = new Set(open.claim.evidence.map(({ id }) => id));
  const reading = { ...judgement, facts: judgement.facts.filter((id) => offered.has(id)) };
  const outcome = chat ? weighChat(exam, open, reading) : weighReader(exam, open, reading, scale);
  return { ...outcome, facts: outcome.facts ?? reading.facts, confidence };
}

function weighChat(exam: Examination, open: OpenClaim, reading: Reading): Outcome {
  const fault = open.fault?.grade === 'likely' ? open.fault : undefined;
  if (reading.outcome !== 'supported') {
    const reason =
      reading.reason ??
      fault?.reason ??
      (reading.outcome === 'contradicted' ? 'The text says otherwise.' : lackOf(open).reason);
    return { verdict: reading.outcome, reason, words: (open.fault ?? lackOf(open)).words };
  }
  if (fault) return { ...fault, verdict: 'unverified' };
  if (reading.facts.length === 0 && !open.claim.premises?.length) {
    return {
      verdict: 'unverified',
      reason: 'The model accepted it but quoted nothing from the text.',
    };
  }
  return passed(exam, open, reading);
}

/** A claim whose terms weigh no more than this is short, and the reader is at its best on those. */
const SHORT = 8;
/** The least probability that a pass needs from the reader, however well the words match. */
const NEEDED = { any: 0.4, short: 0.5, pieced: 0.75, ownAnswer: 0.8, ownAnswerWithNewNoun: 0.95 };
/** Below these probabilities a claim is broken, whatever its score. */
const REJECTED = { any: 0.05, short: 0.2, conclusion: 0.3 };

/** Names are no evidence for what is said of them, and a sound clause none for the one beside it. */
function hasClauseApart(terms: readonly Term[], absent: readonly Term[]): boolean {
  const said = terms.filter(({ kind }) => kind !== 'name');
  const borne = new Set(said.filter((term) => !absent.includes(term)).map(({ clause }) => clause));
  const apart = said.filter(({ clause }) => !borne.has(clause));
  // One new word may be a paraphrase.
  return apart.length > 1 && (borne.size === 0 || apart.some(({ kind }) => kind === 'verb'));
}

function neededFor({ assertion }: Examination, { terms, absent, claim }: OpenClaim): number {
  // The reader gave the answer that it is now asked about, so its word counts for less.
  if (assertion.answer !== undefined) {
    if (weightOf(absent) > weightOf(terms) / 3) return Infinity;
    return absent.some(({ kind }) => kind === 'noun')
      ? NEEDED.ownAnswerWithNewNoun
      : NEEDED.ownAnswer;
  }
  if (hasClauseApart(terms, absent)) return Infinity;
  if (weightOf(terms) > SHORT) return NEEDED.any;
  return claim.evidence.length > 2 ? NEEDED.pieced : NEEDED.short;
}

function weighReader(exam: Examination, open: OpenClaim, reading: Reading, scale: Scale): Outcome {
  const confidence = reading.confidence ?? Number(reading.outcome === 'supported');
  const support = supportOf(featuresOf(open, confidence), scale.weights);
  const { fault, terms, absent } = open;
  const concludes = exam.premises.length > 0;
  const least = concludes
    ? REJECTED.conclusion
    : weightOf(terms) <= SHORT && absent.length <= 1
      ? REJECTED.short
      : REJECTED.any;
  const rejected = support < scale.breaks || confidence < least;
  const accepted = support >= scale.passes && confidence >= neededFor(exam, open);

  if (fault?.grade === 'likely' && (concludes || !accepted || confidence < 0.5)) return fault;
  if (rejected)
    return fault && absent.length < 2 ? fault : { verdict: 'unsupported', ...lackOf(open) };
  if (fault) return { ...fault, verdict: 'unverified' };
  if (exam.assertion.caution) return { verdict: 'unverified', reason: exam.assertion.caution };
  if (accepted) return passed(exam, open, reading);
  const words = absent.map(({ word }) => word);
  const reason =
    words.length > 0
      ? `The text comes close, but does not mention ${quoted(words)}.`
      : 'The text has these words, but the reader is not sure that it says this.';
  return { verdict: 'unverified', reason, words };
}

function lackOf({ absent, claim }: OpenClaim): Pick<Outcome, 'reason' | 'words'> {
  const words = absent.map(({ word }) => word);
  if (words.length > 0)
    return { reason: `The text on this does not mention ${quoted(words)}.`, words };
  return {
    reason: claim.premises?.length
      ? 'It does not follow from the text and the steps before it.'
      : 'The text has these words, but does not say this.',
  };
}

function passed(
  { premises, assertion }: Examination,
  { claim }: OpenClaim,
  { facts }: Reading,
): Outcome {
  if (premises.length > 0)
    return { verdict: 'derived', reason: `It follows from ${stepNames(premises)}.` };
  const joined = facts.length > 1 && (assertion.infers === true || assertion.answer !== undefined);
  if (facts.length === 0) return { verdict: 'derived', reason: 'It follows from the question.' };
  return joined || claim.premises?.length
    ? { verdict: 'derived', reason: 'It follows from the cited facts.' }
    : { verdict: 'stated', reason: 'The text says this.' };
}
