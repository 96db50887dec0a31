// Words before or after a relation without which it would say more than its sentence does.
import { isCapitalised } from '../../../language/grammar/word-classes';
import { causeAt } from './cause-phrases';
import { DENIES, MODALS, RELATIVES } from './lexicon';
import type { NounList } from './nouns';
import type { Sentence } from './sentence';
import type { Subject } from './statement';
import { skipAdverbs, verbAt, type Verb } from './verb';

const CLOSES = /^(?:[,;:.—–]|--?|and|but|so|because|although|though|whereas|while)?$/;
const ENDS = /^[.;]?$/;
const LIMITS = /^(?:or|only|except|until|other than)$/;
const CONNECTIVE = /^(?:for (?:example|instance)|in (?:addition|fact|short|turn)|of course|as a)\b/;

export interface Claim {
  /** The words from the verb up to the object. */
  label: string;
  /** Firmly said of one occasion or one named thing, so that a part of it is true as well. */
  particular: boolean;
  /** The object says what the subject is. */
  isKind: boolean;
}

/** A flag or a number is a name too, but what it is depends on where it is used. */
function isProperName(sentence: Sentence, at: number): boolean {
  return sentence.isNamed(at) && sentence.tokens(at).some(isCapitalised);
}

export function isParticular(
  sentence: Sentence,
  subject: Subject,
  verb: Pick<Verb, 'copula' | 'inPast'>,
  label: string,
): boolean {
  const happened = verb.inPast || /^(?:was|were)\b|\b(?:has|have) (?:been|\w+ed)\b/.test(label);
  return happened || (verb.copula && isProperName(sentence, subject.at));
}

/** Whether the claim holds only together with the words after its object. */
export function isCutShort(
  sentence: Sentence,
  { items: [first = 0], next }: NounList,
  { label, particular, isKind }: Claim,
): boolean {
  const word = sentence.word(next);
  const noun = sentence.word(first);
  if (LIMITS.test(sentence.word(word === ',' ? next + 1 : next)) && !isKind) return true;
  // Part of a definition defines something else.
  if (/^(?:shall )?means?\b/.test(label)) return !ENDS.test(word);
  if (word === 'to' && /\bfrom$/.test(label) && !sentence.isNamed(first)) return true;
  const saysWhen = sentence.units[next - 1]?.date === true || sentence.units[next + 1]?.date;
  if (saysWhen || CLOSES.test(sentence.word(skipAdverbs(sentence, next)))) return false;
  if (causeAt(sentence, next)) return false;

  // A name needs nothing to pick it out, but "sets Mode [to fast]" is unfinished.
  if (sentence.isNamed(next - 1))
    return (
      !particular &&
      (/^(?:to|into|of|that|where|by)$/.test(word) || MODALS.has(label.split(' ', 1).join()))
    );
  if (/^(?:all|any|every|each|the same) /.test(noun) || DENIES.test(`${label} ${noun}`))
    return true;
  if (/\bone of$/.test(label) || (!isKind && /^(?:called|named)$/.test(word))) return true;
  // "A novel by Ana" is a novel, but "the third novel by Ana" is not the third novel.
  return isKind
    ? [noun, sentence.word(next - 1)].some((words) => words.startsWith('the '))
    : !particular;
}

/** States an object together with the clause that narrows it, where that ends the sentence. */
export function stateInFull(
  sentence: Sentence,
  subject: Subject,
  { items: [first = 0], next }: NounList,
  { label, isKind }: Claim,
): void {
  const to = sentence.clauseEnd(next);
  const word = sentence.word(next);
  const narrows =
    word !== 'using' &&
    (RELATIVES.has(word) || sentence.isVerb(next) || /^(?:before|after|until)$/.test(word));
  // Two that "are the boats that sank" are not each so.
  if (isKind && subject.ends.length > 1) return;
  if (!narrows || !ENDS.test(sentence.word(to)) || !sentence.nounEnd(first)) return;
  const end = sentence.phraseEnd(first, to);
  const article = isKind ? (/^(?:an?|the)(?= )/.exec(sentence.word(first)) ?? []) : [];
  if (end) sentence.state(subject.ends, [label, ...article], [end]);
}

/** "In strict mode, tabs are errors" is not about tabs everywhere. "In May, it sank" happened. */
export function opensWithScope(sentence: Sentence, subject: number): boolean {
  const phrase = sentence.isTagged(0, 'ADP', 'SCONJ') || verbAt(sentence, 0)?.form === 'infinitive';
  if (subject === 0 || !phrase || causeAt(sentence, 0) || sentence.units[1]?.date) return false;
  if (CONNECTIVE.test(sentence.text(0, subject).toLowerCase())) return false;
  if (/^(?:although|though|while|since|like|unlike|despite)$/.test(sentence.word(0))) return false;
  const main = sentence.units.findIndex(({ group }, at) => at > subject && group?.finite);
  const verb = verbAt(sentence, main);
  return !verb?.inPast && !(verb?.copula && isProperName(sentence, subject));
}
