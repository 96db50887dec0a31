// Resolves a pronoun only where one reading stands out. A wrong guess would become false evidence.
import type { Token } from '../../language/token';
import { lower, POSSESSIVES, wordSet } from '../../language/grammar/word-classes';
import type { Gender } from './names';
import type { Referent } from './registry';

/** Something mentioned, as a pronoun after it sees it. */
export interface Antecedent {
  /** Absent for what could not be resolved itself, which still competes. */
  referent?: Referent;
  role: 'subject' | 'innerSubject' | 'object' | 'oblique' | 'predicate';
  plural: boolean;
  /** It is spelt and used as a person's name is. */
  personal: boolean;
  /** Its source says "he" or "she", so a name like a person's probably is one. */
  amongPeople?: boolean;
  /** The pronoun that it was mentioned by. */
  pronoun?: PronounClass;
}

type PronounClass = Gender | 'thing' | 'plural';

export function classOf(word: string): PronounClass {
  if (/^(?:he|him|his)$/.test(word)) return 'male';
  if (/^(?:she|her)$/.test(word)) return 'female';
  return word.startsWith('it') ? 'thing' : 'plural';
}

const EMPTY_IT_VERBS = wordSet(
  'seem appear happen turn take rain snow follow depend matter look remain sound',
);
const ADVISING = wordSet('recommend advise suggest forbid');
const CLAUSE_OPENERS = wordSet('to that whether if how when why who what');

/** "It is hard to say", "it seems", "makes it easy": the word stands for nothing before it. */
function isEmptyIt(tokens: readonly Token[], at: number): boolean {
  if (lower(tokens[at]) !== 'it') return false;
  if (tokens[at + 1]?.pos === 'ADJ') return true;
  const rest = tokens.slice(at + 1, at + 9).filter((t) => t.pos !== 'ADV' && t.lemma !== 'not');
  const start = rest.findIndex((token) => token.pos !== 'AUX');
  const word = rest[start];
  if (!word) return false;
  if (word.pos === 'VERB' && EMPTY_IT_VERBS.has(word.lemma)) return true;
  if (start === 0) return false;
  if (/^(?:time|late|early|dark|cold|hot|midnight|noon)$/.test(word.lemma)) return true;
  const opener = rest.slice(start + 1, start + 4).find((token) => CLAUSE_OPENERS.has(lower(token)));
  if (word.pos === 'VERB') return opener?.lemma === 'that' || ADVISING.has(word.lemma);
  return opener !== undefined || (word.pos === 'ADJ' && rest[start + 1]?.lemma === 'for');
}

function agrees(
  { referent, plural, personal, amongPeople, pronoun }: Antecedent,
  kind: PronounClass,
): boolean {
  if (pronoun) return pronoun === kind;
  if (plural || kind === 'plural') return plural && kind === 'plural';
  if (kind === 'thing') return !(referent?.person ?? (personal && amongPeople));
  return (referent?.person ?? personal) && (referent?.gender ?? kind) === kind;
}

/** The subject, unless something else in its sentence fits as well. */
function standsOut(mentioned: readonly Antecedent[], kind: PronounClass, topic?: Referent) {
  const fitting = mentioned.filter((m) => m.role !== 'predicate' && agrees(m, kind));
  const subject = fitting.find((m) => m.role === 'subject');
  const isPerson = kind === 'male' || kind === 'female';
  if (!subject) {
    const alone = fitting.every((m) => m.referent === fitting[0]?.referent);
    const known = fitting[0]?.referent?.gender === kind || fitting[0]?.pronoun !== undefined;
    return alone && isPerson && known ? fitting[0]?.referent : undefined;
  }
  if (subject.referent === topic) return topic;
  // In "Ada is the head of Holm Marine", the last name only describes the first.
  const defines = mentioned.some((m) => m.role === 'predicate');
  const rivals = fitting.filter((m) => {
    if (m.referent === subject.referent) return false;
    if (isPerson && defines && m.role === 'oblique') return m.referent?.gender === kind;
    if (isPerson)
      return m.referent?.gender === kind || !(subject.pronoun ?? subject.referent?.gender);
    if (kind === 'plural' || m.pronoun || m.role === 'innerSubject') return true;
    return (
      m.role === 'object' && (m.referent?.entity.named === true || !subject.referent?.entity.named)
    );
  });
  return rivals.length === 0 ? subject.referent : undefined;
}

