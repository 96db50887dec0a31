// The tagger decides from a word's neighbours, and often takes a verb for a noun or the reverse.
// These rules use agreement and the need of a clause for a verb.
import type { PartOfSpeech, Token } from '../token';
import {
  ARTICLES,
  DEMONSTRATIVES,
  INDEFINITES,
  isCapitalised,
  isNoun,
  isPlural,
  isVerb,
  lower,
  MODALS,
  RELATIVES,
  SUBJECT_PRONOUNS,
  SUBORDINATORS,
  verbForm,
  wordSet,
} from '../grammar/word-classes';
import {
  advance,
  newClause,
  opensNounPhrase,
  previous,
  startsObject,
  verbAhead,
  type Clause,
} from './clause';
import { nonVerbTag } from './false-verbs';
import { lemmaOf } from './lemma';
import { canBe } from './wink';

const TAKES_IS = wordSet('it he she that there here what who where how why this');
const SINGULAR_PRONOUNS = wordSet('he she it this');
const PLURAL_PRONOUNS = wordSet('i we you they');

function retag(token: Token, pos: PartOfSpeech): void {
  token.pos = pos;
  token.lemma = lemmaOf(lower(token), pos);
}

/** Whether a word, read as a verb, would agree with the word before it. */
function agrees(subject: Token | undefined, verb: Token): boolean {
  const word = lower(verb);
  const form = verbForm({ lower: word, lemma: lemmaOf(word, 'VERB') });
  const pronoun = lower(subject);
  const singular =
    (isNoun(subject) && !isPlural(subject)) ||
    SINGULAR_PRONOUNS.has(pronoun) ||
    INDEFINITES.has(pronoun);
  const plural = isPlural(subject) || PLURAL_PRONOUNS.has(pronoun);
  if (RELATIVES.has(pronoun) && subject?.pos === 'PRON') return form !== 'gerund';
  if (form === 'past') return singular || plural;
  return form === 'present' ? singular : form === 'base' && plural;
}

function apostropheTag(tokens: Token[], index: number): PartOfSpeech {
  const before = tokens[index - 1];
  const token = tokens[index];
  const next = tokens[index + 1];
  if (token?.text === "'") {
    const quoted = tokens.slice(0, index).some((t) => t.text === "'" && t.pos === 'PUNCT');
    return !quoted && before?.end === token.start && lower(before).endsWith('s') ? 'PART' : 'PUNCT';
  }
  if (lower(before) === 'let') return 'PRON';
  const predicate = ARTICLES.has(lower(next)) || /^(?:not|been|got|going)$/.test(lower(next));
  return TAKES_IS.has(lower(before)) || predicate ? 'AUX' : 'PART';
}

function isHiddenVerb(tokens: Token[], index: number, token: Token, clause: Clause): boolean {
  const word = lower(token);
  const at = previous(tokens, index);
  const before = tokens[at];
  const next = tokens[index + 1];
  if (!before) {
    const imperative = startsObject(next) && next?.lemma !== 'it' && !word.endsWith('s');
    return imperative && token.pos !== 'ADP' && canBe(word, 'VERB');
  }
  const follows = before.pos !== 'DET' && before.pos !== 'ADJ' && before.pos !== 'PUNCT';
  if (
    !follows ||
    isCapitalised(token) ||
    opensNounPhrase(before) ||
    (clause.hasVerb && isNoun(before)) ||
    !canBe(word, 'VERB')
  )
    return false;
  const base = lemmaOf(word, 'VERB') === word;
  const negatedDo = before.lemma === 'do' && tokens[at + 1]?.lemma === 'not';
  if (before.pos === 'AUX' && (MODALS.has(before.lemma) || negatedDo)) {
    return base && !clause.inverted;
  }
  if (token.pos === 'ADP') return word === 'like' && SUBJECT_PRONOUNS.has(lower(before));
  if (SUBJECT_PRONOUNS.has(lower(before))) return !clause.hasVerb && agrees(before, token);
  if (lower(before) === 'to') return base && startsObject(next);
  if (before.pos === 'CCONJ') return clause.verbBefore && startsObject(next);
  if (clause.hasVerb || !agrees(before, token)) return false;
  if (before.pos === 'PRON') return !isVerb(next) && tokens[at - 1]?.pos !== 'ADP';
  const intransitive =
    before.pos === 'PROPN' &&
    next?.pos === 'ADP' &&
    next.lemma !== 'of' &&
    tokens[0]?.pos !== 'DET' &&
    !clause.verbBefore &&
    !verbAhead(tokens, index);
  return (startsObject(next) || intransitive) && !clause.prepositional;
}

