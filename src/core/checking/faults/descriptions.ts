// "Ada leads the team that owns the pump" joins two statements through a thing that it never names.
// The reader finds both statements, and does not ask whether they are about the same team.
import { findSubject, verbGroups } from '../../language/grammar';
import { lower, wordSet } from '../../language/grammar/word-classes';
import type { Passage } from '../evidence/pick';
import {
  holds,
  lacking,
  sharedWith,
  weightOf,
  wordingOf,
  type Term,
  type Wording,
} from '../evidence/terms';
import type { Case, Check } from './fault';

/** A longer sentence is a retelling, whose descriptions need not be looked up. */
const MOST_TERMS = 12;
const RELATIVES = wordSet('that which who whom whose where');
const POINTS_BACK = /^(?:He|She|It|They|This|These|That|His|Her|Its|Their)\b/;

interface Part {
  terms: Term[];
  /** For a description: the part that it hangs from, and the noun that they share. */
  of?: { part: Part; noun: string };
}

/** The main clause, then each description in it. */
function partsOf({ tokens, terms }: Wording): Part[] {
  const isUnnamed = (noun: number) => {
    const opener = tokens
      .slice(0, noun)
      .findLastIndex(({ pos }) => pos !== 'NOUN' && pos !== 'ADJ');
    // In "Tern is a boat that sails at noon", the boat has its name.
    const isSubject = tokens[opener - 1]?.lemma === 'be';
    return tokens[noun]?.pos === 'NOUN' && tokens[opener]?.pos === 'DET' && !isSubject;
  };
  const subject = findSubject(tokens)?.head;
  const verbs = new Set(verbGroups(tokens).map(({ from }) => from));
  const main: Part = { terms: [] };
  const parts = [main];
  const withVerb = new Set<Part>();
  let part = main;
  tokens.forEach((token, at) => {
    const owner = at - 1 === subject && lower(token) === 'of';
    if ((owner || RELATIVES.has(lower(token))) && isUnnamed(at - 1)) {
      parts.push((part = { terms: [], of: { part, noun: tokens[at - 1]?.text ?? '' } }));
      if (owner) withVerb.add(part);
    } else if (verbs.has(at)) {
      // A description in the subject ends where the main verb comes.
      if (withVerb.has(part) && !withVerb.has(main)) part = main;
      withVerb.add(part);
    }
    part.terms.push(...terms.filter((term) => term.at === at));
  });
  return parts;
}

/** The facts that say the most of these terms. */
function sayersOf(terms: readonly Term[], { related }: Case): Passage[] {
  const weights = related.map(({ wording }) => weightOf(sharedWith(terms, wording)));
  const most = Math.max(...weights);
  return related.filter((_, at) => most > 0 && weights[at] === most);
}

/** What the claim names itself cannot be the thing that it only describes. */
function shareThing(one: Passage, other: Passage, noun: string, { claim, corpus }: Case): boolean {
  const [earlier, later] = one.fact.index < other.fact.index ? [one, other] : [other, one];
  const continues =
    later.fact.index === earlier.fact.index + 1 && POINTS_BACK.test(later.fact.text);
  const inBoth = one.fact.mentions.some(({ entity }) => {
    const name = corpus.entityById.get(entity)?.name ?? '';
    const isGiven = !name.endsWith(noun) && lacking(wordingOf(name).terms, [claim]).length === 0;
    return !isGiven && other.fact.mentions.some((mention) => mention.entity === entity);
  });
  const namesBoth = sharedWith(one.wording.terms, other.wording).some(
    (term) => term.kind === 'name' && !holds(claim, term),
  );
  return one === other || continues || inBoth || namesBoth;
}

export const checkDescriptions: Check = (subject) => {
  const { claim, picked, premises } = subject;
  if (picked.length < 2 || premises.length > 0 || claim.terms.length > MOST_TERMS) return undefined;
  const parts = partsOf(claim);
  const sayers = new Map(parts.map((part) => [part, sayersOf(part.terms, subject)]));
  // From the innermost outward, so that one fact must serve a part's links on both sides.
  for (const part of parts.toReversed()) {
    const { of } = part;
    const [inner = [], outer = []] = [sayers.get(part), of && sayers.get(of.part)];
    const [first, second] = [outer[0], inner[0]];
    if (!of || !first || !second) continue;
    const joined = outer.filter((one) => inner.some((other) => meet(one, other, of.noun, subject)));
    sayers.set(of.part, joined);
    if (joined.length > 0) continue;
    return {
      verdict: 'unsupported',
      grade: 'possible',
      reason: `The text does not show that its two statements are about the same ${of.noun}.`,
      words: [of.noun],
      facts: [first.fact.id, second.fact.id],
    };
  }
  return undefined;
};

/** A sentence such as "Tern is the pilot boat" may stand between the two. */
const meet = (one: Passage, other: Passage, noun: string, subject: Case): boolean =>
  shareThing(one, other, noun, subject) ||
  subject.picked
    .filter(isAlias)
    .some((alias) => [one, other].every((end) => shareThing(end, alias, noun, subject)));

const isAlias = ({ fact }: Passage): boolean => fact.tokens.some(({ lemma }) => lemma === 'be');
