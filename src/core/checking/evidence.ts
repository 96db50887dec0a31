// Finds what bears on a claim, by its words and by its meaning.
import { inContext, inSection } from '../document/context';
import type { Corpus, ParsedFact } from '../document/corpus';
import { FactIndex } from '../document/fact-index';
import {
  distinct,
  sharedWith,
  weightOf,
  wordingOf,
  type Term,
  type Wording,
} from '../language/terms';
import { best, bestOf } from '../lists';
import { countsSame } from '../logic/figures';
import type { Run } from '../run';

/** Up to this many facts are all compared. Of more, keyword search picks some. */
const MOST_COMPARED = { whole: 600, searched: 150, leading: 16 };
/** A fact with this share of a claim's words leaves little doubt of where to look. */
const FOUND_BY_WORDS = 0.45;
const CLOSEST = { facts: 8, characters: 900 };
/** The share of a claim that a further fact must add to be among the closest. */
const LEAST_GAIN = 0.08;
const RELATED = 0.5;
/** A fact's score is its share of the claim's words plus its similarity, and these add to it. */
const BESIDE = { before: 0.35, after: 0.3 };

export interface Evidence {
  /** The few facts that between them cover the claim, the nearest first. */
  closest: ParsedFact[];
  /** Those, then the rest in order of their use to a judge. */
  ranked: ParsedFact[];
}

interface Match {
  fact: ParsedFact;
  shared: Term[];
  score: number;
  similarity: number;
}

export const wordingIn = (fact: ParsedFact, corpus: Corpus): Wording =>
  wordingOf(inContext(fact, corpus));

/** The facts worth comparing with a text. */
export function shortlist(
  text: string,
  corpus: Corpus,
  pool: readonly ParsedFact[] = corpus.facts,
): readonly ParsedFact[] {
  if (pool.length <= MOST_COMPARED.whole) return pool;
  const allowed = new Set(pool);
  const found = new FactIndex(corpus).search(text, Infinity).filter((fact) => allowed.has(fact));
  return found.slice(0, MOST_COMPARED.searched);
}

/** Ranks `pool`, which is in text order. With `given` facts, those are the closest. */
export async function findEvidence(
  run: Run,
  claim: Wording,
  pool: readonly ParsedFact[],
  given: readonly ParsedFact[] = [],
): Promise<Evidence> {
  const { corpus } = run;
  const candidates = shortlist(claim.text, corpus, pool);
  const { matches, shareOf } = matchWords(claim, candidates, corpus);
  await addMeaning(run, claim, matches);
  const scores = new Map(matches.map(({ fact, score }) => [fact, score]));
  const closest =
    given.length > 0
      ? best(given, (fact) => scores.get(fact) ?? 0, Infinity)
      : cover(matches, shareOf);

  const near = new Set(closest);
  const bonus = (fact: ParsedFact, other: ParsedFact | undefined, worth: number) =>
    other && near.has(other) && other.section === fact.section ? worth : 0;
  const rest = best(
    pool,
    (fact, at) =>
      (scores.get(fact) ?? 0) +
      Math.max(bonus(fact, pool[at + 1], BESIDE.before), bonus(fact, pool[at - 1], BESIDE.after)),
    Infinity,
  );
  return { closest, ranked: [...new Set([...closest, ...rest])] };
}

function matchWords(claim: Wording, facts: readonly ParsedFact[], corpus: Corpus) {
  const terms = distinct(claim.terms);
  const held = facts.map((fact) => sharedWith(terms, wordingIn(fact, corpus)));
  const shareOf = sharesAmong(terms, held);
  const unfound = terms.filter((term) => !held.some((shared) => shared.includes(term)));
  const matches = facts.map((fact, at): Match => {
    const shared = held[at] ?? [];
    const own = sharedWith(shared, wordingOf(fact.statement ?? fact.resolvedText));
    // A figure of the same kind may be the one that the claim gets wrong.
    const { quantities } = wordingIn(fact, corpus);
    const rivalled = unfound.filter(({ quantity }) =>
      quantities.some((one) => quantity && countsSame(one, quantity)),
    );
    // Such a figure counts for half, as does a word that only its headings or lead-ins have.
    const score = (shareOf(own) + shareOf(shared) + shareOf(rivalled)) / 2;
    return { fact, shared, score, similarity: 0 };
  });
  return { matches, shareOf };
}

/** Embedding a whole text takes seconds, which is worth it only where words find little. */
async function addMeaning(run: Run, claim: Wording, matches: Match[]): Promise<void> {
  const leading = best(matches, ({ score }) => score, MOST_COMPARED.leading);
  const compared = (leading[0]?.score ?? 0) >= FOUND_BY_WORDS ? leading : matches;
  const texts = compared.map(({ fact }) => inSection(fact));
  const similarities = await run.similarity.rank(claim.text, texts, run.signal);
  compared.forEach((match, at) => {
    match.similarity = similarities[at] ?? 0;
    match.score += match.similarity;
  });
}

/** The share of the claim that some of its terms make up. One that many facts hold counts for less. */
function sharesAmong(terms: readonly Term[], held: readonly Term[][]) {
  const weights = new Map(
    terms.map((term) => {
      const holders = held.filter((shared) => shared.includes(term)).length;
      return [term, weightOf([term]) * Math.log(1 + held.length / Math.max(1, holders))];
    }),
  );
  const sum = (some: readonly Term[]) =>
    some.reduce((all, term) => all + (weights.get(term) ?? 0), 0);
  const whole = sum(terms) || 1;
  return (some: readonly Term[]) => sum(some) / whole;
}

/** The best match, then whichever adds most of what is still missing. */
function cover(matches: readonly Match[], shareOf: (terms: Term[]) => number): ParsedFact[] {
  const picked: ParsedFact[] = [];
  const covered = new Set<Term>();
  const gainOf = ({ shared }: Match) => shareOf(shared.filter((term) => !covered.has(term)));
  // One word in common ties a sentence to the claim only if it stands beside the evidence.
  const belongs = ({ fact, shared, similarity }: Match) =>
    fact.form !== 'sentence' ||
    similarity >= RELATED ||
    shared.filter((term) => !covered.has(term)).length > 1 ||
    picked.some(({ index }) => Math.abs(index - fact.index) === 1);
  let room = CLOSEST.characters;
  let next = bestOf(matches, ({ score }) => score);
  while (next && next.score > 0 && picked.length < CLOSEST.facts) {
    picked.push(next.fact);
    room -= next.fact.text.length;
    for (const term of next.shared) covered.add(term);
    const useful = matches.filter(
      (match) => match.fact.text.length <= room && gainOf(match) >= LEAST_GAIN && belongs(match),
    );
    next = bestOf(useful, (match) => gainOf(match) + match.score / 3);
  }
  return picked;
}
