import { InputError } from '../../errors';
import type { Settings } from '../../record/settings';
import { extractRelations } from '../../graph/relations/explicit';
import { proposeImplicit } from '../../graph/relations/implicit';
import type { Corpus } from '../../document/corpus';
import { editCorpus } from '../../graph/edit-corpus';

const RELATION_ID = /^r[a-z0-9]{10}$/;

export const unknownId = (id: string) =>
  new InputError(`No fact or relation has the id "${id}"; take an id from the record.`);

/** The corpus without the facts named in `without`, and with entities merged or split. */
export function applyEdits(whole: Corpus, without: readonly string[], settings: Settings): Corpus {
  const unknown = without.find((id) => !whole.factById.has(id) && !RELATION_ID.test(id));
  if (unknown !== undefined) throw unknownId(unknown);
  const facts = without.filter((id) => whole.factById.has(id));
  const { mergeEntities: merge, splitEntities: split } = settings;
  if (facts.length + merge.length + split.length === 0) return whole;
  return editCorpus(whole, { without: facts, merge, split });
}

/** The ids of all the relations that patterns find in, or propose from, a corpus. */
export function patternRelationIds(corpus: Corpus, settings: Settings): Set<string> {
  const explicit = extractRelations(corpus, corpus.facts);
  const implicit = proposeImplicit(explicit, corpus, settings.implicitPerPair);
  return new Set([...explicit.relations, ...implicit].map(({ id }) => id));
}
