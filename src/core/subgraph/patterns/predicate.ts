// A label is the clause's own words from the verb up to the object, so a relation says no more
// than the start of its clause does, and keeps the clause's negation and hedges.
import { causeAt, readCause } from './cause-phrases';
import { ARTICLES } from '../../text/grammar/word-classes';
import { COORDINATORS, NEGATIONS, RELATIVES, TAKES_OBJECT_AND_VERB, causeEnd } from './lexicon';
import { nounList, opensClause, wordsBeforeName, type NounList } from './nouns';
import type { Sentence } from './sentence';
import type { End } from './statement';
import { describesAt, finiteAt, skipAdverbs, verbAt, type Verb } from './verb';

export interface Subject {
  ends: End[];
  /** Where its clause starts. */
  at: number;
  plural: boolean;
  /** The clause's main verb is still to come, so a verb after an object is no surprise. */
  beforeVerb?: boolean;
  /** How many descriptions of descriptions deep this is. */
  depth?: number;
}

const DEEPEST = 4;
const CLAUSE_LINK = /^(?:that|because|while|when|where|although|though|so|than|but|how|why|what)$/;
const MAY_OPEN_CLAUSE = /^(?:after|before|since|until|till|as|for|like|once)$/;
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
    const label = [...words, sentence.text(at, next).toLowerCase()];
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

