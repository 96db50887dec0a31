import { isVerb, lower, UNCHANGING, verbForm } from '../../../language/grammar/word-classes';
import { HEDGES } from './lexicon';
import type { Sentence } from './sentence';

export interface Verb {
  lemma: string;
  /** The words before the main verb: "had not been". */
  helpers: string[];
  /** `past` has no helper, so it may be a participle: "directed". */
  form: 'helped' | 'present' | 'past' | 'participle' | 'gerund' | 'infinitive';
  /** Spelt as in the dictionary, as after a modal. */
  base: boolean;
  copula: boolean;
  /** Neither denied nor hedged. */
  firm: boolean;
  inPast: boolean;
}

export function verbAt(sentence: Sentence, at: number): Verb | undefined {
  const group = sentence.units[at]?.group;
  const { tokens } = sentence.fact;
  const main = tokens[group?.head ?? -1];
  if (!group || !main) return undefined;
  const helpers = tokens.slice(group.from, group.head);
  const spelling = verbForm(main);

  let form: Verb['form'] = spelling === 'base' ? 'present' : spelling;
  if (!group.finite) {
    if (verbForm(helpers.find(isVerb) ?? main) === 'base') form = 'infinitive';
    else if (helpers.some(isVerb)) form = 'gerund';
  } else if (helpers.some(isVerb) || main.pos === 'AUX') form = 'helped';

  return {
    lemma: main.lemma,
    helpers: helpers.map(lower),
    form,
    base: spelling === 'base',
    copula: /^(?:be|become|remain)$/.test(main.lemma),
    firm: !group.negated && !group.modal && !helpers.some(({ lemma }) => HEDGES.has(lemma)),
    inPast: group.past,
  };
}

/** Whether a verb that can have a subject of its own stands here, perhaps after an adverb. */
export function finiteAt(sentence: Sentence, at: number): boolean {
  const form = verbAt(sentence, skipAdverbs(sentence, at))?.form;
  return form === 'helped' || form === 'present' || form === 'past';
}

export function skipAdverbs(sentence: Sentence, from: number): number {
  let at = sentence.word(from) === 'no' && sentence.word(from + 1) === 'longer' ? from + 2 : from;
  while (sentence.isTagged(at, 'ADV') && !/^(?:wh|how|as$|so$)/.test(sentence.word(at))) at++;
  return at;
}

const DESCRIBING =
  /^(?:based|located|situated|called|named|titled|entitled|founded|released|published|headquartered|owned|used|built|made|set|held)$/;

/** Whether a participle here describes the noun before it: "a film directed by". */
export function describesAt(sentence: Sentence, from: number): boolean {
  const at = skipAdverbs(sentence, from);
  const form = verbAt(sentence, at)?.form;
  if (form === 'gerund' || form === 'participle') return true;
  if (form !== 'past') return false;
  const joined = sentence.word(at + 1) === 'and' && sentence.isVerb(at + 2);
  const next = joined ? at + 3 : at + 1;
  const word = sentence.units[at]?.head.text ?? '';
  return (
    sentence.word(next) === 'by' ||
    (DESCRIBING.test(word) &&
      (sentence.isTagged(next, 'ADP') || /^(?:called|named|\w*titled)$/.test(word)))
  );
}

/** Whether a verb that is no participle follows in the same clause: "the key cut on Monday [was] lost". */
export function mainVerbAfter(sentence: Sentence, from: number): boolean {
  for (let at = from + 1; at < sentence.units.length; at++) {
    const word = sentence.word(at);
    if (/^(?:helped|present)$/.test(verbAt(sentence, at)?.form ?? ''))
      return !/^(?:and|or|but|,)$/.test(sentence.word(at - 1));
    if (
      /^(?:[,;:]|that|wh\w+|but|as|after|before|since|until)$/.test(word) ||
      sentence.isTagged(at, 'SCONJ')
    )
      break;
    if (word === 'and' && finiteAt(sentence, at + 2)) break;
  }
  return false;
}

const SINGULAR_HELPERS = new Map([
  ['are', 'is'],
  ['were', 'was'],
  ['have', 'has'],
]);

/** What "Ana and Ben were hired by" says of each: "was hired by". After "are", a noun may be plural. */
export function forOne(label: string, verb: Verb | undefined): string {
  if (verb?.form === 'present' && verb.base && !UNCHANGING.has(verb.lemma))
    return label.replace(/^\w+/, (word) => (word === verb.lemma ? thirdPerson(word) : word));
  return label.replace(
    /^\w+(?= (?:\w+ly |also |not )?\w+(?:ed|en|ing)\b)/,
    (word) => SINGULAR_HELPERS.get(word) ?? word,
  );
}

export function thirdPerson(lemma: string): string {
  if (lemma === 'have') return 'has';
  if (/[^aeiou]y$/.test(lemma)) return `${lemma.slice(0, -1)}ies`;
  return /(?:[sxzo]|[cs]h)$/.test(lemma) ? `${lemma}es` : `${lemma}s`;
}
