// What a cell holds, as far as that tells a column's name from its data.
import { wordSet } from '../../language/grammar/word-classes';
import { canBe, isKnown } from '../../language/tagging/wink';

export type Kind = 'blank' | 'text' | 'number' | 'year' | 'date' | 'flag' | 'address' | 'code';

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?';
const CURRENCY = '(?:[A-Z]{0,2}[$€£¥₹]|[A-Z]{3} )';
/** A figure with its sign, currency and unit. */
export const AMOUNT = new RegExp(
  `^(?<before>[(<>~≈±+−-]?\\s?${CURRENCY}?\\s?[−-]?)(?<figure>\\d(?:[\\d.,'’\\s]*\\d)?)(?<after>(?:[eE][-+]?\\d+)?\\)?\\s?(?:[%$€£¥]|[\\p{L}°/²³]{1,12}\\.?)?)$`,
  'u',
);
const LONGEST_VALUE = 80;
const KINDS: [Kind, RegExp][] = [
  // A word that stands in for a figure says nothing of its column.
  [
    'blank',
    /^(?:[-–—.?]*|n\/?a|#n\/a|nan|null|none|tb[cd]|pending|unknown|missing|no data|not [a-z]+)$/i,
  ],
  ['year', /^(?:19|20)\d\d$/],
  ['text', /^(?:19|20)\d\d \p{L}+$/u],
  ['date', /^\d{4}[-/]\d\d?\b|^\d\d?[-/.]\d\d?[-/.]\d{2,4}\b|^\d\d?:\d\d/],
  ['date', new RegExp(`^\\d\\d?(?:[a-z]{2})?[ -]${MONTH}(?:[ ,-]+\\d+)?$|^${MONTH}[ -]\\d`, 'i')],
  ['number', AMOUNT],
  ['flag', /^(?:true|false|yes|no)$/i],
  ['address', /^(?:\S+@\S+|https?:\S+|\+[\d ()-]+)$/],
  ['code', /^(?=\S*\d)[\w./#-]+$/],
];

export const kindOf = (cell = ''): Kind =>
  (cell.length <= LONGEST_VALUE && KINDS.find(([, pattern]) => pattern.test(cell))?.[0]) || 'text';

export const isValue = (kind: Kind): boolean => kind !== 'blank' && kind !== 'text';

export function unitOf(cell: string): string {
  const { before = '', after = '' } = AMOUNT.exec(cell)?.groups ?? {};
  return (before + after).replace(/[^\p{L}\p{Sc}%]|s$/gu, '');
}

const wordsOf = (cell: string) => cell.replace(/\(.*\)|\[.*\]/, '').match(/[\p{L}_]+/gu) ?? [];

function isProper(word: string): boolean {
  const lower = word.toLowerCase();
  const isCommon = () => isKnown(lower) || canBe(lower, 'NOUN') || canBe(lower, 'VERB');
  return /^\p{Lu}\p{Ll}+$/u.test(word) && !COLUMN_WORDS.has(lower) && !isCommon();
}

const COLUMN_WORDS = wordSet(`name id type title description value details detail amount qty
  quantity count total price cost date notes note comment comments answer meaning definition
  result category default setting status fee rent deposit budget rate weight length balance`);

/** It ends in a word that names columns far more often than it fills them. */
export const isColumnWord = (cell: string): boolean =>
  COLUMN_WORDS.has(/\p{L}+(?=\P{L}*$)/u.exec(wordsOf(cell).at(-1) ?? '')?.[0].toLowerCase() ?? '');

export const isSentence = (cell: string): boolean =>
  cell.length > LONGEST_VALUE || /\s\S+\s\S+[.!。]$/.test(cell);

/** A few ordinary words, such as "Unit price". */
export const isLabel = (cell: string): boolean =>
  kindOf(cell) === 'text' && !isSentence(cell) && !wordsOf(cell).some(isProper);

/** A label that names a kind of thing, as "Driver" does and "Pending" does not. */
export function isNoun(cell: string): boolean {
  const head = wordsOf(cell).at(-1)?.toLowerCase() ?? '';
  return isLabel(cell) && (isColumnWord(cell) || (canBe(head, 'NOUN') && !canBe(head, 'ADJ')));
}

/** Several capitalised words, of which one is not in the dictionary, such as "Ida Berg". */
export const isFullName = (cell: string): boolean =>
  /^\p{Lu}\S*(?: \p{Lu}\S*){1,3}$/u.test(cell) && !isLabel(cell) && !isColumnWord(cell);
