import { FactIndex } from '../../document/fact-index';

import type { Corpus, ParsedFact } from '../../document/corpus';
import { spellings } from '../../language/quantities/match';
import { readable, splitField } from './readable';
import {
  distinct,
  lacking,
  sharedWith,
  weightOf,
  wordingOf,
  type Term,
  type Wording,
} from './terms';

/** A fact with the terms that it offers, its heading's and lead-in's among them. */
export interface Passage {
  fact: ParsedFact;
  wording: Wording;
}

export interface Evidence {
  /** The few facts that cover the claim, the closest first. */
  picked: Passage[];
  /** Those, the facts around them, and others on the same subject. */
  related: Passage[];
}

const SHORTLIST = 60;
const AROUND = 8;
const MOST_SENTENCES = 3;
const MOST_PICKED = 8;
/** The reader's time grows with its prompt, and its accuracy falls. */
const MOST_CHARACTERS = 700;

export const passageOf = (fact: ParsedFact, corpus: Corpus): Passage => ({
  fact,
  wording: wordingOf(readable(fact, corpus)),
});

export const wordingsOf = (passages: readonly Passage[]): Wording[] =>
  passages.map(({ wording }) => wording);

export const isEvidence = (fact: ParsedFact): boolean => fact.mood !== 'question';
/** A row or a field that holds a value, as opposed to a sentence. */
export const isRecord = (fact: ParsedFact): boolean =>
  fact.form === 'row' ||
  (fact.form === 'field' && !/ .* .*[.!?]$|.{200}/.test(splitField(fact)[1].slice(0, 201)));

const places = new WeakMap<Corpus, Map<string, number>>();

/** The facts of its source from `before` places ahead of it to `after` places behind. */
export function neighbours(
  fact: ParsedFact,
  corpus: Corpus,
  before: number,
  after: number,
): ParsedFact[] {
  const place = places.get(corpus) ?? new Map(corpus.facts.map(({ id }, at) => [id, at]));
  places.set(corpus, place);
  const at = place.get(fact.id) ?? 0;
  return corpus.facts
    .slice(Math.max(0, at - before), at + after + 1)
    .filter((near) => near !== fact && near.span.source === fact.span.source && isEvidence(near));
}

/** The facts worth comparing with a text. Keyword search only saves time: it ranks nothing. */
export function shortlist(
  wording: Wording,
  corpus: Corpus,
  among?: ReadonlySet<string>,
): Passage[] {
  const query = [wording.text, ...wording.quantities.map(spellings)].join(' ');
  const few = (among?.size ?? corpus.facts.length) <= SHORTLIST * 2;
  const all = () =>
    among ? [...among].flatMap((id) => corpus.factById.get(id) ?? []) : corpus.facts;
  return (few ? all() : new FactIndex(corpus).search(query, SHORTLIST))
    .filter((fact) => isEvidence(fact) && (among?.has(fact.id) ?? true))
    .sort((a, b) => a.index - b.index)
    .map((fact) => passageOf(fact, corpus));
}

/** How many of the claim's neighbouring terms are neighbours in the fact too. */
function sharedPairs(claim: Wording, { terms }: Wording): number {
  const pairs = new Set(terms.map(({ stem }, at) => `${stem} ${terms[at + 1]?.stem}`));
  return claim.terms.filter(({ stem }, at) =>
    pairs.has(`${stem} ${claim.terms[at + 1]?.stem ?? ''}`),
  ).length;
}

/** Greedily covers the claim's terms. With `given` facts, those are the evidence. */
export function pickEvidence(
  claim: Wording,
  candidates: readonly Passage[],
  corpus: Corpus,
  given: readonly Passage[] = [],
): Evidence {
  const terms = distinct(claim.terms);
  const matches = candidates
    .map((passage) => ({ passage, shared: sharedWith(terms, passage.wording) }))
    .filter(({ shared }) => shared.length > 0)
    .map(({ passage, shared }) => ({
      passage,
      shared,
      fit:
        (weightOf(shared) + sharedPairs(claim, passage.wording)) * 0.3 -
        passage.wording.terms.length * 0.01 -
        (passage.fact.kind === 'other' ? 0.5 : 0),
    }));
  const onSubject = matches.filter(
    ({ passage, shared }) =>
      shared.length >= Math.min(2, terms.length) || passage.fact.form === 'field',
  );

  const picked = given.toSorted(
    (a, b) => weightOf(sharedWith(terms, b.wording)) - weightOf(sharedWith(terms, a.wording)),
  );
  for (let wanted: readonly Term[] = terms; given.length === 0 && picked.length < MOST_PICKED;) {
    const room =
      MOST_CHARACTERS - picked.reduce((sum, { wording }) => sum + wording.text.length, 0);
    const full = picked.filter(({ fact }) => !isRecord(fact)).length >= MOST_SENTENCES;
    let best: { passage: Passage; score: number } | undefined;
    for (const { passage, shared, fit } of matches) {
      const gain = weightOf(shared.filter((term) => wanted.includes(term)));
      // One word in common ties a fact to the claim only if it stands beside the evidence.
      const belongs =
        picked.length === 0 ||
        shared.length > 1 ||
        picked.some(({ fact }) => adjoins(fact, passage.fact));
      const fits =
        picked.length === 0 ||
        (passage.wording.text.length <= room && (!full || isRecord(passage.fact)));
      if (gain > 0 && belongs && fits && gain + fit > (best?.score ?? -Infinity))
        best = { passage, score: gain + fit };
    }
    if (!best) break;
    picked.push(best.passage);
    wanted = lacking(wanted, [best.passage.wording]);
  }

  const around = picked.flatMap(({ fact }) =>
    neighbours(fact, corpus, AROUND, AROUND).filter((near) => near.block === fact.block),
  );
  const related = [
    ...picked,
    ...onSubject.map(({ passage }) => passage),
    ...around.map((fact) => passageOf(fact, corpus)),
  ];
  return {
    picked,
    related: [...new Map(related.map((passage) => [passage.fact, passage])).values()],
  };
}

function adjoins(one: ParsedFact, other: ParsedFact): boolean {
  if (one.span.source !== other.span.source) return false;
  return (
    one.block === other.block || Math.abs(one.index - other.index) === 1 || other.form === 'field'
  );
}
