// Finds each clause that a sentence asserts, and its subject.
import { isPlural } from '../../../language/grammar/word-classes';
import { causeAt, eventEnd } from './cause-phrases';
import { COORDINATORS, FACTIVE_LINKS, HEDGES, NEGATIONS, REPORTING_VERBS } from './lexicon';
import { isMisread } from './misread';
import {
  isBare,
  nounList,
  onlyNarrows,
  opensClause,
  ownerOf,
  skipNounPhrase,
  subjectEnd,
} from './nouns';
import { readDescription, readPredicate } from './predicate';
import { opensWithScope } from './restrictions';
import type { Sentence } from './sentence';
import type { Subject } from './statement';
import { textOf } from './token-text';
import { describesAt, finiteAt, forOne, mainVerbAfter, skipAdverbs, verbAt } from './verb';

/** After one of these, a later clause may lie inside a claim that is only reported. */
const EMBEDS = /^(?:that|what|how|why|whom|so|as|than|until|before|:)$/;

export function readClauses(sentence: Sentence): void {
  const { units, fact } = sentence;
  const subjectEnds = fact.subjectPhrase?.to;
  if (subjectEnds === undefined) return readFragment(sentence);
  const start = units.findIndex(({ to }) => to > (fact.subjectPhrase?.from ?? 0));
  const opening = units.slice(0, Math.max(start, 0)).map(({ text }) => text);
  if (
    start < 0 ||
    NEGATIONS.has(opening[0] ?? '') ||
    opening.includes('that') ||
    /^wh/.test(opening.at(-1) ?? '')
  )
    return;
  // A subject that follows a verb or a preposition is inverted, or is no subject at all.
  if (
    sentence.isVerb(start - 1) ||
    sentence.isTagged(start - 1, 'ADP') ||
    opening.includes('there') ||
    opening.includes('those') ||
    (start > 1 && opening.at(-1) === 'or')
  )
    return;
  if (opening.some((_, at) => REPORTING_VERBS.has(verbAt(sentence, at)?.lemma ?? ''))) return;

  // "Saint- Malo" is one name, broken by a stray space.
  if (
    sentence.word(start - 1) === '-' &&
    units[start - 2]?.head.end === units[start - 1]?.head.start
  )
    return;

  const hedges = opening.filter((word) => HEDGES.has(word));
  if (opening.join(' ') === 'by default ,') hedges.push('by default');
  else if (opensWithScope(sentence, start)) return;
  const main = readClause(sentence, start, hedges);
  if (!main) return;
  if (start > 0 && hedges.length === 0) readOpening(sentence, main.subject);

  for (let at: number | undefined = main.next; at !== undefined;) {
    const next = nextClause(sentence, at);
    at = next === undefined ? undefined : readClause(sentence, next, hedges)?.next;
  }
}

/** A list item such as "Runs on Linux" is about its lead-in's subject. */
function readFragment(sentence: Sentence): void {
  const { subjectEntity, parent } = sentence.fact;
  const verb = verbAt(sentence, 0);
  const lead = sentence.corpus.factById.get(parent ?? '');
  const plainLead =
    lead?.mood === 'assertion' && !lead.tokens.some(({ pos }) => pos === 'AUX' || pos === 'VERB');
  if (subjectEntity === undefined || !verb || verb.base || !plainLead || !finiteAt(sentence, 0))
    return;
  readPredicate(sentence, { ends: [{ entity: subjectEntity }], at: 0, plural: false }, 0);
}

function readClause(
  sentence: Sentence,
  start: number,
  hedges: string[],
): { subject: Subject; next: number } | undefined {
  if (
    !sentence.isNoun(start) &&
    !/^(?:this|that|it|we|i|you|they|he|she)$/.test(sentence.word(start))
  )
    return undefined;
  const list = nounList(sentence, start);
  const last = list.next - 1;
  let at = skipNounPhrase(sentence, last);
  if (sentence.units[last]?.aside && sentence.word(at) === ',' && verbAt(sentence, at + 1)?.copula)
    at++;
  const ends = list.alternatives
    ? []
    : list.items.flatMap((item) => subjectEnd(sentence, item, item === last ? at : item + 1) ?? []);
  const subject: Subject = {
    ends,
    at: start,
    plural: list.items.length > 1 || isPlural(sentence.units[last]?.head),
  };

  // "Ana and Ben are a couple" holds of neither alone.
  if (ends.length > 1 && verbAt(sentence, at)?.copula && /^an? /.test(sentence.word(at + 1))) {
    const both = sentence.phraseEnd(start, at);
    subject.ends = both ? [both] : [];
  }

  // What describes the subject is believed only once the main verb turns up behind it.
  const mark = sentence.statements.length;
  const compound =
    isBare(sentence, last) &&
    verbAt(sentence, at)?.form === 'gerund' &&
    !isPlural(sentence.units[last]?.head);
  if (compound) return undefined;
  const direct = at === list.next;
  const mainVerbFollows = sentence.units.some(
    (_, later) =>
      later > at + 1 && finiteAt(sentence, later) && !COORDINATORS.has(sentence.word(later - 1)),
  );
  const participle = verbAt(sentence, at)?.form === 'past' && sentence.isTagged(at + 1, 'ADP');
  if (participle && !describesAt(sentence, at) && mainVerbAfter(sentence, at)) return undefined;
  if (!finiteAt(sentence, at) || (describesAt(sentence, at) && mainVerbFollows)) {
    const tells = direct && !onlyNarrows(sentence, last);
    const noun = { ...subject, at: last, ends: tells ? ends : [], beforeVerb: true, depth: 1 };
    const { inPast } = sentence;
    const described = readDescription(sentence, noun, at, { sure: true, inPast });
    const closed = described > at && sentence.word(at) === ',' && sentence.word(described) === ',';
    // "A guest who stays late pays more" is not about every guest.
    if (described > at && sentence.word(at) !== ',' && onlyNarrows(sentence, last)) {
      const whole = ends.length === 1 && sentence.phraseEnd(start, described);
      subject.ends = whole ? [whole] : [];
    }
    at = closed ? described + 1 : described;
  }
  if (
    !finiteAt(sentence, at) ||
    (at === list.next
      ? isMisread(sentence, subject, at)
      : sentence.units[at - 1]?.head.pos === 'ADJ' && sentence.isNoun(at - 1)) ||
    (sentence.isVerb(at - 1) && verbAt(sentence, at)?.form !== 'helped')
  ) {
    sentence.statements.length = mark;
    return undefined;
  }

  readRole(sentence, start, at);
  const next = readPredicate(sentence, subject, at, hedges);
  if (ends.length > 1 && !list.items.some((item) => isPlural(sentence.units[item]?.head))) {
    for (const statement of sentence.statements.slice(mark)) {
      if (ends.includes(statement.from))
        statement.label = forOne(statement.label, verbAt(sentence, at));
    }
  }
  return { subject, next };
}

