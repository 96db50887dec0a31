// Tells a verb's objects from the nouns that only look like them.
import { ARTICLES, isPlural, TIME_NOUNS } from '../../../language/grammar/word-classes';
import { NEGATIONS, RELATIVES, TAKES_OBJECT_AND_VERB } from './lexicon';
import { isBare, nounList, opensClause, wordsBeforeName, type NounList } from './nouns';
import type { Sentence } from './sentence';
import type { Subject } from './statement';
import { verbAt, type Verb } from './verb';

const CLAUSE_LINK = /^(?:that|because|while|when|where|although|though|so|than|but|how|why|what)$/;
const DOER = /(?:[eo]r|ist|ian|ess|ant|man)$/;
const TWO_OBJECTS = /^(?:give|send|hand|offer|sell|lend|owe|pay|award|grant|bring|teach)$/;
const PARTICLE = /^(?:off|up|down|out|away|back|over|on|in|apart|aside)$/;
const LIGHT_VERB =
  /^(?:have|take|make|give|put|set|keep|get|bring|hold|lay|turn|throw|cast|pay|send)$/;
/** What follows these holds of a list only as a whole. */
const COLLECTIVE = /(?:\b(?:between|only)|^are|^were)(?: an?| the)?$/;
/** The same, unless the list is of names: each member of a band is worth a relation. */
const COMPOSED = /\b(?:composed|consists?|consisted|made up) of(?: an?| the)?$/;
/** Their object is only who was spoken to. */
const ADDRESSES = /^(?:tell|ask|advise|urge|warn|remind|assure|inform)$/;
const MAY_OPEN_CLAUSE = /^(?:after|before|since|until|till|as|for|like|once)$/;

export function continuesLabel(sentence: Sentence, at: number): boolean {
  const word = sentence.word(at);
  if (word === 'than') return sentence.isTagged(at - 1, 'ADJ');
  if (CLAUSE_LINK.test(word)) return false;
  const form = verbAt(sentence, at)?.form;
  if (form) return form === 'infinitive' || (form === 'gerund' && !sentence.isNoun(at - 1));
  return sentence.isTagged(at, 'ADP', 'ADV', 'ADJ', 'PART') || MAY_OPEN_CLAUSE.test(word);
}

