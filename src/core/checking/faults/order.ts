// "A before B" and "A because B": the reader sees both events and misses which comes first.
import type { ParsedFact } from '../../document/corpus';
import { lower, TIME_NOUNS } from '../../language/grammar/word-classes';
import { fold } from '../../language/words';
import type { Outcome } from '../claim';
import { wordingsOf } from '../evidence/pick';
import {
  distinct,
  lacking,
  sharedWith,
  weightOf,
  wordingOf,
  type Term,
  type Wording,
} from '../evidence/terms';
import type { Case, Check } from './fault';

interface Sequence {
  link: 'time' | 'cause';
  word: string;
  first: Term[];
  second: Term[];
  /** The stem that follows the word, unless both events have it. */
  next?: string;
  /** The word and the event that it opens, as written. */
  phrase: string;
}

/** Whether the clause that the word opens is the earlier one. */
const OPENS_EARLIER = new Map([
  ['after', true],
  ['following', true],
  ['because', true],
  ['due', true],
  ['before', false],
  ['prior', false],
]);
const CLAIMS_CAUSE = /\b(?:because|due to|caused|led to|resulted in)\b/i;
const GIVES_CAUSE =
  /\b(?:because|due to|caus\w+|le[ad]+s? to|leading to|result\w*|so|since|as|reasons?|why|thanks to|therefore|thus|hence|owing|if|when|after|for|by|ma[dk]e)\b/i;

/** In a longer sentence, "after" more often sets the scene than makes the point. */
const MOST_TERMS = 10;

function sequenceOf({ text, tokens, terms }: Wording): Sequence | undefined {
  const pivot = tokens.findIndex(
    (token, at) =>
      OPENS_EARLIER.has(lower(token)) &&
      lower(tokens[at - 1]) !== 'the' &&
      !(lower(tokens[at - 2]) === 'the' && TIME_NOUNS.has(lower(tokens[at - 1]))),
  );
  const word = lower(tokens[pivot]);
  if (pivot < 0) return undefined;
  const fronted = !terms.some(({ at }) => at < pivot);
  const end = fronted
    ? tokens.findIndex((token, at) => at > pivot && token.text === ',')
    : tokens.length;
  const events = terms.filter(
    ({ at, word: own }) => at !== pivot && !/^(?:happen|occur)/.test(own),
  );
  const opened = distinct(events.filter(({ at }) => at > pivot && at < end));
  const main = distinct(events.filter(({ at }) => at < pivot || at >= end));
  if (opened.length === 0 || main.length === 0) return undefined;
  const [first, second] = OPENS_EARLIER.get(word) ? [opened, main] : [main, opened];
  return {
    link: word === 'because' || word === 'due' ? 'cause' : 'time',
    word,
    first,
    second,
    phrase: fold(text.slice(tokens[pivot]?.start, tokens[end - 1]?.end)),
    next: only(opened.slice(0, 1), main)[0]?.stem,
  };
}

const only = (terms: readonly Term[], others: readonly Term[]) =>
  terms.filter(({ stem }) => !others.some((other) => other.stem === stem));
const overlap = (terms: readonly Term[], others: readonly Term[]) =>
  terms.length - only(terms, others).length;

/** Positive if the evidence tells it in the claim's order, negative if in the other. */
function agreement(claimed: Sequence, wording: Wording): number {
  // A sentence may hold several such words, so the one before the same term is looked for first.
  const echoes = wording.tokens.some(
    (token, at) =>
      lower(token) === claimed.word &&
      wording.terms.find((term) => term.at > at)?.stem === claimed.next,
  );
  if (echoes && claimed.next !== undefined) return 1;
  if (fold(wording.text).includes(claimed.phrase)) return 1;
  const given = sequenceOf(wording);
  if (given?.link !== claimed.link) return 0;
  const [first, second] = [
    only(claimed.first, claimed.second),
    only(claimed.second, claimed.first),
  ];
  const same = overlap(first, given.first) + overlap(second, given.second);
  const crossed = overlap(first, given.second) + overlap(second, given.first);
  return Math.max(same, crossed) < 2 ? 0 : same - crossed;
}

/** The facts that tell of an event best. Several may, and then all must agree. */
function tellersOf(event: readonly Term[], { related }: Case): ParsedFact[] {
  const weights = related.map(({ wording }) => weightOf(sharedWith(event, wording)));
  const best = Math.max(0, ...weights);
  return best < weightOf(event) / 2
    ? []
    : related.filter((_, at) => weights[at] === best).map(({ fact }) => fact);
}

