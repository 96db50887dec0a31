// A label is the clause's own words from the verb up to the object, so a relation says no more
// than the start of its clause does, and keeps the clause's negation and hedges.
import { isPlural } from '../../text/grammar/word-classes';
import { causeAt, readCause } from './cause-phrases';
import { sharedHelpers } from './coordination';
import { causeEnd, COORDINATORS, NEGATIONS, RELATIVES } from './lexicon';
import { nounList, opensClause, wordsBeforeName } from './nouns';
import {
  awaitsMore,
  continuesLabel,
  furtherKind,
  isComplete,
  objectList,
  stateObjects,
} from './objects';
import type { Sentence } from './sentence';
import type { Subject } from './statement';
import { describesAt, finiteAt, skipAdverbs, thirdPerson, verbAt, type Verb } from './verb';

const DEEPEST = 4;
const COPULA: Pick<Verb, 'lemma' | 'copula' | 'firm' | 'inPast'> = {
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
    if (!verb) return at;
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
        !describesAt(sentence, at));
    const shared = closed
      ? sharedHelpers(sentence, verb, words, skipAdverbs(sentence, at))
      : undefined;
    if (!shared || (subject.depth && link > stop && !subject.beforeVerb && verb.form === 'helped'))
      return stop;
    words = shared;
  }
}

function readComplements(
  sentence: Sentence,
  subject: Subject,
  verb: typeof COPULA,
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
    const isKind =
      defining &&
      objects === 0 &&
      pending.every((word) => /ly$|^(?:also|not|now|still|then|once|later|already)$/.test(word));

    if (
      sentence.word(list.next) === 'of' &&
      sentence.isNoun(list.next + 1) &&
      !sentence.units[last]?.date &&
      (defining || !sentence.isNamed(last) || sentence.tokens(last).length < 3)
    ) {
      // "Is the daughter of" is the relation; "daughter" is no end.
      pending.push(sentence.text(at, list.next), 'of');
      at = list.next + 1;
      continue;
    }
    const direct = objects === 0 && pending.length === 0;
    if (!isComplete(sentence, verb, list, direct)) return settled;
    if (readable && !(direct && awaitsMore(sentence, verb, list))) {
      stateObjects(sentence, subject, [...label, ...pending], list, isKind);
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

    // A participle after a name goes back to the noun being described: "a film by Ana starring".
    const named = sentence.isNamed(last);
    const participle = describesAt(sentence, sentence.word(at) === ',' ? at + 1 : at);
    const resumes =
      defining || (named && participle && (verb.copula || subject.depth !== undefined));
    // Deep in a clause, a participle may belong to any of the nouns before it.
    const near = !participle || direct || agent;
    const own =
      near &&
      list.items.length === 1 &&
      !(named && participle && sentence.word(at) !== ',') &&
      sentence.nounEnd(last);
    const noun = resumes
      ? subject
      : { ...subject, ends: own ? [own] : [], plural: isPlural(sentence.units[last]?.head) };
    const after = readDescription(
      sentence,
      { ...noun, at: last, depth: (subject.depth ?? 0) + 1 },
      at,
      {
        sure: resumes || (named && !participle),
        inPast: resumes ? sentence.inPast : verb.inPast,
      },
    );
    if (after > at)
      return resumes || sentence.word(after) === ','
        ? after
        : Math.max(after, sentence.clauseEnd(after));
  }
  return sentence.units.length;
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
  const ends = /^[,.;]?$/.test(sentence.word(at + 1));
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
  const name = sentence.isNamed(at) && sentence.nounEnd(at);
  if (!name || !(ends || sentence.isTagged(at + 1, 'ADP'))) return undefined;
  if (named && /^(?:in|at|from|near)$/.test(sentence.word(noun.at - 1))) {
    let [inner, place] = [noun.at, at];
    for (
      ;
      sentence.word(place - 1) === ',' && sentence.isNamed(place) && !sentence.isVerb(place + 1);
      [inner, place] = [place, place + 2]
    ) {
      sentence.state(sentence.nounEnds(inner), ['is in'], sentence.nounEnds(place));
    }
    return inner + 1;
  }
  if (
    !named &&
    ends &&
    /^(?:the|his|her|its|their) /.test(sentence.word(noun.at)) &&
    !sentence.isTagged(noun.at - 1, 'ADP')
  ) {
    sentence.state([name], [be, ...wordsBeforeName(sentence, noun.at)], own);
    return at + 1;
  }
  return undefined;
}
