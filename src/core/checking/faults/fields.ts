// A field that is false or null has every word of a claim that it denies or leaves open.
import type { ParsedFact } from '../../document/corpus';
import { contentWords } from '../../language/words';
import { isRecord, neighbours } from '../evidence/pick';
import { keyWords, splitField } from '../evidence/readable';
import { holds, sharedWith, wordingOf, type Term } from '../evidence/terms';
import type { Case, Check } from './fault';

const STATES = new Map([
  ['true', true],
  ['yes', true],
  ['false', false],
  ['no', false],
  ['null', null],
  ['none', null],
]);
const SILENCE = /\b(?:whether|unknown|unclear|information|details|specif\w+|mention\w*)\b/i;
/** "Parking is not available" denies what comes before its "not". */
const DENIED_AFTER =
  /^(?:(?! but)[\w ,-]){0,40}?(?:: | (?:is|are|was|were) ?)(?:not?|n't|unavailable)\b/i;
const SIBLINGS = 12;

export const checkFields: Check = (subject) => {
  const { claim, related } = subject;
  for (const { fact } of related) {
    const [keys, value] = splitField(fact);
    const state = fact.form === 'field' ? STATES.get(value.toLowerCase()) : undefined;
    const terms = state === undefined ? [] : naming(fact, subject);
    const [term] = terms;
    if (!term) continue;
    const after = claim.text.slice(claim.tokens[term.at]?.end);
    const denied = term.negation !== undefined || DENIED_AFTER.test(after);
    // Prose elsewhere in the record may say it all the same.
    const inProse = related.some(
      ({ fact: other, wording }) =>
        !isRecord(other) && sharedWith(terms, wording).length === terms.length,
    );
    // "It does not say whether" is just what a null means.
    if (state === !denied || inProse || (state === null && SILENCE.test(claim.text))) continue;
    const key = keys.split(' ').at(-1) ?? keys;
    return {
      verdict: state === null ? 'unsupported' : 'contradicted',
      grade: state === true ? 'likely' : 'sure',
      reason: `The record has "${key}: ${value}"${state === null ? ', which says neither yes nor no' : ''}.`,
      words: terms.map(({ word }) => word),
      facts: [fact.id],
    };
  }
  return undefined;
};

const lastKey = (fact: ParsedFact) =>
  keyWords(splitField(fact)[0].split(' ').at(-1) ?? '').split(' ');

/** The claim's terms that name the field: all of its key, but for a prefix that others share. */
function naming(fact: ParsedFact, { claim, corpus }: Case): Term[] {
  const words = lastKey(fact);
  const prefixed =
    words.length > 1 &&
    neighbours(fact, corpus, SIBLINGS, SIBLINGS).some((other) => lastKey(other)[0] === words[0]);
  const key = words.slice(prefixed ? 1 : 0).join(' ');
  const named = claim.terms.filter((term) => holds(wordingOf(key), term));
  const whole = contentWords(key.replaceAll(' ', ''));
  const complete =
    contentWords(key).every((stem) => claim.forms.has(stem)) ||
    whole.some((stem) => claim.forms.has(stem));
  return complete ? named : [];
}
