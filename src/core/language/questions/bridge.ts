// The part of a question that describes a thing instead of naming it: "the owner of Quotient".
import type { Phrase, Token } from '../token';
import { isCapitalised, isPossessiveMark, isVerb, lower, wordSet } from '../grammar/word-classes';
import { tag } from '../tagger';
import { contentWords } from '../words';

export interface Bridge {
  /** Asks what the description stands for. */
  question: string;
  /** The whole question again, with that answer in place of the description. */
  rewrite(answer: string): string;
}

const WITHIN_A_NAME = wordSet('of the in on a an and for to de da van von : ( ) -');
const LINKS = wordSet('of who that which where whose');
/** These describe nothing further: "the name of X" is X. */
const EMPTY_HEADS = wordSet('name date year type kind place');
const FURTHEST_HEAD = 9;

const isCommon = (token: Token | undefined) =>
  (token?.pos === 'NOUN' || token?.pos === 'ADJ') && !isCapitalised(token);
const inName = (token: Token | undefined) => isCapitalised(token) || /^\d/.test(token?.text ?? '');

function* namesIn(tokens: readonly Token[]): Generator<Phrase> {
  for (let from = 1; from < tokens.length; from++) {
    if (!isCapitalised(tokens[from])) continue;
    let to = from + 1;
    for (let at = to; at < to + 3; at++) {
      if (inName(tokens[at]) || lower(tokens[at]) === ')') to = at + 1;
      else if (!WITHIN_A_NAME.has(lower(tokens[at]))) break;
    }
    yield { from, to };
    from = to;
  }
}

/** "Quotient's owner" */
function possessed(tokens: readonly Token[], name: Phrase): Phrase | undefined {
  if (!isPossessiveMark(tokens[name.to]) || !tokens[name.to + 1]) return undefined;
  let to = name.to + 2;
  // After "did", the last word is the verb, whatever the tagger makes of it.
  const end = tokens.length - (tokens.some(({ lemma }) => lemma === 'do') ? 2 : 1);
  while (to < end && isCommon(tokens[to])) to++;
  return { from: name.from, to };
}

/** "the owner of Quotient", "the team that owns Quotient", "the town where Quotient was built" */
function described(tokens: readonly Token[], name: Phrase): Phrase | undefined {
  for (let from = name.from - 3; from >= Math.max(1, name.from - FURTHEST_HEAD); from--) {
    if (lower(tokens[from]) !== 'the') continue;
    let link = from + 1;
    while (isCommon(tokens[link])) link++;
    if (link === from + 1 || link >= name.from || !LINKS.has(lower(tokens[link]))) continue;
    if (EMPTY_HEADS.has(lower(tokens[link - 1])) && lower(tokens[link]) === 'of') return undefined;
    const needsVerb = lower(tokens[link]) !== 'of' && !tokens.slice(link, name.from).some(isVerb);
    let { to } = name;
    // The name only qualifies the noun after it, as in "the winner of the Oslo race".
    if (!needsVerb)
      return tokens[to]?.pos === 'NOUN' && to < tokens.length - 2 ? undefined : { from, to };
    while (isCommon(tokens[to])) to++;
    if (!isVerb(tokens[to])) return undefined;
    to +=
      tokens[to]?.pos === 'AUX' && (isVerb(tokens[to + 1]) || tokens[to + 1]?.pos === 'ADP')
        ? 2
        : 1;
    return { from, to };
  }
  return undefined;
}

/** The first description that hangs on a name, if something is still asked once it is resolved. */
export function bridgeIn(question: string): Bridge | undefined {
  const tokens = tag(question);
  for (const name of namesIn(tokens)) {
    const phrase = possessed(tokens, name) ?? described(tokens, name);
    if (!phrase) continue;
    const [start, end] = [tokens[phrase.from]?.start, tokens[phrase.to - 1]?.end];
    const [before, after] = [question.slice(0, start), question.slice(end)];
    if (contentWords(`${before} ${after}`).filter((word) => word !== 'name').length === 0) continue;
    return {
      question: `Who or what is ${question.slice(start, end)}?`,
      rewrite: (answer) => `${before}${answer}${after}`,
    };
  }
  return undefined;
}
