// Tells a rule, which holds for whatever meets its conditions, from a report of particular things.
import type { Token } from '../token';
import { verbGroups, type MainClause, type NounPhrase } from '../grammar';
import {
  INDEFINITES,
  isCapitalised,
  isPlural,
  isPossessiveMark,
  lower,
  wordSet,
} from '../grammar/word-classes';

const QUANTIFIERS = wordSet('all every each any no whoever whatever');
const CONDITION_WORDS = wordSet('if unless when whenever once that as after while');
const TAKES_A_QUESTION = wordSet(
  'ask check see know wonder as even determine decide test sure tell of',
);

/** Words that make a sentence about a kind of thing a loose remark or a report. */
const NOT_LAWLIKE = wordSet(
  'sometimes often commonly usually currently now indicate suggest locate',
);

function hasCondition(tokens: readonly Token[]): boolean {
  let depth = 0;
  return tokens.some((token, index) => {
    const word = lower(token);
    if (token.pos === 'PUNCT') depth += Number(word === '(') - Number(word === ')');
    if (depth > 0 || (token.pos === 'PROPN' && index > 0)) return false;
    if (!CONDITION_WORDS.has(word)) return false;
    const before = tokens[index - 1];
    const next = tokens[index + 1];
    if (word === 'if' || word === 'unless') {
      return token.pos !== 'PROPN' && !TAKES_A_QUESTION.has(before?.lemma ?? '');
    }
    const phrase = `${lower(before)} ${word}`;
    const opens =
      /^(?:when|whenever|once)$/.test(word) ||
      /^(?:provided that|long as|soon as|only after|only while)$/.test(phrase);
    if (!opens || !next || TAKES_A_QUESTION.has(before?.lemma ?? '')) return false;
    const [verb] = verbGroups(tokens.slice(index + 1));
    return verb !== undefined && verb.finite && !verb.past;
  });
}

/** "Every order", "late orders", "an order that ...": a kind of thing, and no particular one. */
function isGeneric(tokens: readonly Token[], subject: NounPhrase, verbAt: number, modal: boolean) {
  const first = tokens[subject.from];
  const head = tokens[subject.head];
  const word = lower(first);
  if (lower(tokens[subject.from - 1]) === 'only')
    return head?.pos === 'NOUN' && first?.pos !== 'DET';
  if (INDEFINITES.has(word)) return !word.startsWith('some');
  if (QUANTIFIERS.has(word)) return subject.to - subject.from > 1 || word.endsWith('ever');
  if (word === 'those') return lower(tokens[subject.to]) === 'who';
  if (word === 'a' || word === 'an') {
    const restricted = verbAt > subject.to && !/^(?:of|,|\()$/.test(lower(tokens[subject.to]));
    return head?.pos !== 'PROPN' && (modal || restricted);
  }
  const words = tokens.slice(subject.from, subject.to);
  const particular = words.some(
    (token) => ['DET', 'NUM', 'PRON'].includes(token.pos) || isPossessiveMark(token),
  );
  if (particular || /^(?:many|most|several|few|other|various|numerous|more)$/.test(word))
    return false;
  return isPlural(head) && (subject.head === 0 || !isCapitalised(head));
}

export function isRule(tokens: readonly Token[], { subject, verb }: MainClause): boolean {
  const opensWithIf = lower(tokens[0]) === 'if' && tokens[0]?.pos !== 'PROPN';
  if (!verb) return opensWithIf && tokens.length > 4;
  const perfect = tokens[verb.from]?.lemma === 'have' && verb.head > verb.from;
  if (verb.past) return opensWithIf && tokens.some((token) => token.lemma === 'then');
  if (hasCondition(tokens)) return true;
  if (!subject || perfect || subject.from > verb.from) return false;
  const ongoing =
    !verb.passive && verb.head > verb.from && lower(tokens[verb.head]).endsWith('ing');
  const predicate = tokens.slice(0, verb.to + 1);
  if (ongoing || predicate.some((token) => NOT_LAWLIKE.has(token.lemma) && token.pos !== 'NOUN'))
    return false;
  if (isGeneric(tokens, subject, verb.from, verb.modal !== undefined)) return true;
  // A policy in the first person: "We review every change", "We never store passwords".
  const policy = /^(?:we|you)$/.test(lower(tokens[subject.head]));
  const sweeping = (token: Token) => /^(?:every|any|anyone|never|always)$/.test(token.lemma);
  return policy && tokens.slice(subject.to).some(sweeping);
}
