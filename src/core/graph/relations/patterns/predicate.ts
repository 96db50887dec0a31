// A label is the clause's own words from the verb up to the object, so a relation says no more
// than the start of its clause does, and keeps the clause's negation and hedges.
import { isPlural } from '../../../language/grammar/word-classes';
import { readAppositiveName } from './appositive-name';
import { causeAt, readCause } from './cause-phrases';
import { sharedHelpers } from './coordination';
import { causeEnd, COORDINATORS, MODALS, NEGATIONS, RELATIVES } from './lexicon';
import { nounList, onlyNarrows, opensClause, type NounList } from './nouns';
import {
  awaitsMore,
  continuesLabel,
  furtherKind,
  isComplete,
  isRecipient,
  leadsToOf,
  objectList,
  stateObjects,
} from './objects';
import { isCutShort, isParticular, stateInFull } from './restrictions';
import type { Sentence } from './sentence';
import type { Subject } from './statement';
import { describesAt, finiteAt, skipAdverbs, thirdPerson, verbAt, type Verb } from './verb';

const DEEPEST = 4;
const PLAIN_ADVERB = /ly$|^(?:also|not|now|still|then|once|later|already)$/;

type VerbSense = Pick<Verb, 'lemma' | 'copula' | 'firm' | 'inPast'>;
const COPULA: VerbSense = {
  lemma: 'be',
  copula: true,
  firm: true,
  inPast: false,
};

/** Reads the verb at `from` and those joined to it by "and". Returns where it stopped. */
export function readPredicate(
  sentence: Sentence,
  subject: Subject,
  from: number,
  lead: string[] = [],
): number {
  let at = from;
  let words = lead;
  for (;;) {
    const main = skipAdverbs(sentence, at);
    const verb = verbAt(sentence, main);
    // A modal with its verb left out, as in "but the pump would not", says nothing alone.
    if (!verb || MODALS.has(verb.lemma)) return at;
    // "Said in a statement" and "as it does for ferries" leave out what was said or done.
    if (
      /^(?:sa(?:ys?|id)|do|does|did)$/.test(sentence.word(main)) &&
      sentence.isTagged(main + 1, 'ADP')
    )
      return at;
    let next = main + 1;
    while (/^(?:and|or)$/.test(sentence.word(next)) && sentence.isVerb(next + 1)) next += 2;
    const spelt = sentence.text(at, next).toLowerCase();
    // "A film starring" reads better as "stars" than as "is starring".
    const simple =
      verb.form === 'gerund' &&
      spelt.endsWith('ing') &&
      !spelt.includes(' ') &&
      words.join() === 'is';
    const label = simple ? [thirdPerson(verb.lemma)] : [...words, spelt];
    const stop = readComplements(sentence, subject, verb, label, next);

    const link = sentence.word(stop) === ',' ? stop + 1 : stop;
    at = COORDINATORS.has(sentence.word(link)) ? link + 1 : link;
    const closed =
      at > link ||
      (at > stop &&
        !subject.depth &&
        verbAt(sentence, at)?.form === verb.form &&
        !describesAt(sentence, at) &&
        closesList(sentence, at));
    const shared = closed
      ? sharedHelpers(sentence, verb, words, skipAdverbs(sentence, at), subject.plural)
      : undefined;
    if (!shared || (subject.depth && link > stop && !subject.beforeVerb && verb.form === 'helped'))
      return stop;
    words = shared;
  }
}

/** Verbs joined by commas are a list only if an "and" brings a last one. */
function closesList(sentence: Sentence, from: number): boolean {
  return sentence.units.some(
    ({ text }, at) => at > from && COORDINATORS.has(text) && finiteAt(sentence, at + 1),
  );
}

function readComplements(
  sentence: Sentence,
  subject: Subject,
  verb: VerbSense,
  verbWords: string[],
  from: number,
): number {
  let label = [...verbWords];
  let pending: string[] = [];
  /** Where to stop if the pending words lead to no object. */
  let settled = from;
  let firm = verb.firm;
  /** The nouns so far say what the subject is, so what describes them describes it. */
  let defining = verb.copula;
  let objects = 0;
  /** The label has no pronoun in it, and is still about the first verb. */
  let readable = true;

  for (let at = from; at < sentence.units.length;) {
    const cause = causeAt(sentence, at);
    if (cause) return readCause(sentence, subject, [...label, ...pending], at, cause);

    if (!sentence.isNoun(at)) {
      if (!continuesLabel(sentence, at))
        return pending.length > 0 && !sentence.isTagged(at - 1, 'ADP', 'SCONJ') ? at : settled;
      if (sentence.isVerb(at) || NEGATIONS.has(sentence.word(at))) firm = defining = false;
      if (sentence.isVerb(at) && objects > 0) readable = false;
      pending.push(sentence.text(at++));
      continue;
    }

    const whole = [...label, ...pending].join(' ');
    if (causeEnd(whole) && objects === 0) {
      return readCause(sentence, subject, [whole], at, {
        words: [],
        next: at,
        end: causeEnd(whole),
      });
    }
    const list = objectList(sentence, subject, at, pending);
    if (!list) return settled;
    const last = list.next - 1;
    const isKind = defining && objects === 0 && pending.every((word) => PLAIN_ADVERB.test(word));

    if (leadsToOf(sentence, last, defining)) {
      // "Is the daughter of" is the relation; "daughter" is no end.
      pending.push(sentence.text(at, list.next), 'of');
      at = list.next + 1;
      continue;
    }
    const direct = objects === 0 && pending.length === 0;
    if (direct && isRecipient(sentence, verb, list)) {
      pending.push(sentence.text(at, list.next));
      at = list.next;
      continue;
    }
    if (!isComplete(sentence, verb, list, direct)) return settled;
    if (readable && !awaitsMore(sentence, verb, list, direct)) {
      const words = [...label, ...pending];
      const particular = firm && isParticular(sentence, subject, verb, whole);
      const claim = { label: words.join(' '), particular, isKind };
      if (isCutShort(sentence, list, claim)) stateInFull(sentence, subject, list, claim);
      else stateObjects(sentence, subject, words, list, isKind);
    }
    readable &&=
      sentence.word(list.next) !== 'of' &&
      sentence.nounEnd(at) !== undefined &&
      sentence.units[at]?.head.pos !== 'PRON';
    const agent = pending.at(-1) === 'by';

    if (!sentence.units[at]?.date || list.items.length > 1)
      label = [...label, ...pending, sentence.text(at, list.next)];
    if (/^no\b/.test(sentence.word(at))) firm = false;
    const restart = defining && firm ? furtherKind(sentence, list.next) : undefined;
    defining &&= isKind;
    objects++;
    pending = [];
    at = settled = list.next;
    if (restart !== undefined) return readComplements(sentence, subject, verb, verbWords, restart);
    if (!firm) continue;

    const after = describeObject(sentence, subject, verb, list, {
      defining,
      near: direct || agent,
    });
    if (after > at) return after;
  }
  return sentence.units.length;
}

