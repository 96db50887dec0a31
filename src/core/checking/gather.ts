// The evidence for one assertion, within the limits that its author set: citations and named facts.
import type { Corpus, ParsedFact } from '../document/corpus';
import type { Assertion, Outcome } from './claim';
import {
  isEvidence,
  neighbours,
  passageOf,
  pickEvidence,
  shortlist,
  wordingsOf,
  type Evidence,
} from './evidence/pick';
import { distinct, lacking, type Wording } from './evidence/terms';
import { quoted } from './phrases';
import { citationExists, citedBy } from './steps/citations';

export interface Gathered extends Evidence {
  /** Present when it cites a source that is not there, or the wrong one. */
  miscited?: Outcome;
  /** Some of the evidence is not in English; or there is none, and most of the text is not. */
  foreign: boolean;
  /** More than `picked`, since a chat model can see a paraphrase that words miss. */
  forChat(): ParsedFact[];
}

const CHAT_EVIDENCE = 7;

export function gather(assertion: Assertion, claim: Wording, corpus: Corpus): Gathered {
  const { citations = [], facts = [], among } = assertion;
  const isCited = citations.length > 0 ? citedBy(corpus, citations) : () => true;
  const allowed = (fact: ParsedFact) =>
    isEvidence(fact) && isCited(fact) && (among?.has(fact.id) ?? true);
  const everywhere = shortlist(claim, corpus, among);
  const given = facts
    .flatMap((id) => corpus.factById.get(id) ?? [])
    .filter(allowed)
    .map((fact) => passageOf(fact, corpus));
  const { picked, related: near } = pickEvidence(
    claim,
    everywhere.filter(({ fact }) => allowed(fact)),
    corpus,
    given,
  );
  const related = near.filter(({ fact }) => allowed(fact));
  const own = picked.map(({ fact }) => fact);
  const prose = (own.length > 0 ? own : corpus.facts).filter(({ kind }) => kind !== 'other');

  return {
    picked,
    related,
    miscited:
      citations.length === 0
        ? undefined
        : miscitation(assertion, claim, related, pickEvidence(claim, everywhere, corpus), corpus),
    foreign:
      prose.filter(({ english }) => !english).length > (own.length > 0 ? 0 : prose.length / 2),
    forChat() {
      const whole = corpus.facts.length <= CHAT_EVIDENCE ? corpus.facts : [];
      const beside = own.flatMap((fact) => neighbours(fact, corpus, 1, 1));
      const wider = new Set([...own, ...whole, ...beside, ...related.map(({ fact }) => fact)]);
      return [...wider].filter(allowed).slice(0, Math.max(own.length, CHAT_EVIDENCE));
    },
  };
}

function miscitation(
  { citations = [] }: Assertion,
  claim: Wording,
  cited: Evidence['related'],
  elsewhere: Evidence,
  corpus: Corpus,
): Outcome | undefined {
  const unknown = citations.find((citation) => !citationExists(corpus, citation));
  if (unknown) {
    return {
      verdict: 'unsupported',
      reason: `It cites ${unknown.label}, and there is no such source.`,
      words: [unknown.label],
    };
  }
  const terms = distinct(claim.terms);
  const missed = lacking(terms, wordingsOf(cited));
  const foundElsewhere = missed.length - lacking(missed, wordingsOf(elsewhere.picked)).length;
  if (foundElsewhere === 0 || foundElsewhere < terms.length / 3) return undefined;
  const words = citations.map(({ label }) => label);
  const reason = `It cites ${quoted(words, 'and')}, but this comes from elsewhere in the sources.`;
  return {
    verdict: 'unsupported',
    reason,
    words,
    facts: elsewhere.picked.map(({ fact }) => fact.id),
  };
}