/** A sentence with no verb has one among its nouns; so has a question with only "does" or "can". */
function supplyVerb(sentence: Token[], isFixed: (index: number) => boolean): void {
  const condition = sentence.findIndex((token) => SUBORDINATORS.has(token.lemma));
  const tokens = condition > 2 ? sentence.slice(0, condition) : sentence;
  const verbs = tokens.filter((t) => isVerb(t) && verbForm(t) !== 'gerund');
  const [first] = verbs;
  const helper = verbs.length === 1 && first && (first.lemma === 'do' || MODALS.has(first.lemma));
  const asks = helper && tokens.at(-1)?.text === '?';
  if (!asks && (verbs.length > 0 || !/^[.!?]$/.test(sentence.at(-1)?.text ?? ''))) return;
  let best: { token: Token; score: number } | undefined;
  for (const [index, token] of tokens.entries()) {
    const before = tokens[previous(tokens, index)];
    const next = tokens[index + 1];
    if (!['NOUN', 'ADJ', 'ADP'].includes(token.pos) || isFixed(index)) continue;
    if (isCapitalised(token) || !canBe(lower(token), 'VERB')) continue;
    const fits = asks
      ? first.start < (before?.start ?? 0) && (isNoun(before) || before?.pos === 'PRON')
      : agrees(before, token);
    if (!fits || next?.lemma === 'not' || (token.pos === 'ADP' && token.lemma !== 'like')) continue;
    const score = startsObject(next) ? 3 : next?.pos === 'PUNCT' || next?.lemma === 'of' ? 1 : 2;
    if (score > (best?.score ?? 0)) best = { token, score };
  }
  if (best && (asks || best.score > 1 || tokens[0]?.pos === 'DET')) retag(best.token, 'VERB');
}

export function repairTags(tokens: Token[], isFixed: (index: number) => boolean): void {
  let clause = newClause();
  const asks = tokens.at(-1)?.text === '?';
  tokens.forEach((token, index) => {
    const word = lower(token);
    const before = tokens[index - 1];
    const next = tokens[index + 1];
    if (word === "'s" || (word === "'" && token.pos === 'PUNCT')) {
      retag(token, apostropheTag(tokens, index));
    } else if (isFixed(index) || token.pos === 'CCONJ' || ARTICLES.has(word)) {
      // Nothing to doubt.
    } else if (DEMONSTRATIVES.has(word) && token.pos === 'DET' && isVerb(next)) {
      const compound = next && word === 'this' && verbForm(next) === 'base';
      if (next?.pos === 'AUX' || (!compound && !isVerb(tokens[index + 2]))) retag(token, 'PRON');
    } else if (token.pos === 'ADV' && ARTICLES.has(lower(before)) && canBe(word, 'NOUN')) {
      retag(token, canBe(word, 'ADJ') ? 'ADJ' : 'NOUN');
    } else if (
      word === 'may' &&
      (next?.lemma === 'not' || next?.lemma === 'be' || (!before && asks))
    ) {
      retag(token, 'AUX');
    } else if (INDEFINITES.has(word)) {
      retag(token, 'PRON');
    } else if (token.pos === 'AUX' && opensNounPhrase(before) && MODALS.has(word)) {
      retag(token, 'NOUN');
    } else if (isInsideName(token, before)) {
      retag(token, 'PROPN');
    } else if (token.pos === 'VERB') {
      const pos = nonVerbTag(tokens, index, token, clause);
      if (pos) retag(token, pos);
    } else if (
      token.pos === 'ADJ' &&
      opensNounPhrase(before) &&
      next?.lemma === 'of' &&
      canBe(word, 'NOUN')
    ) {
      retag(token, 'NOUN');
    } else if (isHyphenatedVerb(token, tokens[previous(tokens, index)], next)) {
      retag(token, 'VERB');
    } else if (isNoun(token) || token.pos === 'ADJ' || word === 'like') {
      if (isHiddenVerb(tokens, index, token, clause)) retag(token, 'VERB');
    }
    if (before?.pos === 'PRON' && token.pos === 'NOUN' && /^(?:this|these)$/.test(before.lemma)) {
      before.pos = 'DET';
    }
    clause = advance(clause, token, asks);
  });
  supplyVerb(tokens, isFixed);
}

/** "Co-wrote", "was re-elected", "peer-reviewed by". */
function isHyphenatedVerb(token: Token, before?: Token, next?: Token): boolean {
  if (!token.text.includes('-')) return false;
  if (!/^(?:co|re)-\w+(?:ed|en|ote)$|-\w+ed$/.test(token.text) || opensNounPhrase(before))
    return false;
  const prefixed = /^(?:co|re)-/.test(token.text);
  return next?.lemma === 'by' || startsObject(next) || (prefixed && next?.pos !== 'NOUN');
}

/** A capital in mid-sentence marks a name, whatever else the word can be. */
function isInsideName(token: Token, before: Token | undefined): boolean {
  if (!before || (before.pos === 'PUNCT' && before.text !== ',')) return false;
  if (!isCapitalised(token) || !/^.\p{Ll}/u.test(token.text)) return false;
  if (token.pos === 'ADJ' || token.pos === 'NUM') return false;
  return (
    token.pos === 'NOUN' ||
    token.pos === 'VERB' ||
    (token.pos !== 'DET' && token.pos !== 'PRON' && before.text !== ',') ||
    opensNounPhrase(before)
  );
}
