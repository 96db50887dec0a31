// A sentence as the terms that carry its claim, so that two can be compared word for word.
import { LRUCache } from 'lru-cache';
import type { Range } from '../record/range';
import { isCapitalised, lower, wordSet } from './grammar/word-classes';
import { isEnglish } from './meaning/english';
import { sameValue } from './quantities/match';
import { readQuantities, type Quantity } from './quantities/read';
import { tag } from './tagger';
import type { Token } from './token';
import { contentWords, fold } from './words';

export interface Term extends Range {
  /** As written. */
  word: string;
  /** The index of its token. */
  at: number;
  stem: string;
  /** Other spellings that count as the same word: "wifi" for "Wi-Fi". */
  forms: string[];
  kind: 'name' | 'noun' | 'verb' | 'modifier' | 'quantity';
  quantity?: Quantity;
}

export interface Wording {
  text: string;
  tokens: Token[];
  terms: Term[];
  quantities: Quantity[];
  /** Every spelling under which it offers a word. */
  forms: ReadonlySet<string>;
}

/** Words that tie prose together or talk about a text, and claim nothing by themselves. */
const FILLER = wordSet(`
  however additionally furthermore moreover overall therefore thus hence meanwhile finally indeed
  instead actually generally specifically particularly especially currently still even well now
  roughly approximately nearly almost already again later ultimately alternatively respectively simply quite rather really
  other another various several many much more most same certain specific particular different
  include including involve provide offer feature mention note state describe say tell report
  accord according refer mean make get go come take give use have do be seem appear
  thing way kind type variety range number lot part fact example term addition option one etc
  text passage information answer question base given express highlight discuss emphasize emphasise
  known available locate receive`);

const KINDS: Partial<Record<Token['pos'], Term['kind']>> = {
  PROPN: 'name',
  NOUN: 'noun',
  X: 'noun',
  NUM: 'noun',
  VERB: 'verb',
  ADJ: 'modifier',
  ADV: 'modifier',
};
const WEIGHTS = { quantity: 1.5, name: 1.25, noun: 1, verb: 1, modifier: 0.75 };
/** Stems that agree this far are taken for one word: "automat" and "automatic". */
const ROOT = 6;
const LANGUAGE_SAMPLE = 400;

const cache = new LRUCache<string, Wording>({
  maxSize: 1_000_000,
  sizeCalculation: ({ text }) => text.length + 1,
});

export function wordingOf(text: string): Wording {
  let wording = cache.get(text);
  if (!wording) cache.set(text, (wording = read(text)));
  return wording;
}

/** Whether a text is plainly in another language than English, going by its start. */
export const isForeign = (text: string): boolean =>
  isEnglish(wordingOf(text.slice(0, LANGUAGE_SAMPLE)).tokens) === false;

const rootOf = (stem: string) => `${stem.slice(0, ROOT)}*`;
const joined = (...words: string[]) => contentWords(fold(words.join('')).replaceAll('-', ''));

function read(text: string): Wording {
  const tokens = tag(text);
  const quantities = readQuantities(text);
  const terms: Term[] = [];
  const forms = new Set<string>();
  let next = 0;
  tokens.forEach((token, at) => {
    const stems = contentWords(token.text);
    const whole = stems.length > 1 ? joined(token.text) : [];
    const compound = joined(token.lemma, lower(tokens[at + 1]));
    for (const form of [...stems, ...stems.map(rootOf), ...whole, ...compound]) forms.add(form);

    let inQuantity = token.start < (quantities[next - 1]?.end ?? 0);
    for (let quantity; (quantity = quantities[next]) && quantity.start < token.end; next++) {
      const { text: word, start, end } = quantity;
      terms.push({ word, start, end, at, stem: fold(word), forms: [], kind: 'quantity', quantity });
      inQuantity = true;
    }
    const kind = kindOf(token, at);
    if (inQuantity || !kind) return;
    if (kind !== 'name' && (FILLER.has(token.lemma) || FILLER.has(lower(token)))) return;
    for (const stem of stems) {
      const root = kind === 'name' || stem.length < ROOT ? [] : [rootOf(stem)];
      const others = [...root, ...whole, ...compound.filter((form) => form !== stem)];
      const { text: word, start, end } = token;
      terms.push({ word, start, end, at, stem, forms: others, kind });
    }
  });
  return { text, tokens, terms, quantities, forms };
}

function kindOf(token: Token, at: number): Term['kind'] | undefined {
  const kind = KINDS[token.pos];
  if (kind === 'name' && /^\p{Ll}+$/u.test(token.text)) return 'noun';
  return kind === 'noun' && at > 0 && isCapitalised(token) ? 'name' : kind;
}

export function holds(wording: Wording, { quantity, stem, forms }: Term): boolean {
  if (quantity) return wording.quantities.some((given) => sameValue(given, quantity));
  return wording.forms.has(stem) || forms.some((form) => wording.forms.has(form));
}

/** Each term once. */
export const distinct = (terms: readonly Term[]): Term[] => [
  ...new Map(terms.map((term) => [term.stem, term])).values(),
];

/** By kind and never by rarity, so that other text in the source changes nothing. */
export const weightOf = (terms: readonly Term[]): number =>
  terms.reduce((sum, { kind }) => sum + WEIGHTS[kind], 0);

export const lacking = (terms: readonly Term[], wordings: readonly Wording[]): Term[] =>
  terms.filter((term) => !wordings.some((wording) => holds(wording, term)));

export const sharedWith = (terms: readonly Term[], wording: Wording): Term[] =>
  terms.filter((term) => holds(wording, term));
