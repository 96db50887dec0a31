import type { Source } from '../inspection/record';
import { indexCorpus, type Corpus } from './corpus';
import { linkEntities } from './entities/link';
import { FactReader } from './facts';

/** Reads sources into facts and entities. Throws InputError for a malformed or too deep one. */
export function analyse(sources: readonly Source[]): Corpus {
  const reader = new FactReader();
  const drafts = sources.map((source, index) => reader.read(source, index));
  const entities = linkEntities(sources, drafts);
  const facts = drafts.flat().map((draft) => draft.fact);
  return indexCorpus(sources, facts, entities);
}
