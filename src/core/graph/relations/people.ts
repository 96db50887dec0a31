import type { Corpus } from '../../document/corpus';

const PERSONAL = /^(?:he|him|his|himself|she|her|hers|herself)$/i;
const LIFE_EVENT = /^(?:born|died|married)$/;

/** Whether the text treats the entity as a person. False also where it gives no sign. */
export function isPerson(entity: string, corpus: Corpus): boolean {
  // The first few facts settle it, and a hub has thousands.
  const facts = corpus.entityById.get(entity)?.facts.slice(0, 20) ?? [];
  return facts.some((id) => {
    const { tokens = [], mentions = [], subjectEntity } = corpus.factById.get(id) ?? {};
    const says = (pattern: RegExp, at: number) => pattern.test(tokens[at]?.text ?? '');
    return mentions.some(
      ({ entity: mentioned, from, to }) =>
        mentioned === entity &&
        (says(PERSONAL, from) ||
          (subjectEntity === entity && (says(LIFE_EVENT, to) || says(LIFE_EVENT, to + 1)))),
    );
  });
}
