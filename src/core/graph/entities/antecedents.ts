import type { ParsedFact } from '../../document/corpus';
import type { Draft } from '../../document/facts';
import { isPlural, lower, POSSESSIVES } from '../../language/grammar/word-classes';
import { couldNamePerson } from './names';
import { classOf, type Antecedent } from './pronouns';
import type { Reference } from './references';
import type { Referent } from './registry';

export function roleOf(
  { fact: { tokens }, clause }: Draft,
  reference: Reference,
): Antecedent['role'] {
  const head = clause.subject?.head ?? -1;
  if (reference.from <= head && head < reference.to) return 'subject';
  const before = tokens[reference.from - 1];
  if (before?.lemma === 'be') return 'predicate';
  if (
    tokens[reference.to]?.pos === 'AUX' ||
    (before?.pos === 'SCONJ' && tokens[reference.to]?.pos === 'VERB')
  )
    return 'innerSubject';
  return before?.pos === 'VERB' ? 'object' : 'oblique';
}

export function antecedentOf(draft: Draft, reference: Reference, referent?: Referent): Antecedent {
  const { tokens } = draft.fact;
  const { kind, from, core, head, to } = reference;
  const role = roleOf(draft, reference);
  if (kind === 'pronoun') {
    return {
      referent,
      role,
      plural: false,
      personal: false,
      amongPeople: false,
      pronoun: classOf(lower(tokens[head])),
    };
  }
  const place =
    /^(?:in|at|from|near|on|into|for|as|,|")$/.test(lower(tokens[from - 1])) && role !== 'subject';
  const words = tokens.slice(core, to).map((token) => token.text);
  const personal =
    referent?.entity.named === true && from === core && !place && couldNamePerson(words);
  // "Ada and Bo" is plural, but is no one entity.
  const joined = role === 'subject' && lower(tokens[to]) === 'and';
  return {
    referent: joined ? undefined : referent,
    role,
    plural: joined || isPlural(tokens[head]),
    personal,
    amongPeople: false,
    pronoun: undefined,
  };
}

/** The words that stand for a resolved pronoun. */
export function replacement(
  { tokens }: ParsedFact,
  at: number,
  { entity, definite }: Referent,
  references: readonly Reference[],
): string {
  const word = lower(tokens[at]);
  const owns =
    POSSESSIVES.has(word) &&
    (word !== 'her' || references.some((r) => r.owned && r.from === at + 1));
  const article = definite && !/^the /i.test(entity.name) ? (at === 0 ? 'The ' : 'the ') : '';
  const contracted = tokens[at + 1]?.text.startsWith("'") === true;
  if (contracted) return tokens[at]?.text ?? '';
  return `${article}${entity.name}${owns ? (/[a-z]s$/.test(entity.name) && !entity.named ? "'" : "'s") : ''}`;
}
