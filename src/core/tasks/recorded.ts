import type { ParsedEntity, ParsedFact } from '../document/corpus';
import type { FactDetails } from '../record/details';
import type { Entity, Fact } from '../record/record';

export function recordedFact(fact: ParsedFact, sourceName: string | undefined): Fact {
  const { id, kind, span, subject, mood, parent, time } = fact;
  const heading = fact.headings.at(-1);
  const details: FactDetails = {
    ...(mood !== 'assertion' && { mood }),
    ...(heading !== undefined && heading !== sourceName && { heading }),
    ...(parent && { parent }),
    ...(time && { time: time.label }),
  };
  return {
    id,
    kind,
    span,
    ...(subject && { subject }),
    ...(Object.keys(details).length > 0 && { details }),
  };
}

export const recordedEntity = ({ id, name, mentions }: ParsedEntity): Entity => ({
  id,
  name,
  mentions,
});
