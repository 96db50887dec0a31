import type { Source } from '../record/record';
import { atOnce, type Stepwise } from '../paced';
import { indexCorpus, type Corpus } from '../document/corpus';
import { linkEntities } from './entities/link';
import { FactReader, type Draft } from '../document/facts';
import { readBlocks } from '../document/formats';

/** Reads sources into facts and entities. Throws InputError for a malformed or too deep one. */
export const analyse = (sources: readonly Source[]): Corpus => atOnce(analysing(sources));

export function* analysing(sources: readonly Source[]): Stepwise<Corpus> {
  const reader = new FactReader();
  const drafts: Draft[][] = [];
  // All are parsed before any is tagged, so that a bad one is refused at once.
  const parsed = sources.map((source) => ({ source, blocks: readBlocks(source) }));
  for (const [index, { source, blocks }] of parsed.entries())
    drafts.push(yield* reader.read(source, index, blocks));
  const entities = yield* linkEntities(sources, drafts);
  const facts = drafts.flat().map((draft) => draft.fact);
  return indexCorpus(sources, facts, entities);
}

export const isEnglish = (text: string): boolean =>
  analyse([{ name: 'claim', text }]).facts.every(({ english }) => english);
