import { NEGATIONS } from './lexicon';
import type { Sentence } from './sentence';
import { describesAt, verbAt, type Verb } from './verb';

/** What the second verb in "was written and signed" borrows. Nothing, where that is unclear. */
export function sharedHelpers(
  sentence: Sentence,
  first: Verb,
  lead: string[],
  at: number,
  plural: boolean,
): string[] | undefined {
  const second = verbAt(sentence, at);
  if (!second || second.form === 'infinitive') return undefined;
  const hedges = lead.filter((word) => !/^(?:is|are|was|were)$/.test(word));
  if (second.form === 'helped') return hedges;
  const helpers = [...lead, ...first.helpers];
  if (second.form === 'gerund' && sentence.word(at + 1) === 'of') return undefined;
  if (second.form === 'gerund')
    return first.copula || (first.form === 'past' && lead.length > 0)
      ? [...hedges, plural ? 'are' : 'is']
      : undefined;
  if (describesAt(sentence, at)) {
    if (!first.firm) return undefined;
    return first.copula
      ? [...hedges, plural ? 'were' : 'was']
      : helpers.length > 0
        ? helpers
        : undefined;
  }
  // In "is caught and emptied" the past form can only be a participle.
  if (second.form === 'past' && !first.inPast && first.helpers.length > 0)
    return sentence.word(at - 2) === ',' ? undefined : helpers;
  if (second.base) {
    // After "wanted to buy it and", a bare verb belongs to the infinitive.
    const infinitive = sentence.units
      .slice(0, at)
      .some((_, i) => verbAt(sentence, i)?.form === 'infinitive');
    if (infinitive || first.helpers.some((word) => NEGATIONS.has(word))) return undefined;
    return first.base ? helpers : first.inPast ? undefined : hedges;
  }
  return first.firm || first.base ? hedges : undefined;
}
