import { inContext } from '../../document/context';
import type { Corpus, ParsedFact } from '../../document/corpus';

/** "hasPool" and "has_pool" as "has Pool" and "has pool". */
export const keyWords = (key: string): string =>
  key.replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll}{2})|_/gu, ' ');

/** A field's keys and its value. */
export function splitField({ text }: ParsedFact): [keys: string, value: string] {
  const colon = text.indexOf(': ');
  return colon < 0 ? ['', text] : [text.slice(0, colon), text.slice(colon + 2)];
}

/** A fact in its context, with a field's keys as the words that a claim would use. */
export function readable(fact: ParsedFact, corpus: Corpus): string {
  const text = inContext(fact, corpus);
  const [keys] = fact.form === 'field' ? splitField(fact) : [];
  return keys ? text.replace(keys, () => keyWords(keys)) : text;
}