/** What the second verb in "was written and signed" borrows. Nothing, where that is unclear. */
function sharedHelpers(
  sentence: Sentence,
  first: Verb,
  lead: string[],
  at: number,
): string[] | undefined {
  const second = verbAt(sentence, at);
  if (!second || second.form === 'infinitive') return undefined;
  const hedges = lead.filter((word) => !/^(?:is|are|was|were)$/.test(word));
  if (second.form === 'helped') return hedges;
  const helpers = [...lead, ...first.helpers];
  if (second.form === 'gerund')
    return first.copula || (first.form === 'past' && lead.length > 0)
      ? [...hedges, 'is']
      : undefined;
  if (describesAt(sentence, at)) {
    if (!first.firm) return undefined;
    return first.copula ? [...hedges, 'was'] : helpers.length > 0 ? helpers : undefined;
  }
  if (second.base) {
    // After "wanted to buy it and", a bare verb belongs to the infinitive.
    const infinitive = sentence.units
      .slice(0, at)
      .some((_, i) => verbAt(sentence, i)?.form === 'infinitive');
    if (infinitive || first.helpers.some((word) => NEGATIONS.has(word))) return undefined;
    return first.base ? helpers : first.inPast ? undefined : hedges;
  }
  return first.firm || first.base ? hedges : undefined;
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

  for (let at = from; at < sentence.units.length;) {
    const cause = causeAt(sentence, at);
    if (cause) return readCause(sentence, subject, [...label, ...pending], at, cause);

    if (!sentence.isNoun(at)) {
      if (!continuesLabel(sentence, at))
        return pending.length > 0 && !sentence.isTagged(at - 1, 'ADP', 'SCONJ') ? at : settled;
      if (sentence.isVerb(at) || NEGATIONS.has(sentence.word(at))) firm = defining = false;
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
      pending.every(
        (word) => word !== word.toLowerCase() || /ly$|^(?:also|not|now|still)$/.test(word),
      );

    if (
      sentence.word(list.next) === 'of' &&
      sentence.isNoun(list.next + 1) &&
      !sentence.units[last]?.date
    ) {
      // "Is the daughter of" is the relation; "daughter" is no end.
      pending.push(sentence.text(at, list.next), 'of');
      at = list.next + 1;
      continue;
    }
    if (isComplete(sentence, verb, list, objects === 0 && pending.length === 0)) {
      stateObjects(sentence, subject, [...label, ...pending], list, isKind);
    } else return settled;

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

    const described = defining
      ? subject.ends
      : list.items.length === 1
        ? [sentence.nounEnd(last) ?? []].flat()
        : [];
    const after = readDescription(
      sentence,
      {
        ends: described,
        at: last,
        plural: defining ? subject.plural : isPlural(sentence, last),
        beforeVerb: subject.beforeVerb,
        depth: (subject.depth ?? 0) + 1,
      },
      at,
      { sure: defining || sentence.isNamed(last), inPast: verb.inPast },
    );
    if (after > at)
      return defining || sentence.word(after) === ','
        ? after
        : Math.max(after, sentence.clauseEnd(after));
  }
  return sentence.units.length;
}

function continuesLabel(sentence: Sentence, at: number): boolean {
  const word = sentence.word(at);
  if (CLAUSE_LINK.test(word)) return false;
  const form = verbAt(sentence, at)?.form;
  if (form) return form === 'infinitive' || (form === 'gerund' && !sentence.isNoun(at - 1));
  return sentence.isTagged(at, 'ADP', 'ADV', 'ADJ', 'PART') || MAY_OPEN_CLAUSE.test(word);
}

/** The nouns here that are objects, and not the subject of the next clause. */
function objectList(
  sentence: Sentence,
  subject: Subject,
  at: number,
  pending: readonly string[],
): NounList | undefined {
  const list = nounList(sentence, at);
  const last = list.next - 1;
  const linked = MAY_OPEN_CLAUSE.test(pending.at(-1) ?? '');
  if (subject.beforeVerb && !linked) return list;
  if (opensClause(sentence, at) || (linked && sentence.isVerb(at + 1))) return undefined;
  const ownPhrase = sentence.word(list.next) === 'of' && /\bof$/.test(pending.join(' '));
  return last > at && (opensClause(sentence, last) || ownPhrase)
    ? { items: [at], next: at + 1, alternatives: false }
    : list;
}

/** False where the clause could not end after these nouns: "made the test [hard]". */
function isComplete(
  sentence: Sentence,
  verb: typeof COPULA,
  { next }: NounList,
  direct: boolean,
): boolean {
  const word = sentence.word(next);
  if (sentence.isNoun(next))
    return (
      sentence.units[next]?.date === true || /^(?:yesterday|today|last |every |each )/.test(word)
    );
  if (
    sentence.isTagged(next, 'ADJ', 'NUM', 'DET', 'SYM', 'X') &&
    word !== 'due' &&
    !RELATIVES.has(word)
  )
    return false;
  if (/^(?:-|\/|'s?|than|ago|nor)$/.test(word)) return false;
  return !(
    direct &&
    TAKES_OBJECT_AND_VERB.has(verb.lemma) &&
    (word === 'to' || sentence.isVerb(next) || word === 'as')
  );
}

function stateObjects(
  sentence: Sentence,
  subject: Subject,
  label: string[],
  list: NounList,
  isKind: boolean,
) {
  const [first = 0] = list.items;
  if (list.alternatives || (list.items.length > 1 && label.at(-1) === 'between')) {
    const named = list.items.every((item) => sentence.nounEnd(item));
    const end = named && sentence.phraseEnd(first, list.next);
    if (end) sentence.state(subject.ends, label, [end]);
    return;
  }
  // "No" before a list denies every member.
  const denial = wordsBeforeName(sentence, first).filter((word) => NEGATIONS.has(word));
  for (const item of list.items) {
    const end = sentence.nounEnd(item);
    if (!end) continue;
    let words = wordsBeforeName(sentence, item);
    if (sentence.isNamed(item)) words = words.filter((word) => NEGATIONS.has(word));
    else if (!isKind && ARTICLES.has(words[0] ?? '') && !/^(?:few|little)$/.test(words[1] ?? ''))
      words = words.slice(1);
    else if (isKind && words.length === 0 && item !== first && /^an? /.test(sentence.word(first))) {
      words = [/^[aeiou]/.test(sentence.word(item)) ? 'an' : 'a'];
    }
    sentence.state(subject.ends, [...label, ...(item === first ? [] : denial), ...words], [end]);
  }
}

/** Where "granddaughter" stands in "is the daughter of Ann and granddaughter of Bo". */
function furtherKind(sentence: Sentence, from: number): number | undefined {
  const link = sentence.word(from) === ',' ? from + 1 : from;
  const at = link + 1;
  const follows =
    sentence.word(link) === 'and' && sentence.isNoun(at) && sentence.word(at + 1) === 'of';
  return follows &&
    sentence.isNamed(from - 1) &&
    !sentence.isNamed(at) &&
    !opensClause(sentence, at)
    ? at
    : undefined;
}

export function isPlural(sentence: Sentence, at: number): boolean {
  const head = sentence.units[at]?.head;
  return head?.pos === 'NOUN' && head.text.endsWith('s') && head.lemma !== head.text.toLowerCase();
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

  if (RELATIVES.has(word) && finiteAt(sentence, at + 1))
    return readPredicate(sentence, subject, at + 1);
  const form = verbAt(sentence, skipAdverbs(sentence, at))?.form;
  const be = (past: boolean) =>
    past ? (noun.plural ? 'were' : 'was') : noun.plural ? 'are' : 'is';
  if (form === 'gerund') {
    const ownVerb =
      !comma && !/^(?:being|having|including|using|following|according|regarding)\b/.test(word);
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
  const own = [sentence.nounEnd(noun.at) ?? []].flat();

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
    sentence.state(own, ['is in'], [name]);
    return at + 1;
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