/** "Ana's brother is Ben" makes Ben the brother of Ana. */
function readRole(sentence: Sentence, start: number, verbIndex: number): void {
  const verb = verbAt(sentence, verbIndex);
  const owned = ownerOf(sentence, start);
  const unit = sentence.units[start];
  if (!owned || !unit || sentence.isNamed(start)) return;
  const words = textOf(sentence.fact.tokens, { from: owned.owned, to: unit.to });
  const role = `the ${words.replace(/^own /, '')} of`;
  const apposed = sentence.word(start + 1) === ',' && sentence.word(start + 3) === ',';
  const equated = verb?.lemma === 'be' && verb.firm && verbIndex === start + 1;
  const name = start + 2;
  const end = (apposed || equated) && sentence.isNamed(name) && sentence.nounEnd(name);
  if (end) sentence.state([end], [verb?.inPast ? 'was' : 'is', role], [owned.owner]);
}

/** What stands before the subject: "Born in Oslo,", "Due to the storm,", "After it failed,". */
function readOpening(sentence: Sentence, subject: Subject): void {
  readOpeningDate(sentence, subject);
  const cause = causeAt(sentence, 0);
  if (cause) {
    const because = cause.words[0] === 'because';
    const effect = sentence.phraseEnd(subject.at, sentence.clauseEnd(subject.at), true);
    const reason = eventEnd(sentence, cause.next, because);
    if (effect && reason && sentence.clauseEnd(cause.next) < subject.at) {
      sentence.state([effect], cause.words, [reason], 'to');
    }
  }
  if (describesAt(sentence, 0) && verbAt(sentence, skipAdverbs(sentence, 0))?.form !== 'gerund') {
    const opening = { ...subject, beforeVerb: false, depth: 5 };
    if (!/^(?:given|based|compared)$/.test(sentence.word(0)))
      readPredicate(sentence, opening, 0, [subject.plural ? 'were' : 'was']);
  } else if (isFactive(sentence, 0)) readClause(sentence, 1, []);
}

/** "In 1990, Ana left Oslo" and "09:15 – The job was stopped". */
function readOpeningDate(sentence: Sentence, subject: Subject): void {
  const at = sentence.isTagged(0, 'ADP') ? 1 : 0;
  const verb = skipNounPhrase(sentence, subject.at);
  const end = sentence.clauseEnd(verb);
  if (!sentence.units[at]?.date || subject.at > at + 2 || !finiteAt(sentence, verb)) return;
  const rest = sentence.units.slice(verb + 1, end);
  if (rest.some(({ kind, head }) => kind === 'verb' || kind === 'speech' || head.pos === 'PRON'))
    return;
  const preposition =
    at === 1
      ? sentence.word(0)
      : sentence.word(at).includes(':')
        ? 'at'
        : sentence.word(at).length > 4
          ? 'on'
          : 'in';
  sentence.state(subject.ends, [sentence.text(verb, end), preposition], sentence.nounEnds(at));
}

function isFactive(sentence: Sentence, at: number): boolean {
  const word = sentence.word(at);
  if (word === 'because' || word === 'although' || word === 'whereas') return true;
  // "When it fails" is a condition; "when it failed" happened.
  const verb = verbAt(sentence, skipAdverbs(sentence, skipNounPhrase(sentence, at + 1)));
  return FACTIVE_LINKS.has(word) && verb?.inPast === true && sentence.word(at - 1) !== 'as';
}

/** The subject of the next clause that the sentence asserts in its own right. */
function nextClause(sentence: Sentence, from: number): number | undefined {
  const reported = sentence.units
    .slice(0, from)
    .some((_, at) => REPORTING_VERBS.has(verbAt(sentence, at)?.lemma ?? ''));
  if (reported) return undefined;
  for (let at = from; at < sentence.units.length; at++) {
    const word = sentence.word(at);
    if (word === 'so' && at === from && opensClause(sentence, at + 1)) return at + 1;
    if (EMBEDS.test(word) || REPORTING_VERBS.has(verbAt(sentence, at)?.lemma ?? ''))
      return undefined;
    const joins = COORDINATORS.has(word) && (at === from || /^[,;]$/.test(sentence.word(at - 1)));
    if ((word === ';' || joins || isFactive(sentence, at)) && opensClause(sentence, at + 1))
      return at + 1;
  }
  return undefined;
}
