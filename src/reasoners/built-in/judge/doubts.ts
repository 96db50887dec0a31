// Slips that the model lets through. A pattern finds them, so it can only hold a pass back.
import { mainClause, verbGroups } from '../../../core/language/grammar';
import { isPlural } from '../../../core/language/grammar/word-classes';
import { quoted } from '../../../core/language/phrases';
import { lacking, wordingOf } from '../../../core/language/terms';
import type { Doubt } from '../../../core/ports/judge';
import type { Hearing } from './hearing';

export const doubtAbout = (hearing: Hearing): Doubt | undefined =>
  unassertedVerb(hearing) ??
  droppedCondition(hearing) ??
  widenedSubject(hearing) ??
  lengthenedName(hearing);

const CONDITION =
  /(?:\b(?:if|unless|provided|as long as|only (?:when|for|after))|^among) [^,;:.]+/i;
const QUALIFIED = /\b(?:if|unless|when\w*|provided|except|only|among|some|may|might|can|could)\b/i;

const HEDGES = /^(?:may|might|could)$/;

/** The text has the claim's verb only as what may happen, or only in a rule's condition. */
function unassertedVerb(hearing: Hearing): Doubt | undefined {
  const { wording, closest, claim } = hearing;
  const { verb } = mainClause(wording.tokens);
  const head = verb && wording.tokens[verb.head];
  if (!head || head.pos === 'AUX' || (verb.modal && verb.modal !== 'will')) return undefined;
  if (QUALIFIED.test(wording.text) || claim.premises?.length) return undefined;
  const uses = closest.flatMap((fact) =>
    verbGroups(fact.tokens)
      .filter((group) => fact.tokens[group.head]?.lemma === head.lemma)
      .map(({ modal = '', finite, to }) => {
        const supposed =
          finite && fact.kind === 'rule' && to <= (mainClause(fact.tokens).verb?.from ?? 0);
        return {
          fact,
          limit: HEDGES.test(modal) ? `with "${modal}"` : supposed && 'as a condition',
        };
      }),
  );
  const [first] = uses;
  if (!first || !uses.every(({ limit }) => limit)) return undefined;
  return {
    reason: `The text says it only ${first.limit}: ${hearing.quote(first.fact)}`,
    words: [head.text],
  };
}

/** The text says it under a condition, and the claim has no trace of that or of any other. */
function droppedCondition(hearing: Hearing): Doubt | undefined {
  const { wording, closest } = hearing;
  const [fact] = closest;
  const condition = fact && fact.form !== 'code' && CONDITION.exec(fact.text)?.[0];
  if (!fact || !condition || closest.length > 1 || hearing.claim.premises?.length) return undefined;
  if (QUALIFIED.test(wording.text) || !mainClause(wording.tokens).subject) return undefined;
  const { terms, quantities } = wordingOf(condition);
  const dropped =
    quantities.length > 0
      ? wording.quantities.length === 0
      : terms.length > 0 && lacking(terms, [wording]).length === terms.length;
  const keepsTheRest = lacking(wording.terms, [wordingOf(fact.resolvedText)]).length <= 1;
  return dropped && keepsTheRest
    ? { reason: `It leaves out "${condition}": ${hearing.quote(fact)}` }
    : undefined;
}

/** "Members get a discount" speaks of them all, where the text has "Members over 60". */
function widenedSubject(hearing: Hearing): Doubt | undefined {
  const { wording, closest } = hearing;
  const [fact] = closest;
  const { subject, verb } = mainClause(wording.tokens);
  const head = subject && wording.tokens[subject.head];
  const bare = subject?.from === 0 && wording.tokens[0]?.pos !== 'DET' && isPlural(head);
  if (!fact || !bare || !verb || verb.past || /^(?:may|might|could)$/.test(verb.modal ?? ''))
    return undefined;
  const said = wordingOf(fact.resolvedText);
  const own = mainClause(said.tokens);
  if (!own.subject || !own.verb || said.tokens[own.subject.head]?.lemma !== head?.lemma)
    return undefined;
  const [from, to] = [own.subject.from, own.verb.from];
  const limits = said.terms.filter(({ at }) => at >= from && at < to && at !== own.subject?.head);
  const phrase = said.text.slice(said.tokens[from]?.start, said.tokens[to - 1]?.end);
  // A claim with a limit of its own may have put the same one in other words.
  const dropped =
    verb.from === 1 && limits.length > 0 && lacking(limits, [wording]).length === limits.length;
  if (!dropped || phrase.includes(',')) return undefined;
  return {
    reason: `The text says this only of "${phrase}": ${hearing.quote(fact)}`,
    words: [head?.text ?? ''],
  };
}

/** A first name or an initial that the text does not give. */
function lengthenedName(hearing: Hearing): Doubt | undefined {
  const { wording, claim } = hearing;
  const { tokens } = wording;
  const known = new Set(
    [...hearing.shown, ...hearing.wordingsOf(claim.evidence)].flatMap((each) =>
      each.tokens.map(({ lower }) => lower.replace(/\.$/, '')),
    ),
  );
  const isKnownName = (at: number) => tokens[at]?.pos === 'PROPN' && known.has(tokens[at].lower);
  const words = tokens
    .filter(({ text, lower }, at) => {
      const isInitial = /^\p{Lu}\.?$/u.test(text) && isKnownName(at - 1);
      const surname = tokens[at + 1]?.text === '.' ? at + 2 : at + 1;
      return isInitial && isKnownName(surname) && !known.has(lower.charAt(0));
    })
    .map(({ text }) => text);
  return words.length > 0
    ? { reason: `The text gives this name without ${quoted(words)}.`, words }
    : undefined;
}