/** The two events' facts, if the times that they carry all point one way. */
function timed({ first, second }: Sequence, subject: Case) {
  const [ones = [], others = []] = [first, second].map((event) =>
    tellersOf(event, subject).filter(({ time }) => time),
  );
  const signs = new Set(
    ones.flatMap((one) =>
      others.map((other) =>
        one.time && other.time?.scale === one.time.scale
          ? Math.sign(other.time.order - one.time.order)
          : 0,
      ),
    ),
  );
  const [[one], [other], [sign]] = [ones, others, signs];
  return one && other && sign && signs.size === 1 ? { one, other, inOrder: sign > 0 } : undefined;
}

const timesOf = (one: ParsedFact, other: ParsedFact) =>
  `${one.time?.label} and ${other.time?.label}`;

/** That two things happened does not make one the cause of the other. */
export const checkCause: Check = ({ claim, picked, premises }) => {
  const [word] = CLAIMS_CAUSE.exec(claim.text) ?? [];
  if (word === undefined || picked.length < 2) return undefined;
  const linked = picked.some(({ fact }) => fact.kind === 'rule' || fact.parent !== undefined);
  if (linked || [...wordingsOf(picked), ...premises].some(({ text }) => GIVES_CAUSE.test(text)))
    return undefined;
  return {
    verdict: 'unsupported',
    grade: claim.terms.length > MOST_TERMS ? 'possible' : 'likely',
    reason: 'The text does not give the one as the cause of the other.',
    words: [word],
  };
};

export const checkOrder: Check = (subject) => {
  const claimed = sequenceOf(subject.claim);
  if (!claimed) return undefined;
  const words = [claimed.word];
  const told = subject.picked.map(({ fact }) => ({
    fact,
    sign: agreement(claimed, wordingOf(fact.resolvedText)),
  }));
  if (
    told.some(({ sign }) => sign > 0) ||
    subject.premises.some((premise) => agreement(claimed, premise) > 0)
  )
    return undefined;
  const reversed = told.find(({ sign }) => sign < 0);
  if (reversed) {
    const reason =
      claimed.link === 'time'
        ? 'The text gives these in the other order.'
        : 'The text has cause and effect the other way round.';
    return {
      verdict: 'contradicted',
      grade: reversed.sign < -1 ? 'sure' : 'likely',
      reason,
      words,
      facts: [reversed.fact.id],
    };
  }
  if (claimed.link === 'cause') return undefined;

  const times = timed(claimed, subject);
  if (times) {
    const reason = `The text gives these in the other order: ${timesOf(times.other, times.one)}.`;
    return times.inOrder
      ? undefined
      : {
          verdict: 'contradicted',
          grade: 'sure',
          reason,
          words,
          facts: [times.one.id, times.other.id],
        };
  }
  const [ones, others] = [tellersOf(claimed.first, subject), tellersOf(claimed.second, subject)];
  // With no times, the order of telling is all that there is to go on.
  const forwards =
    ones.length > 0 &&
    others.length > 0 &&
    ones.every((one) => others.every((other) => one.index <= other.index));
  if (forwards || subject.claim.terms.length > MOST_TERMS) return undefined;
  return {
    verdict: 'unsupported',
    grade: 'possible',
    reason: 'The text does not give these in this order.',
    words,
  };
};

/** "A before B" is proven when one fact holds all of each, and their times agree. */
export function proveOrder(subject: Case): Outcome | undefined {
  const claimed = sequenceOf(subject.claim);
  const plain = ({ terms }: Wording) =>
    terms.every(({ negation, hedge, condition }) => !(negation ?? hedge ?? condition));
  const times =
    claimed?.link === 'time' && plain(subject.claim) ? timed(claimed, subject) : undefined;
  // "Ten minutes before" says more than the order.
  if (!claimed || !times?.inOrder || subject.claim.quantities.some(({ kind }) => kind === 'amount'))
    return undefined;
  const tells = (fact: ParsedFact, event: Term[]) => {
    const wording = wordingOf(fact.resolvedText);
    return fact.mood === 'assertion' && plain(wording) && lacking(event, [wording]).length === 0;
  };
  if (!tells(times.one, claimed.first) || !tells(times.other, claimed.second)) return undefined;
  return {
    verdict: 'derived',
    reason: `The text's times give this order: ${timesOf(times.one, times.other)}.`,
    facts: [times.one.id, times.other.id],
  };
}
