// Noun phrases.
import type { Thing, Word } from '../statement';
import {
  couldBeVerb,
  formOf,
  isCapital,
  isDeterminer,
  isIndefinite,
  isNumber,
  isPreposition,
  isRelative,
  looksPlural,
  low,
  stemsOf,
  textOf,
} from './words';

/** How many words come before what trails the noun: "late orders" in "late orders over 5 kg". */
export function coreLength(words: readonly Word[]): number {
  const end = words.findIndex((word, at) => {
    const [before, next] = [words[at - 1], words[at + 1]];
    if (!before || isDeterminer(word)) return false;
    if (isPreposition(word) || isRelative(word) || isIndefinite(before)) return true;
    if (low(before) === 'those') return true;
    if (isDeterminer(before) || low(before) === ',' || isCapital(word)) return false;
    if (low(next) === 'than' || low(word) === 'worth') return true;
    const participle = couldBeVerb(word) && /past|gerund/.test(formOf(word));
    const leadsOn = isPreposition(next) || isDeterminer(next) || isNumber(next);
    if (participle && (leadsOn || low(words[at + 2]) === 'than')) return true;
    const trails = participle || /^(?:ADJ|ADV|PART)$/.test(word.pos);
    return trails && !word.text.startsWith("'") && looksPlural(before) && before.pos !== 'PROPN';
  });
  return end < 0 ? words.length : end;
}

export function thingOf(words: readonly Word[]): Thing {
  const text = textOf(words);
  const [first] = words;
  if (words.length === 1 && first?.variable) {
    const { variable } = first;
    return { key: `?${variable}`, text, words: [], name: [], particular: true, variable };
  }
  const core = words.slice(0, coreLength(words));
  const mark = core.findLastIndex((word) => word.text.startsWith("'"));
  const own = core.slice(mark + 1).filter((word, at) => at > 0 || !isDeterminer(word));
  const isLabel = (word: Word) => /\d/.test(word.text);
  // Only a word that opens the sentence before a label owes its capital to its place: "Build 7".
  const isName = (word: Word, at: number) =>
    isCapital(word) && !(at === 0 && word === first && own.length > 1 && opensLabel(own));
  const stems = words.flatMap((word) => (word.variable ? [] : stemsOf(word)));
  const name = own.filter(isName).flatMap(stemsOf);
  return {
    key: stems.join(' '),
    text,
    words: stems,
    noun: own
      .filter((word, at) => !isName(word, at) && !isLabel(word))
      .flatMap(stemsOf)
      .at(-1),
    name,
    particular:
      !/^(?:an?|any|every|each|all|no|some)$/.test(low(first)) &&
      (isDeterminer(first) || mark > 0 || name.length > 0 || own.some(isLabel)),
    own: own.flatMap(stemsOf),
    owner: mark > 0 ? thingOf(core.slice(0, mark)) : trailingOwner(words.slice(core.length)),
  };
}

const trailingOwner = ([preposition, ...rest]: readonly Word[]) =>
  /^(?:of|for|on|in)$/.test(low(preposition)) && rest.length > 0 ? thingOf(rest) : undefined;

const opensLabel = ([first, ...rest]: readonly Word[]) =>
  /^\d/.test(rest.at(-1)?.text ?? '') || first?.pos !== 'PROPN';
