// An exception in a sentence of its own: "Interns are exempt", "This does not apply to drafts".
import type { ParsedFact } from '../../../document/corpus';
import { negateAll, type Rule, type Word } from '../statement';
import { describe } from './formula';
import { lengthOf, low, made } from './words';

const NOT_APPLIED = /^(?:this|that|the) (?:rule |policy |requirement )?does not apply to /;
const EXEMPT =
  /^(?:is|are) (?:exempt|excepted|excluded|(?:an|the) exception)(?: from (?:this|that)(?: \S+)?)? $/;
/** How many sentences after its rule an exception may stand. */
export const EXCEPTION_REACH = 3;

/** The rule as it stands after this sentence, or undefined if the sentence is no exception to it. */
export function withException(
  rule: Rule,
  words: readonly Word[],
  fact: ParsedFact,
): Rule[] | undefined {
  if (fact.index - rule.facts[0].index > EXCEPTION_REACH) return undefined;
  const lead = lengthOf(NOT_APPLIED, words);
  const verb = words.findIndex(
    (word, at) => /^(?:is|are)$/.test(word.text) && lengthOf(EXEMPT, words, at) > 0,
  );
  if (lead === 0 && verb < 1) return undefined;

  const phrase = lead > 0 ? words.slice(lead) : words.slice(0, verb);
  const [[variable, text] = []] = Object.entries(rule.variables);
  const lowered = phrase.map((word, at) => (at === 0 ? { ...word, text: low(word) } : word));
  const description = text ? describe([{ ...made(text), variable }], lowered) : undefined;
  const outside = description && negateAll(description);
  // A rule with an exception that cannot be read proves nothing.
  if (!outside) return [];
  const conditions = [...rule.conditions, ...outside.map((anyOf) => ({ anyOf }))];
  return [{ ...rule, conditions, facts: [...rule.facts, fact] }];
}
