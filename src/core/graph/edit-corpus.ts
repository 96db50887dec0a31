import { InputError } from '../errors';
import {
  indexCorpus,
  type Corpus,
  type Mention,
  type ParsedEntity,
  type ParsedFact,
} from '../document/corpus';
import { keyOf } from './entities/names';

interface CorpusEdits {
  /** Ids of facts to drop. Other ids, such as relations', are not this function's to judge. */
  without?: readonly string[];
  /** Groups of entity ids. Each group becomes its first. */
  merge?: readonly (readonly string[])[];
  /** Entities to take apart, into one for each name that they go by. */
  split?: readonly string[];
}

function entityOf(corpus: Corpus, id: string): ParsedEntity {
  const entity = corpus.entityById.get(id);
  if (entity) return entity;
  throw new InputError(`There is no entity "${id}"; use an id from the record's entities.`);
}

/** Maps each merged entity to the one that it joins. Groups that share a member are one group. */
function mergeTargets(
  corpus: Corpus,
  groups: readonly (readonly string[])[],
): (id: string) => string {
  const joined = new Map<string, string>();
  const target = (id: string): string => {
    for (let next = joined.get(id); next; next = joined.get(id)) id = next;
    return id;
  };
  for (const group of groups) {
    const [first, ...rest] = group.map((id) => target(entityOf(corpus, id).id));
    for (const id of rest) if (first && id !== first) joined.set(id, first);
  }
  return target;
}

/** A mention's words without its determiner; empty for a pronoun. */
function wordsOf({ tokens }: ParsedFact, { from, to }: Mention): string {
  const words = tokens
    .slice(from, to)
    .filter((token) => token.pos !== 'DET' && token.pos !== 'PRON');
  return words.map((token) => token.text).join(' ');
}

/** Gives the mentions of split entities an entity for each name; a pronoun follows the last name. */
function splitter(corpus: Corpus, ids: readonly string[], entities: Map<string, ParsedEntity>) {
  const parts = new Map(
    ids.map((id) => [id, { byName: new Map([[keyOf(entityOf(corpus, id).name), id]]), last: id }]),
  );
  let highest = corpus.entities.reduce((most, { id }) => Math.max(most, Number(id.slice(1))), 0);
  return (fact: ParsedFact, mention: Mention): string => {
    const part = parts.get(mention.entity);
    const name = part && wordsOf(fact, mention);
    if (!part || !name) return part?.last ?? mention.entity;
    part.last = part.byName.get(keyOf(name)) ?? `e${++highest}`;
    part.byName.set(keyOf(name), part.last);
    if (!entities.has(part.last)) {
      const named = fact.tokens
        .slice(mention.from, mention.to)
        .some((token) => token.pos === 'PROPN');
      entities.set(part.last, { id: part.last, name, named, mentions: [], facts: [] });
    }
    return part.last;
  };
}

/** Given each fact in order, says which of its mentions are pronouns for a name that was dropped. */
function orphanFinder() {
  const named = new Map<string, { block: number; kept: boolean }>();
  return (fact: ParsedFact, isDropped: boolean): number[] =>
    fact.mentions.flatMap((mention, at) => {
      const last = named.get(mention.entity);
      if (!wordsOf(fact, mention)) return last && !last.kept ? [at] : [];
      const kept = !isDropped || (last?.block === fact.block && last.kept);
      named.set(mention.entity, { block: fact.block, kept });
      return [];
    });
}

/** The corpus after a what-if. Whatever remains keeps its id. */
export function editCorpus(
  corpus: Corpus,
  { without = [], merge = [], split = [] }: CorpusEdits,
): Corpus {
  if (without.length + merge.length + split.length === 0) return corpus;
  const dropped = new Set(without);
  const entities = new Map<string, ParsedEntity>(
    corpus.entities.map((e) => [e.id, { ...e, mentions: [], facts: [] }]),
  );
  const target = mergeTargets(corpus, merge);
  const partOf = splitter(corpus, split, entities);
  const orphansOf = orphanFinder();
  const facts: ParsedFact[] = [];
  for (const original of corpus.facts) {
    // Dropped facts are split too, so that the new ids do not depend on what is left out.
    const mentions = original.mentions.map((m) => ({ ...m, entity: target(partOf(original, m)) }));
    const orphans = orphansOf(original, dropped.has(original.id));
    if (dropped.has(original.id)) continue;
    const fact = { ...original, mentions: mentions.filter((_, at) => !orphans.includes(at)) };
    if (orphans.length > 0) fact.resolvedText = fact.text;
    if (fact.parent && dropped.has(fact.parent)) delete fact.parent;
    fact.frames = fact.frames.filter((frame) => !dropped.has(frame.fact ?? ''));
    if (original.subjectEntity) {
      const at = original.mentions.findIndex((m) => m.entity === original.subjectEntity);
      const subject = mentions[at]?.entity ?? target(original.subjectEntity);
      fact.subjectEntity = orphans.includes(at) ? undefined : subject;
    }
    for (const { entity, span } of fact.mentions) entities.get(entity)?.mentions.push(span);
    for (const id of new Set([...fact.mentions.map((m) => m.entity), fact.subjectEntity ?? ''])) {
      entities.get(id)?.facts.push(fact.id);
    }
    facts.push(fact);
  }
  const remaining = [...entities.values()].filter((entity) => entity.facts.length > 0);
  return indexCorpus(corpus.sources, facts, remaining);
}
