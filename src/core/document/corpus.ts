// The sources as everything else reads them. Nothing changes these objects once they are built.
import type { Mood } from '../record/details';
import type { Entity, Fact, Source } from '../record/record';
import type { Span } from '../record/range';
import type { FactTime } from '../language/meaning/times';
import type { Phrase, Token } from '../language/token';

export interface Mention extends Phrase {
  entity: string;
  span: Span;
  /** A pronoun or short name that was resolved to the entity. */
  resolved: boolean;
}

/** Something besides its headings that a fact must be read with. */
export interface Frame {
  /** A lead-in, parent item or question; a record, speaker or side of a diff; or a remark. */
  kind: 'lead-in' | 'scope' | 'note';
  text: string;
  /** The fact that it repeats. */
  fact?: string;
  /** What stands for a footnote in the fact's text. Other remarks go at its end. */
  mark?: string;
}

export interface ParsedFact extends Omit<Fact, 'details'> {
  /** Position among all the facts, before any were left out. */
  index: number;
  /** As a person reads it: one line, no markup, straight quotes. */
  text: string;
  /** The same with resolved pronouns replaced by their entities' names. */
  resolvedText: string;
  /** Empty for a fact of kind `other`. */
  tokens: Token[];
  form: 'sentence' | 'item' | 'row' | 'field' | 'code';
  mood: Mood;
  /** The built-in reasoner reads nothing else. */
  english: boolean;
  /** The tokens of `subject`. */
  subjectPhrase?: Phrase;
  /** What the fact is about: its subject's entity, or what its context supplies. */
  subjectEntity?: string;
  mentions: Mention[];
  /** The headings above it, outermost first, else its source's name. */
  headings: string[];
  /** Facts under the same nearest heading of one source share this number. */
  section: number;
  /** Facts of one paragraph, list item or row share this number. */
  block: number;
  /** The fact that it hangs from: the last one before it in its parent item, or a lead-in. */
  parent?: string;
  /** Outermost first. */
  frames: readonly Frame[];
  /** A field, a row or a changed line in the words that a model reads in place of `text`. */
  statement?: string;
  time?: FactTime;
}

export interface ParsedEntity extends Entity {
  /** A proper name, identifier or link, as opposed to a common noun phrase. */
  named: boolean;
  /** The facts that mention it or are about it, in text order. */
  facts: string[];
}

export interface Corpus {
  sources: readonly Source[];
  /** In text order. */
  facts: readonly ParsedFact[];
  entities: readonly ParsedEntity[];
  factById: ReadonlyMap<string, ParsedFact>;
  entityById: ReadonlyMap<string, ParsedEntity>;
}

export function indexCorpus(
  sources: Corpus['sources'],
  facts: Corpus['facts'],
  entities: Corpus['entities'],
): Corpus {
  const factById = new Map(facts.map((fact) => [fact.id, fact]));
  const entityById = new Map(entities.map((entity) => [entity.id, entity]));
  return { sources, facts, entities, factById, entityById };
}
