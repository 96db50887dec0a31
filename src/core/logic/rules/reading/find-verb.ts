// Where a clause's subject ends. "Orders", "change" and "needs" are each a noun or a verb, so every
// word is weighed by agreement and by its neighbours, and its tag is only one vote.
import { canBe } from '../../../language/tagging/wink';
import type { Word } from '../statement';
import { coreLength } from './thing';
import {
  couldBeVerb,
  formOf,
  isAdverb,
  isCapital,
  isClosed,
  isConjunction,
  isDeterminer,
  isFiller,
  isHelper,
  isNot,
  isNumber,
  isPreposition,
  isPronoun,
  isRelative,
  looksPlural,
  low,
} from './words';

/** The weight from which a word is taken for a verb even where no verb is expected. */
export const CLEAR = 3;

const modifiesVerb = (word: Word | undefined) =>
  isNot(word) || isFiller(word) || /^(?:only|\w{3,}[^p]ly|often|sometimes)$/.test(word?.text ?? '');

/** The index at which the predicate starts. */
export function findVerb(words: readonly Word[], least = 0): number | undefined {
  let best: { at: number; weight: number } | undefined;
  let relativeVerb: number | undefined;
  let joined = false;
  for (let at = 1; at < words.length; at++) {
    const word = words[at];
    const continues =
      relativeVerb !== undefined && isConjunction(word) && opensPredicate(words, at + 1);
    if (isRelative(word) || continues) {
      at = relativeVerb = endOfVerb(words, at + 1);
      continue;
    }
    if (isHelper(word) && low(words[at - 1]) !== 'to') {
      const second = isConjunction(words[at - 1]) && low(words[at - 1]) !== ',';
      if (!best || (!second && (!joined || best.weight < CLEAR))) best = { at, weight: Infinity };
      break;
    }
    joined ||= best !== undefined && (isConjunction(word) || isPronoun(word) || isCapital(word));
    if (best && best.weight > CLEAR && isConjunction(word)) break;
    const weight = weigh(words, at, at - 1 === relativeVerb);
    if (weight > (best?.weight ?? 0)) [best, joined] = [{ at, weight }, false];
  }
  if (!best || best.weight < least) return undefined;
  let { at } = best;
  while (at > 1 && modifiesVerb(words[at - 1])) at--;
  return at;
}

function opensPredicate(words: readonly Word[], at: number): boolean {
  // After a closing comma comes the main verb: "Ada, who is new, has a mentor".
  if (
    low(words[at - 1]) === ',' &&
    words.some((w, i) => isRelative(w) && low(words[i - 1]) === ',')
  )
    return false;
  return isHelper(words[at]) || couldBeVerb(words[at]);
}

/** The last word of the verb of a relative clause that starts at `from`. */
function endOfVerb(words: readonly Word[], from: number): number {
  let at = from;
  const first = words[at];
  const ownSubject =
    low(words[at - 1]) === 'whose' || isDeterminer(first) || isPronoun(first) || isCapital(first);
  if (ownSubject) {
    const verb = words.findIndex((w, i) => i > from && (isHelper(w) || w.pos === 'VERB'));
    at = Math.max(at, verb);
  }
  while (isHelper(words[at]) || modifiesVerb(words[at])) at++;
  return at;
}

function weigh(words: readonly Word[], at: number, afterVerb: boolean): number {
  const [before, word, next] = [words[at - 1], words[at], words[at + 1]];
  const form = formOf(word);
  const opensObject = isDeterminer(next) || isPronoun(next) || isNumber(next);
  // The lexicon lacks many verbs, but a singular subject must be followed by one.
  const unknownVerb =
    form === 'present' && !isCapital(word) && !isClosed(word) && (opensObject || isSingular(words));
  if (!word || !(couldBeVerb(word) || unknownVerb) || form === 'gerund') return 0;
  if (isDeterminer(before) || isPreposition(before) || isConjunction(before)) return 0;
  if (before?.text.startsWith("'") || !agrees(words, at)) return 0;

  let weight = 1;
  if (word.pos === 'VERB') weight += 2;
  if (!canBe(word.text, 'NOUN') && form !== 'past') weight += 2;
  if (opensObject) weight += 3;
  if (form === 'base' && looksPlural(before)) weight += /^(?:all|no)$/.test(low(words[0])) ? 3 : 1;
  if (at === 1 && (before?.pos === 'PROPN' || isPronoun(before))) weight += 3;
  const afterAdjective = before?.pos === 'ADJ' && !isConjunction(words[at - 2]);
  if (afterVerb || afterAdjective || word.pos === 'ADJ') weight -= 1.5;
  if (low(next) === 'of' || (isRelative(next) && form === 'present')) weight -= 2;
  // "Orders placed on Friday ship on Monday": a participle that only describes the subject.
  if (
    form === 'past' &&
    (isPreposition(next) || isAdverb(next) || /^(?:more|less)$/.test(low(next)))
  )
    weight = Math.min(weight, isGeneralBefore(words, at) ? 0.75 : CLEAR);
  return Math.max(weight, 0.5);
}

const isSingular = ([first]: readonly Word[]) => /^(?:an?|every|each|it|he|she)$/.test(low(first));

const isGeneralBefore = (words: readonly Word[], at: number) =>
  /^(?:an?|all|every|each|any\w*|no)$/.test(low(words[0])) ||
  (!isDeterminer(words[0]) && looksPlural(words[at - 1]) && words[at - 1]?.pos !== 'PROPN');

function agrees(words: readonly Word[], at: number): boolean {
  const subject = words.slice(0, at).filter((word) => !modifiesVerb(word));
  const head = subject[coreLength(subject) - 1];
  const form = formOf(words[at]);
  if (form === 'past' || head?.variable) return true;
  const plural = looksPlural(head);
  if (form === 'present') return !plural || head?.pos === 'PROPN';
  if (/^(?:an?|every|each)$/.test(low(subject[0]))) return false;
  const several = subject.some((word) => low(word) === 'and');
  return plural || several || /^(?:cost|put|set|cut|hit|read)$/.test(low(words[at]));
}