/** Decides which noun the words after an object describe, and reads them. */
function describeObject(
  sentence: Sentence,
  subject: Subject,
  verb: VerbSense,
  { items, next }: NounList,
  { defining, near }: { defining: boolean; near: boolean },
): number {
  const at = next - 1;
  const comma = sentence.word(next) === ',';
  const named = sentence.isNamed(at);
  const participle = describesAt(sentence, comma ? next + 1 : next);
  const depth = (subject.depth ?? 0) + 1;

  // A participle after a name goes back to the noun being described: "a film by Ana starring".
  if (defining || (named && participle && (verb.copula || depth > 1))) {
    return readDescription(sentence, { ...subject, at, depth }, next, {
      sure: true,
      inPast: sentence.inPast,
    });
  }
  // Deep in a clause, a participle may belong to any of the nouns before it.
  const clear =
    items.length === 1 &&
    (!participle || (near && !named)) &&
    !onlyNarrows(sentence, at) &&
    !endsLongerNoun(sentence, at);
  const noun = {
    ...subject,
    at,
    depth,
    ends: clear ? sentence.nounEnds(at) : [],
    plural: isPlural(sentence.units[at]?.head),
  };
  const after = readDescription(sentence, noun, next, {
    sure: named && !participle,
    inPast: verb.inPast,
  });
  // An "and" straight after it may continue either clause, so it is passed over.
  return after > next ? sentence.clauseEnd(after) : next;
}

/** In "Queen Ada of Leeds, who ruled", it is not Leeds that ruled; nor is it rope in "a coil of rope that fell". */
function endsLongerNoun(sentence: Sentence, at: number): boolean {
  return sentence.word(at - 1) === 'of' && (sentence.isNamed(at - 2) || !sentence.isNamed(at));
}

/**
 * Reads a relative clause, participle or apposition that follows a noun. After a comma these
 * may as well describe an earlier noun or the whole clause, so there the noun must be `sure`.
 */
export function readDescription(
  sentence: Sentence,
  noun: Subject,
  from: number,
  { sure, inPast }: { sure: boolean; inPast: boolean },
): number {
  const comma = sentence.word(from) === ',';
  const at = comma ? from + 1 : from;
  if ((noun.depth ?? 0) > DEEPEST) return from;
  const word = sentence.word(at);
  const subject = comma && !sure && word !== 'who' ? { ...noun, ends: [] } : noun;

  // "The sailors who stayed" are only some of the sailors.
  const narrows = !comma && noun.plural && !noun.beforeVerb;
  if (RELATIVES.has(word) && finiteAt(sentence, at + 1))
    return readPredicate(sentence, narrows ? { ...noun, ends: [] } : subject, at + 1);
  const form = verbAt(sentence, skipAdverbs(sentence, at))?.form;
  const be = (past: boolean) =>
    past ? (noun.plural ? 'were' : 'was') : noun.plural ? 'are' : 'is';
  if (form === 'gerund') {
    const ownVerb =
      (!comma || (sure && !inPast && !noun.beforeVerb)) &&
      !/^(?:being|having|including|using|following|according|regarding)\b/.test(word);
    return ownVerb ? readPredicate(sentence, subject, at, [be(inPast)]) : from;
  }
  if (describesAt(sentence, at)) {
    const lasting =
      /\b(?:based|located|situated|known|called|named|headquartered|owned|used)$/.test(
        sentence.word(skipAdverbs(sentence, at)),
      );
    return readPredicate(sentence, subject, at, [be(inPast || !lasting)]);
  }
  return comma && sentence.isNoun(at)
    ? (readApposition(sentence, noun, at, be(inPast)) ?? from)
    : from;
}

function readApposition(
  sentence: Sentence,
  noun: Subject,
  at: number,
  be: string,
): number | undefined {
  const named = sentence.isNamed(noun.at);

  const inList = nounList(sentence, noun.at).items.length > 1;
  if (inList || opensClause(sentence, at)) return undefined;
  const own = sentence.nounEnds(noun.at);

  if (named && /^(?:an?|the) /.test(sentence.word(at)) && !sentence.isNamed(at)) {
    if (sentence.isNoun(at + 1)) return undefined;
    return readComplements(
      sentence,
      { ...noun, ends: own },
      { ...COPULA, inPast: be.startsWith('w') },
      [be],
      at,
    );
  }
  return readAppositiveName(sentence, noun.at, at, be);
}
