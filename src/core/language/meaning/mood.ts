import type { Mood } from '../../record/details';
import type { Token } from '../token';
import type { MainClause } from '../grammar';
import { lower, verbForm } from '../grammar/word-classes';

const QUESTION = /[?？]["')」]*$/;
const WISH =
  /^(?:(?:I|we) (?:\w+ly )?(?:wish|hope|would like|'d like)\b|hopefully\b|ideally\b|if only\b)/i;
const SUPPOSITION =
  /^(?:suppose|supposing|imagine|what if|hypothetically|had (?:we|i|he|she|it|they|the))\b/i;
const ALTERNATIVE =
  /^(?:(?:an|another|one) (?:\w+ )?(?:alternative|option|possibility) (?:is|was|would)|it (?:was|has been) (?:suggested|proposed))\b/i;
const NOT_ADOPTED =
  /\b(?:(?:rejected|discarded) (?:\w+ )?(?:alternatives?|ideas?|options?|designs?|proposals?)|alternatives|future (?:possibilities|work))\b/i;
const TO_DO = /\b(?:action items?|corrective actions|next steps|to-?do|follow-?ups?)\b/i;

export function moodOf(
  text: string,
  tokens: readonly Token[],
  { subject, verb }: MainClause,
  headings: readonly string[],
): Mood {
  const endsInCode = tokens.at(-1)?.pos === 'PROPN';
  if (QUESTION.test(text) && !endsInCode) return 'question';
  if (/^(?:\[ \]|☐)/.test(text)) return 'instruction';
  if (WISH.test(text)) return 'wish';
  if (SUPPOSITION.test(text) || ALTERNATIVE.test(text)) return 'hypothetical';
  const first = verb && tokens[verb.from];
  if (verb?.modal === 'should' || verb?.modal === 'ought') return 'wish';
  if (verb?.modal && /^(?:would|could|might)$/.test(verb.modal)) {
    const perfect = tokens.slice(verb.from, verb.to + 1).some((token) => lower(token) === 'have');
    const conditional = tokens.some((token) => token.lemma === 'if');
    const proposed = headings.some((heading) => NOT_ADOPTED.test(heading));
    if (perfect || conditional || proposed) return 'hypothetical';
  }
  if (!subject && first && verb.finite && !verb.modal && verbForm(first) === 'base')
    return 'instruction';
  const nearest = headings.at(-1) ?? '';
  if (!verb && TO_DO.test(nearest)) return 'instruction';
  return /\b(?:rejected|discarded) (?:alternatives|ideas|options)\b/i.test(nearest) && !verb?.past
    ? 'hypothetical'
    : 'assertion';
}
