// A sentence as the checks see it: the terms that carry its claim, and what governs each.
import { LRUCache } from 'lru-cache';
import type { Token } from '../../language/token';
import { verbGroups } from '../../language/grammar';
import { isCapitalised, lower, wordSet } from '../../language/grammar/word-classes';
import { tag } from '../../language/tagger';
import { contentWords, fold } from '../../language/words';
import { bearsOut } from '../../language/quantities/match';
import { readQuantities, type Quantity } from '../../language/quantities/read';
import { abbreviates, namesIn, type Name } from './abbreviations';
import { markScopes, type Scope } from './scopes';

export interface Term extends Scope {
  /** As written. */
  word: string;
  /** The index of its token. */
  at: number;
  stem: string;
  /** Other spellings that count as the same word: "wifi" for "Wi-Fi". */
  forms: string[];
  kind: 'name' | 'noun' | 'verb' | 'modifier' | 'quantity';
  quantity?: Quantity;
  name?: Name;
}

export interface Wording {
  text: string;
  tokens: Token[];
  terms: Term[];
  quantities: Quantity[];
  names: Name[];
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

const cache = new LRUCache<string, Wording>({
  maxSize: 1_000_000,
  sizeCalculation: ({ text }) => text.length + 1,
});

export function wordingOf(text: string): Wording {
  let wording = cache.get(text);
  if (!wording) cache.set(text, (wording = read(text)));
  return wording;
}

const rootOf = (stem: string) => `${stem.slice(0, ROOT)}*`;
const joined = (...words: string[]) => contentWords(fold(words.join('')).replaceAll('-', ''));

function read(text: string): Wording {
  const tokens = tag(text);
  const quantities = readQuantities(text);
  const scopes = markScopes(tokens, verbGroups(tokens));
  const names = namesIn(tokens);
  const terms: Term[] = [];
  const forms = new Set<string>();
  let next = 0;
  tokens.forEach((token, at) => {
    const scope = scopes[at] ?? { clause: 0 };
    const stems = contentWords(token.text);
    const whole = stems.length > 1 ? joined(token.text) : [];
    const compound = joined(token.lemma, lower(tokens[at + 1]));
    for (const form of [...stems, ...stems.map(rootOf), ...whole, ...compound]) forms.add(form);

    let inQuantity = token.start < (quantities[next - 1]?.end ?? 0);
    for (let quantity; (quantity = quantities[next]) && quantity.start < token.end; next++) {
      const word = quantity.text;
      terms.push({ ...scope, word, at, stem: fold(word), forms: [], kind: 'quantity', quantity });
      inQuantity = true;
    }
    const kind = opensWithName(tokens, at) ? 'name' : kindOf(token, at);
    if (inQuantity || !kind || scope.operator) return;
    if (kind !== 'name' && (FILLER.has(token.lemma) || FILLER.has(lower(token)))) return;
    for (const stem of stems) {
      const loose = kind === 'name' ? homelandOf(token) : stem.length < ROOT ? [] : [rootOf(stem)];
      const others = [...loose, ...whole, ...compound.filter((form) => form !== stem)];
      terms.push({
        ...scope,
        word: token.text,
        at,
        stem,
        forms: others,
        kind,
        name: kind === 'name' ? names[at] : undefined,
      });
    }
  });
  return {
    text,
    tokens,
    terms,
    quantities,
    names: names.filter((name) => name !== undefined),
    forms,
  };
}

/** "Kenya" for "Kenyan", "Iraq" for "Iraqis". */
const homelandOf = ({ text }: Token) =>
  contentWords(text.replace(/(?<=\p{L}{4})(?:(?<=a)n|i|ese)s?$/u, ''));

/** In "Till owns the pump" the first word is no preposition, or the verb would have no subject. */
function opensWithName(tokens: readonly Token[], at: number): boolean {
  if (at > 0 || !/^(?:ADP|SCONJ)$/.test(tokens[0]?.pos ?? '')) return false;
  const verb = tokens[1]?.pos === 'NOUN' ? tokens[2] : tokens[1];
  return /^(?:VERB|AUX)$/.test(verb?.pos ?? '') && !tokens.some(({ text }) => text === ',');
}

function kindOf(token: Token, at: number): Term['kind'] | undefined {
  const kind = KINDS[token.pos];
  if (kind === 'name' && /^\p{Ll}+$/u.test(token.text)) return 'noun';
  return kind === 'noun' && at > 0 && isCapitalised(token) ? 'name' : kind;
}

export function holds(wording: Wording, { quantity, stem, forms, name }: Term): boolean {
  if (quantity) return wording.quantities.some((given) => bearsOut(given, quantity));
  if (wording.forms.has(stem) || forms.some((form) => wording.forms.has(form))) return true;
  return name !== undefined && wording.names.some((given) => abbreviates(given, name));
}

export function sameTerm(given: Term, claimed: Term): boolean {
  if (!given.quantity || !claimed.quantity) return given.stem === claimed.stem;
  return bearsOut(given.quantity, claimed.quantity);
}

/** A table's row is read as "Boat: Tern; Berth: 4", and its columns' titles name nobody. */
export const isColumnTitle = ({ tokens }: Wording, at: number): boolean =>
  tokens[at + 1]?.text === ':' && tokens[at - 1]?.text === ';';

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
