// The words between a subject and its verb: "must not be", "is allowed to", "has never".
import type { Mode, Word } from '../statement';
import {
  couldBeVerb,
  HEDGES,
  isClosed,
  isFiller,
  isNot,
  isNumber,
  isParticiple,
  lengthOf,
  low,
  verbOf,
} from './words';

interface Helpers {
  length: number;
  mode: Mode;
  negated: boolean;
  /** What follows is a complement or a passive. */
  linking: boolean;
  /** Words such as "might" and "probably", which keep it from proving anything. */
  hedges: string[];
}

const MODES: Partial<Record<string, Mode>> = {
  ...{ can: 'may', could: 'may', may: 'may' },
  ...{ must: 'must', shall: 'must', should: 'must', will: 'is' },
};
const OBLIGED = /^(?:ha(?:ve|s|d)|need(?:s|ed)?|ought) to |^need (?=not )/;
const REQUIRED = /^(?:required|obliged|obligated) to /;
const ALLOWED = /^(?:allowed|permitted|able|authori[sz]ed|entitled|free) to (?!an? |the )/;
const FORBIDDEN = /^(?:forbidden|prohibited|barred|banned|unable) (?:to|from(?= \S+ing )) /;
const CLASSED =
  /^(?:(?:classed|classified|treated|regarded|counted|considered|categori[sz]ed) as|(?:considered|deemed)(?: to be)?) /;
const COUNTS_AS = /^(?:(?:counts?|qualif(?:y|ies)) as|becomes?|became|remain(?:s|ed)?) /;

export function readHelpers(words: readonly Word[]): Helpers {
  const read: Helpers = { length: 0, mode: 'is', negated: false, linking: false, hedges: [] };
  for (let step = 1; step > 0 && read.length < words.length; read.length += step) {
    step = readOne(words, read);
  }
  return read;
}

/** Notes what the next words mean, and returns how many they are. */
function readOne(words: readonly Word[], read: Helpers): number {
  const at = read.length;
  const [word, text] = [words[at], words[at]?.text ?? ''];
  const next = words.slice(at + 1, at + 5).find((later) => !isFiller(later));
  const phrase = (pattern: RegExp, change: Partial<Helpers>) => {
    const length = lengthOf(pattern, words, at);
    if (length > 0) Object.assign(read, change);
    return length;
  };
  if (isFiller(word)) return 1;
  if (isNot(word) && lengthOf(/^not \S+ than /, words, at) === 0) {
    // "Must not" forbids, where "need not" only lifts a duty.
    if (read.mode === 'must' && low(words[at - 1]) !== 'need') read.mode = 'may';
    read.negated = !read.negated;
    return 1;
  }
  const mode = Object.hasOwn(MODES, text) ? MODES[text] : undefined;
  if (mode) {
    const perfect = low(next) === 'have' && isParticiple(words[at + 2]);
    // "Must have failed" concludes that it did; "may have failed" only guesses.
    if (perfect && mode === 'may') read.hedges.push('might');
    read.mode = perfect ? 'is' : mode;
    return 1;
  }
  const verb = text === low(word) ? verbOf(word) : '';
  const changesState = /^(?:get|stay)$/.test(verb) && isParticiple(next);
  if (verb === 'be' || changesState) {
    read.linking = true;
    return 1;
  }
  const helps =
    verb === 'do'
      ? !read.linking && (isNot(next) || (!isClosed(next) && !isNumber(next) && next !== undefined))
      : verb === 'have' && (isNot(next) || low(next) === 'been' || isPerfect(words, next));
  if (helps) return 1;
  if (HEDGES.has(low(word))) {
    read.hedges.push(text);
    return 1;
  }
  return (
    phrase(/^no longer (?!than )/, { negated: !read.negated }) ||
    phrase(OBLIGED, { mode: 'must', linking: false }) ||
    phrase(COUNTS_AS, { linking: true }) ||
    (read.linking
      ? phrase(REQUIRED, { mode: 'must', linking: false }) ||
        phrase(ALLOWED, { mode: 'may', linking: false }) ||
        phrase(FORBIDDEN, { mode: 'may', negated: !read.negated, linking: false }) ||
        phrase(CLASSED, {})
      : 0)
  );
}

function isPerfect(words: readonly Word[], next: Word | undefined): boolean {
  if (!next || isParticiple(next)) return next !== undefined;
  return next.pos === 'ADV' && couldBeVerb(words[words.indexOf(next) + 1]);
}