interface Scene {
  /** Mentioned earlier in the pronoun's own fact. */
  current: readonly Antecedent[];
  /** Mentioned in the facts just before it, nearest first. */
  earlier: readonly (readonly Antecedent[])[];
  /** What the source's title names. */
  topic?: Antecedent;
}

export function resolvePronoun(
  tokens: readonly Token[],
  at: number,
  isSubject: boolean,
  scene: Scene,
): Referent | undefined {
  const found = bestReading(tokens, at, isSubject, scene);
  const kind = classOf(lower(tokens[at]));
  const isSettled =
    !found ||
    (kind !== 'male' && kind !== 'female') ||
    found.gender === kind ||
    found === scene.topic?.referent ||
    scene.current.some(({ referent }) => referent === found);
  if (isSettled) return found;
  // Nothing says yet whether this name is a "he" or a "she", so any other reading is as good.
  const other = kind === 'male' ? /^(?:she|her)$/ : /^(?:he|him|his)$/;
  const hasRival = scene.earlier
    .flat()
    .filter(({ referent, pronoun }) => referent !== found && (pronoun ?? referent?.entity.named))
    .some(({ referent, pronoun }) => (pronoun ?? referent?.gender) === kind);
  const isOnlyOne = scene.earlier[0]?.every((m) => m.referent === found || !m.personal);
  return hasRival || (isOnlyOne && tokens.some((token) => other.test(token.lower)))
    ? undefined
    : found;
}

function bestReading(
  tokens: readonly Token[],
  at: number,
  isSubject: boolean,
  { current, earlier, topic }: Scene,
): Referent | undefined {
  const word = lower(tokens[at]);
  const kind = classOf(word);
  if (isEmptyIt(tokens, at)) return undefined;
  const repeated = current.findLast((m) => m.pronoun === kind);
  const next = tokens[at + 1]?.pos;
  const owns = POSSESSIVES.has(word) && (word !== 'her' || next === 'NOUN' || next === 'ADJ');
  const acts =
    /^(?:he|she|they)$/.test(word) || (word === 'it' && (next === 'AUX' || next === 'VERB'));
  if (!owns && !acts && !isSubject) {
    // An object is not its own clause's subject: "Ada thanked her".
    const others = earlier[0]?.filter((m) => agrees(m, kind) && m.role !== 'predicate') ?? [];
    const alone =
      (kind === 'male' || kind === 'female') &&
      others.length === 1 &&
      current.every((m) => m.role === 'subject' && m.referent !== others[0]?.referent);
    return alone ? others[0]?.referent : undefined;
  }
  if (repeated) return word === 'it' ? undefined : repeated.referent;
  // "It is ..." often sums up a whole statement, unless that was short and plain.
  const judges =
    word === 'it' &&
    tokens[at + 1]?.lemma === 'be' &&
    !tokens.slice(at + 2, at + 4).some((t) => t.pos === 'VERB');
  if (judges && (current.length > 0 || (earlier[0]?.length ?? 0) > 2)) {
    const about = earlier[0]?.find((m) => m.role === 'subject')?.referent;
    return topic && about === topic.referent && agrees(topic, kind) ? about : undefined;
  }
  if (current.some((m) => agrees(m, kind)) && !isSubject)
    return standsOut(current, kind, topic?.referent);
  const isPerson = kind === 'male' || kind === 'female';
  if (isSubject && current.some((m) => agrees(m, kind) && (isPerson || m.role !== 'oblique'))) {
    const fitting = current.filter((m) => agrees(m, kind));
    const [only] = fitting;
    return fitting.length === 1 && only?.role !== 'oblique' ? only?.referent : undefined;
  }
  for (const mentioned of earlier.slice(0, isPerson ? 3 : 1)) {
    const subjectFits = mentioned.some((m) => m.role === 'subject' && agrees(m, kind));
    const found = standsOut(mentioned, kind, topic?.referent);
    if (found || subjectFits) return found;
    if (!topic && mentioned.some((m) => agrees(m, kind))) return undefined;
  }
  return topic && agrees(topic, kind) ? topic.referent : undefined;
}
