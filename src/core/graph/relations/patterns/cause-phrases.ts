// Causes given inside one sentence: "due to …", "because …", "…, resulting in …".
import { CAUSE_MARKERS } from './lexicon';
import { opensClause } from './nouns';
import type { Sentence } from './sentence';
import type { End, Subject } from './statement';

export interface CausePhrase {
  /** The words that link the two ends. */
  words: string[];
  /** Where the far end starts. */
  next: number;
  /** Which end is the cause. */
  end?: 'from' | 'to';
}

const LONGEST_OWN_LABEL = 4;
const LONGEST_MARKER = 4;
const RESULT = /^(?:which )?(?:result(?:ing|ed) in|le(?:ading|d) to|caus(?:ing|ed))$/;

export function causeAt(sentence: Sentence, from: number): CausePhrase | undefined {
  const comma = sentence.word(from) === ',';
  const at = comma ? from + 1 : from;
  if (comma && sentence.word(at) === 'so' && opensClause(sentence, at + 1)) {
    return { words: ['and so'], next: at + 1, end: 'from' };
  }
  if (!/^(?:due|because|owing|as|thanks|which|result|lead|caus)/.test(sentence.word(at)))
    return undefined;
  for (let next = at + LONGEST_MARKER; next > at; next--) {
    const text = sentence.text(at, next).toLowerCase();
    if (!sentence.isNoun(next)) continue;
    if (CAUSE_MARKERS.includes(text) || text === 'because')
      return { words: [text], next, end: 'to' };
    if (comma && RESULT.test(text)) {
      return { words: [text.includes('caus') ? 'caused' : 'led to'], next, end: 'from' };
    }
  }
  return undefined;
}

/** A lone noun is its entity. With more words, or as a clause, it is an event of its own. */
export function eventEnd(sentence: Sentence, from: number, clause = false): End | undefined {
  const to = sentence.clauseEnd(from);
  if (to === from + 1) return sentence.nounEnd(from);
  return sentence.phraseEnd(from, to, clause);
}

/** Links the clause so far, which ends at `at`, to its cause or result. Returns where it stopped. */
export function readCause(
  sentence: Sentence,
  subject: Subject,
  label: string[],
  at: number,
  cause: CausePhrase,
): number {
  const isClause = cause.words[0] === 'because' || cause.words[0] === 'and so';
  const far = eventEnd(sentence, cause.next, isClause);
  const stop = isClause ? cause.next - 1 : sentence.clauseEnd(cause.next);
  if (!far) return stop;

  const words = label.join(' ');
  const unknown =
    subject.ends.length === 0 && /^(?:i|it|he|she|they|this|that)$/.test(sentence.word(subject.at));
  const whole = unknown ? undefined : sentence.phraseEnd(subject.at, at, true);
  const subjectFits = subject.ends.length > 0 && words.split(' ').length <= LONGEST_OWN_LABEL;
  if (cause.words.length === 0) {
    sentence.state(subject.ends, [words], [far], cause.end);
  } else if (cause.end === 'to' && subjectFits) {
    sentence.state(subject.ends, [words, ...cause.words], [far], 'to');
  } else if (whole && !subject.depth && !/\b(?:not|n't|only|partly)$/.test(words)) {
    sentence.state([whole], cause.words, [far], cause.end);
  }
  return stop;
}