/** The nouns here that are objects, and not the subject of the next clause. */
export function objectList(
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
export function isComplete(
  sentence: Sentence,
  verb: Pick<Verb, 'lemma'>,
  { next }: NounList,
  direct: boolean,
): boolean {
  const word = sentence.word(next);
  if (sentence.isNoun(next))
    return (
      sentence.units[next]?.date === true ||
      isInterval(sentence, next) ||
      /^(?:yesterday|today|last |every |each |whose |t?here$)/.test(word)
    );
  if (
    sentence.isTagged(next, 'ADJ', 'NUM', 'DET', 'SYM', 'X') &&
    word !== 'due' &&
    !RELATIVES.has(word)
  )
    return false;
  // "Makes the test [much harder]", "opens 4 [really large files]".
  const isCount = sentence.units[next - 1]?.head.pos === 'NUM' && !sentence.units[next - 1]?.date;
  const graded =
    sentence.isTagged(next, 'ADV') &&
    (sentence.isTagged(next + 1, 'ADJ') || sentence.isNoun(next + 1));
  if (graded && direct && (isCount || TAKES_OBJECT_AND_VERB.has(verb.lemma))) return false;
  const stranded =
    PARTICLE.test(word) && !sentence.isNoun(next + 1) && !sentence.isTagged(next + 1, 'ADP');
  if (direct && stranded) return false;
  // In "the pattern matching rules" the verb is part of the noun; in "a drink containing rum", not.
  const whole = /^an? (?!.*\w\wed$)/.test(sentence.word(next - 1)) && !sentence.isNamed(next - 1);
  if (
    !whole &&
    verbAt(sentence, next)?.form === 'gerund' &&
    sentence.isNoun(next + 1) &&
    isBare(sentence, next + 1)
  )
    return false;
  if (/^(?:-|\/|'s?|than|ago|nor)$/.test(word)) return false;
  // "Waited for the paint to dry".
  const forClause = sentence.word(next - 2) === 'for' && word === 'to' && sentence.isVerb(next + 1);
  if (forClause) return false;
  if (direct && ADDRESSES.test(verb.lemma)) return word === 'about';
  return !(
    direct &&
    TAKES_OBJECT_AND_VERB.has(verb.lemma) &&
    (word === 'to' || sentence.isVerb(next) || word === 'as')
  );
}

/** "Ten minutes" in "ten minutes later", which says when and is no object. */
function isInterval(sentence: Sentence, at: number): boolean {
  const unit = sentence.units[at]?.head.lemma ?? '';
  return (
    TIME_NOUNS.has(unit) &&
    /^(?:later|earlier|ago|after|before)$/.test(sentence.word(at + 1)) &&
    !sentence.units[at]?.date &&
    !sentence.isNamed(at)
  );
}

/** Whether the nouns say little, or too much, until the next phrase comes. */
export function awaitsMore(
  sentence: Sentence,
  verb: Pick<Verb, 'lemma'>,
  { next }: NounList,
  direct: boolean,
): boolean {
  const word = sentence.word(next);
  const noun = sentence.word(next - 1);
  const preposition = sentence.isTagged(next, 'ADP') || word === 'to' || word === 'for';
  if (direct && (word === 'per' || ADDRESSES.test(verb.lemma))) return true;
  if (isInterval(sentence, next - 1)) return true;
  if (sentence.isNamed(next - 1) || sentence.units[next - 1]?.date) return false;
  // "Has support [for]", "put the key [in]".
  if (direct) return preposition && LIGHT_VERB.test(verb.lemma);
  // "In preference [to]", "as an alternative [to]".
  const abstract = /^(?:an? )?\w+(?:ion|ence|ance|ive|ity|onse|ment)$/.test(noun);
  return abstract && /^(?:to|for|with)$/.test(word);
}

export function stateObjects(
  sentence: Sentence,
  subject: Subject,
  label: string[],
  list: NounList,
  isKind: boolean,
) {
  const [first = 0] = list.items;
  // In "a film and stage actor" the first noun may only qualify the last.
  const [, second = 0] = list.items;
  const sharesHead =
    list.items.length === 2 &&
    isKind &&
    isBare(sentence, second) &&
    sentence.tokens(second).length > 1 &&
    !DOER.test(sentence.word(first));
  const lead = [...label, ...wordsBeforeName(sentence, first)].join(' ');
  const collective = COLLECTIVE.test(lead) || (COMPOSED.test(lead) && !sentence.isNamed(first));
  if (collective && sentence.word(list.next) === 'and') return;
  if (list.alternatives || sharesHead || (list.items.length > 1 && collective)) {
    const named = list.items.every((item) => sentence.nounEnd(item));
    const end = named && sentence.phraseEnd(first, list.next);
    const article = isKind ? (/^an?(?= )/.exec(sentence.word(first)) ?? []) : [];
    if (end) sentence.state(subject.ends, [...label, ...article], [end]);
    return;
  }
  // A lone word after "was" is more often a mistaken participle or adjective than a noun.
  const lone = sentence.tokens(first).length === 1 && isBare(sentence, first);
  if (isKind && lone && list.items.length === 1 && !isPlural(sentence.units[first]?.head)) return;
  // "No" before a list denies every member.
  const denial = wordsBeforeName(sentence, first).filter((word) => NEGATIONS.has(word));
  for (const item of list.items) {
    const end = sentence.nounEnd(item);
    if (!end || /^(?:her |his )?[a-z]+ing$/.test(sentence.text(item))) continue;
    if ((item === first && qualifiesNext(sentence, item)) || hasUnknownOwner(sentence, item))
      continue;
    let words = wordsBeforeName(sentence, item);
    if (sentence.isNamed(item))
      words = words
        .map((word) => word.toLowerCase())
        .filter((word) => NEGATIONS.has(word) || /^(?:zero|that)$/.test(word));
    else if (!isKind && words.length === 1 && ARTICLES.has(words[0] ?? '')) words = words.slice(1);
    else if (isKind && words.length === 0 && item !== first && /^an? /.test(sentence.word(first))) {
      words = [/^[aeiou]/.test(sentence.word(item)) ? 'an' : 'a'];
    }
    sentence.state(subject.ends, [...label, ...(item === first ? [] : denial), ...words], [end]);
  }
}

/** "His boat", where the text layer could not tell whose. */
function hasUnknownOwner(sentence: Sentence, at: number): boolean {
  const unit = sentence.units[at];
  const owned = /^(?:his|her|its|their|thy) /.test(sentence.word(at)) && !sentence.isNamed(at);
  return owned && !unit?.mentions.some(({ from, resolved }) => resolved && from === unit.from);
}

/** "Steel" in "steel and wooden boats". */
function qualifiesNext(sentence: Sentence, at: number): boolean {
  const lone = sentence.tokens(at).length === 1 && !isPlural(sentence.units[at]?.head);
  const [opening, noun] = sentence.tokens(at + 2);
  return (
    lone &&
    isBare(sentence, at) &&
    sentence.word(at + 1) === 'and' &&
    opening?.pos === 'ADJ' &&
    isPlural(noun)
  );
}

/** Where "granddaughter" stands in "is the daughter of Ann and granddaughter of Bo". */
export function furtherKind(sentence: Sentence, from: number): number | undefined {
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

/** Whether the noun only leads on to the next, as "daughter" does in "the daughter of Ann". */
export function leadsToOf(sentence: Sentence, at: number, defining: boolean): boolean {
  if (sentence.word(at + 1) !== 'of' || !sentence.isNoun(at + 2) || sentence.units[at]?.date)
    return false;
  const longName = sentence.isNamed(at) && sentence.tokens(at).length > 2;
  return defining || !longName;
}

/** "Ben" in "gave Ben the key". */
export function isRecipient(
  sentence: Sentence,
  verb: Pick<Verb, 'lemma'>,
  { next }: NounList,
): boolean {
  return (
    TWO_OBJECTS.test(verb.lemma) &&
    sentence.isNamed(next - 1) &&
    sentence.isNoun(next) &&
    sentence.units[next - 1]?.head.pos !== 'PRON' &&
    !sentence.units[next]?.date
  );
}
