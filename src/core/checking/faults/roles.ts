// Who did what to whom. The reader takes "A calls B" for "B calls A".
import type { ParsedFact } from '../../document/corpus';
import { nounPhrases, verbGroups } from '../../language/grammar';
import {
  couldBeParticiple,
  isNoun,
  isPossessiveMark,
  lower,
  wordSet,
} from '../../language/grammar/word-classes';
import { neighbours } from '../evidence/pick';
import { readable } from '../evidence/readable';
import { holds, wordingOf, type Term, type Wording } from '../evidence/terms';
import type { Case, Check, Fault } from './fault';

const MUTUAL = wordSet(
  'marry meet match equal resemble border join date divorce wed share agree differ collaborate merge mix combine',
);

/** A verb, or a comparison, with the terms on each side. A passive is turned round. */
interface Frame {
  verb: string;
  word: string;
  /** The nearest noun phrase on the doer's side, and all that is on that side. */
  doer: Term[];
  doerSide: Term[];
  otherSide: Term[];
  /** The doer, where that is an unresolved "he", "she" or "I", or goes unsaid (""). */
  pronoun?: string;
}

function framesOf(wording: Wording): Frame[] {
  const { tokens, terms } = wording;
  const phrases = nounPhrases(tokens);
  const things = (from: number, to: number) =>
    terms.filter(
      ({ at, kind }) =>
        at >= from && at < to && kind !== 'verb' && !isPossessiveMark(tokens[at + 1]),
    );
  const groups = verbGroups(tokens);
  const frames: Frame[] = [];
  groups.forEach((group, index) => {
    const end = groups.slice(index + 1).find(({ finite }) => finite)?.from ?? tokens.length;
    const than = tokens.findIndex(
      (token, at) => at > group.head && at < end && token.lemma === 'than',
    );
    const pivot = tokens[group.head]?.lemma === 'be' && than > 0 ? than - 1 : group.head;
    const verb =
      terms.find(({ at }) => at === pivot)?.stem ??
      (tokens[pivot]?.pos === 'VERB' ? tokens[pivot].lemma : undefined);
    if (verb === undefined || MUTUAL.has(tokens[pivot]?.lemma ?? '')) return;
    const word = tokens[pivot]?.text ?? '';
    const [head, previous] = [tokens[group.head], groups[index - 1]];
    const lead = tokens.slice(0, group.from).findLast(({ pos }) => pos !== 'ADV');
    const last = frames.at(-1);
    const by = tokens.findIndex(
      (token, at) => at > group.head && at < end && lower(token) === 'by',
    );
    const left = things(previous?.to ?? 0, group.from);

    // "A fault found in March" describes the fault, which finds nothing.
    const describes =
      group.head === group.from &&
      tokens[group.to]?.pos === 'ADP' &&
      head !== undefined &&
      couldBeParticiple(head) &&
      groups.some((other) => other !== group && other.finite) &&
      (isNoun(lead) || lead?.text === ',');
    if (group.passive || describes) {
      const agent = phrases.find(({ from }) => by > 0 && from === by + 1);
      const doer = agent ? things(agent.from, agent.to) : [];
      const otherSide = [...left, ...things(group.to, by > 0 ? by : end)];
      frames.push({
        verb,
        word,
        doer,
        doerSide: by > 0 ? things(by, end) : [],
        otherSide,
      });
    } else if (last && (lead?.pos === 'CCONJ' || lower(lead) === 'to')) {
      frames.push({
        ...last,
        verb,
        word,
        doerSide: [...last.doerSide, ...left],
        otherSide: things(pivot + 1, end),
      });
    } else {
      const free = phrases.filter(
        ({ from, to, head }) =>
          to <= group.from &&
          from >= (previous?.to ?? 0) &&
          tokens[from - 1]?.pos !== 'ADP' &&
          !/^(?:who|which|that)$/.test(lower(tokens[head])),
      );
      const subject = group.finite ? free.at(-1) : undefined;
      frames.push({
        verb,
        word,
        doer: subject ? things(subject.from, subject.to) : [],
        doerSide: left,
        otherSide: things(pivot + 1, end),
        pronoun: /^(?:he|she|i|)$/.exec(
          left.length > 0 && !subject ? '-' : lower(tokens[subject?.head ?? -1]),
        )?.[0],
      });
    }
  });
  return frames;
}

const among = (terms: readonly Term[], others: readonly Term[]) =>
  terms.filter(({ stem }) => others.some((other) => other.stem === stem));
const phrase = (terms: readonly Term[]) => [...new Set(terms.map(({ word }) => word))].join(' ');

