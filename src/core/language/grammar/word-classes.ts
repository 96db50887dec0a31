// Closed classes of English words, and tests on single tokens.
import type { Token } from '../token';

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

export const ARTICLES = wordSet('a an the');
export const POSSESSIVES = wordSet('my your his her its our their thy whose');
export const SUBJECT_PRONOUNS = wordSet('i he she we they thou');
export const OBJECT_PRONOUNS = wordSet('me him us them thee');
export const DEMONSTRATIVES = wordSet('this that these those');
export const INDEFINITES = wordSet(
  `someone somebody something anyone anybody anything everyone everybody everything nobody nothing`,
);
export const MODALS = wordSet('can could may might must shall should will would ought');
export const RELATIVES = wordSet('who whom whose which that');
export const QUESTION_WORDS = wordSet('who whom whose which what when where why how');
export const NEGATIONS = wordSet('not never neither nor');
/** Always open a clause. */
export const SUBORDINATORS = wordSet(
  `if unless because although though while whilst whereas when whenever where wherever whether`,
);
/** Open a clause or take a noun phrase. */
export const CLAUSE_PREPOSITIONS = wordSet('as after before since until till once');
export const MONTHS = `january february march april may june july august september october november
  december`.split(/\s+/);
const WEEKDAYS = 'monday tuesday wednesday thursday friday saturday sunday'.split(' ');
export const TIME_NOUNS = wordSet(
  `today yesterday tomorrow tonight time day week month year decade century morning afternoon
  evening night hour minute second moment weekend summer winter autumn utc gmt am pm a.m. p.m.
  ${MONTHS.join(' ')} ${WEEKDAYS.join(' ')}`,
);

type Maybe = Token | undefined;

export const lower = (token: Maybe): string => token?.lower ?? '';

export const isNoun = (token: Maybe): boolean => token?.pos === 'NOUN' || token?.pos === 'PROPN';
export const isVerb = (token: Maybe): boolean => token?.pos === 'VERB' || token?.pos === 'AUX';

export function isCapitalised(token: Maybe): boolean {
  const code = token?.text.charCodeAt(0) ?? 0;
  return code < 0x80 ? code >= 0x41 && code <= 0x5a : /^\p{Lu}/u.test(token?.text ?? '');
}

export function isPlural(token: Maybe): boolean {
  if (token?.pos !== 'NOUN') return false;
  const word = lower(token);
  return word !== token.lemma || word === 'people' || word === 'staff' || word === 'police';
}

export function isPossessiveMark(token: Maybe): boolean {
  return token?.pos === 'PART' && token.text.startsWith("'");
}

const ONLY_PARTICIPLES = wordSet('been done gone sung begun drunk swum sunk rung');
const ONLY_PAST = wordSet(
  `was were did went came ran saw took gave wrote began became broke chose drove ate fell flew grew
  knew spoke threw wore drew rose sang sank swam drank forgot hid rode shook stole woke froze`,
);

/** `past` is a past tense or a participle: regular verbs spell them alike. */
type VerbForm = 'base' | 'present' | 'past' | 'participle' | 'gerund';

export function verbForm({ lower: word, lemma }: Pick<Token, 'lower' | 'lemma'>): VerbForm {
  if (word === lemma) return word.length > 4 && /[^e]ed$/.test(word) ? 'past' : 'base';
  if (word.endsWith('ing')) return 'gerund';
  if (ONLY_PAST.has(word)) return 'past';
  if (/s$|^(?:am|are|'m|'re|'ve|ai)$/.test(word)) return 'present';
  return ONLY_PARTICIPLES.has(word) || /(?:en|wn|orn|orne)$/.test(word) ? 'participle' : 'past';
}

/** Verbs whose past is spelt as their present. */
export const UNCHANGING = wordSet(
  'put set cut hit let shut read run split spread cost hurt come become cast',
);

export function couldBeParticiple(token: Token): boolean {
  const form = verbForm(token);
  if (form === 'past') return !ONLY_PAST.has(lower(token));
  return form === 'participle' || UNCHANGING.has(lower(token));
}
