import type { Range } from '../record/range';

export type PartOfSpeech =
  | 'ADJ'
  | 'ADP'
  | 'ADV'
  | 'AUX'
  | 'CCONJ'
  | 'DET'
  | 'INTJ'
  | 'NOUN'
  | 'NUM'
  | 'PART'
  | 'PRON'
  | 'PROPN'
  | 'PUNCT'
  | 'SCONJ'
  | 'SYM'
  | 'VERB'
  | 'X';

/** A word or mark, with its range in the source. Markup has no tokens. */
export interface Token extends Range {
  /** As written, with quotes straightened and accents composed. */
  text: string;
  /** The same in lower case. */
  lower: string;
  /** The dictionary form, in lower case. */
  lemma: string;
  pos: PartOfSpeech;
}

/** Indexes into a fact's tokens, `to` exclusive. */
export interface Phrase {
  from: number;
  to: number;
}