export const checkRoles: Check = (subject) => {
  const given = subject.related.flatMap(({ fact }) => {
    const wording = wordingOf(fact.resolvedText);
    const relevant = subject.claim.terms.filter((term) => holds(wording, term)).length > 1;
    // In "Task: Paint the hull", the column's title paints nothing.
    const isTitle = ({ at }: Term) => fact.form === 'row' && wording.tokens[at + 1]?.text === ':';
    return relevant && fact.kind === 'fact'
      ? framesOf(wording)
          .filter(({ doer }) => !doer.some(isTitle))
          .map((frame) => ({ ...frame, fact }))
      : [];
  });
  const stated = subject.premises.flatMap(framesOf);
  for (const claimed of framesOf(subject.claim)) {
    const head = claimed.doer.slice(-1);
    const names = claimed.doer.filter(({ kind }) => kind === 'name');
    const key = head[0]?.kind === 'name' ? names : head;
    const agrees = (frame: Frame) =>
      frame.verb === claimed.verb &&
      among(key, frame.doerSide).length > 0 &&
      (claimed.otherSide.length === 0 || among(claimed.otherSide, frame.otherSide).length > 0);
    if (key.length === 0 || given.some(agrees) || stated.some(agrees)) continue;
    for (const frame of given) {
      const isEvidence = subject.picked.some(({ fact }) => fact === frame.fact);
      if (frame.verb !== claimed.verb || !isEvidence || among(key, frame.doerSide).length > 0)
        continue;
      // "The ship" may be the "Aurora" of the text, if the evidence says that it is one.
      const renamed =
        key[0]?.kind !== 'name' &&
        frame.doer.some(
          (doer) =>
            doer.kind === 'name' &&
            subject.related.some(
              ({ fact, wording }) =>
                fact !== frame.fact && [doer, ...key].every((term) => holds(wording, term)),
            ),
        );
      const fault =
        renamed && among(frame.doer, claimed.otherSide).length === 0
          ? undefined
          : mismatch(claimed, key, frame, (pronoun) =>
              couldMean(pronoun, key, frame.fact, subject),
            );
      if (fault) return { ...fault, facts: [frame.fact.id] };
    }
  }
  return undefined;
};

function mismatch(
  claimed: Frame,
  key: Term[],
  given: Frame,
  isMeant: (pronoun: string) => boolean,
): Fault | undefined {
  const words = claimed.doer.map(({ word }) => word);
  const swapped = among(given.doer, claimed.otherSide).length > 0;
  if (swapped && among(key, given.otherSide).length > 0) {
    const reason = `The roles are reversed: in the text, "${given.word}" is said of "${phrase(given.doer)}", not of "${phrase(claimed.doer)}".`;
    return { verdict: 'contradicted', grade: 'sure', reason, words };
  }
  const isName = key[0]?.kind === 'name';
  if (given.pronoun !== undefined) {
    if (!isName || isMeant(given.pronoun)) return undefined;
    return {
      verdict: 'unsupported',
      grade: 'possible',
      reason: `It is not clear that the text says this of "${phrase(key)}".`,
      words,
    };
  }
  if (among(claimed.otherSide, given.otherSide).length === 0) return undefined;
  if (
    given.doer.length === 0 ||
    among(claimed.doer, given.doer).some(({ kind }) => kind === 'name' && isName)
  )
    return undefined;
  const bothNamed = isName && given.doer.some(({ kind }) => kind === 'name');
  const reason = `The text says this of "${phrase(given.doer)}", not of "${phrase(claimed.doer)}".`;
  return {
    verdict: 'contradicted',
    grade: bothNamed || swapped ? 'likely' : 'possible',
    reason,
    words,
  };
}

const LOOK_BACK = 3;
const MENTIONS = 200;
const FORMS: Record<string, RegExp> = { he: /^(?:he|him|his)$/i, she: /^(?:she|her)$/i };

/** Whether the text calls the named one by that pronoun elsewhere, or has just named them. */
function couldMean(
  pronoun: string,
  name: Term[],
  fact: ParsedFact,
  { corpus, related }: Case,
): boolean {
  const names = (text: string) => name.some((term) => holds(wordingOf(text), term));
  // In a transcript, "I" is whoever the line belongs to.
  const speaker = pronoun === 'i' ? /^(\p{Lu}[\p{L} .-]{0,30}): /u.exec(fact.text)?.[1] : undefined;
  if (speaker) return names(speaker);
  const entity = related
    .flatMap((passage) =>
      passage.fact.mentions.flatMap((mention) => corpus.entityById.get(mention.entity) ?? []),
    )
    .find((candidate) => candidate.named && names(candidate.name));
  const called = (entity?.mentions.slice(0, MENTIONS) ?? []).map(
    ({ source, start, end }) => corpus.sources[source]?.text.slice(start, end) ?? '',
  );
  const count = (form: RegExp | undefined) => called.filter((word) => form?.test(word)).length;
  const [own, other] = [count(FORMS[pronoun]), count(FORMS[pronoun === 'he' ? 'she' : 'he'])];
  if (pronoun in FORMS && own !== other) return own > other;
  const near = neighbours(fact, corpus, LOOK_BACK, LOOK_BACK).filter(
    ({ block, index }) => block === fact.block || (pronoun in FORMS && index < fact.index),
  );
  return [fact, ...near].some((nearby) => names(readable(nearby, corpus)));
}
