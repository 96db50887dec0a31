import type { Path } from '../../record/record';
import { isPresent } from '../../lists';
import type { Subgraph } from '../../ports/scope';
import { relationSentence } from '../relations/sentence';
import type { Corpus, ParsedFact } from '../../document/corpus';

export const HOP_SEPARATOR = '; ';

export function entityNames({ entities }: Pick<Subgraph, 'entities'>): (id: string) => string {
  const names = new Map(entities.map(({ id, name }) => [id, name]));
  return (id) => names.get(id) ?? id;
}

/** Words many paths over one subgraph. Each relation reads its own way, even on a reverse hop. */
export function hopWording(subgraph: Subgraph): (hops: { relations: string[] }[]) => string {
  const nameOf = entityNames(subgraph);
  const byId = new Map(subgraph.relations.map((relation) => [relation.id, relation]));
  const wordHop = ({ relations }: { relations: string[] }) =>
    relations
      .map((id) => byId.get(id))
      .filter(isPresent)
      .map((relation) => relationSentence(relation, nameOf).replace(/\.$/, ''))
      .join(' AND ');
  return (hops) => hops.map(wordHop).join(HOP_SEPARATOR);
}

export function pathText(path: Path, subgraph: Subgraph): string {
  const hops = path.details?.hops ?? path.relations.map((id) => ({ relations: [id] }));
  return hopWording(subgraph)(hops);
}

/** The facts behind a path, in text order. */
export function pathFacts(path: Path, subgraph: Subgraph, corpus: Corpus): ParsedFact[] {
  const onPath = new Set(path.relations);
  const relations = subgraph.relations.filter(({ id }) => onPath.has(id));
  return factsById(
    relations.flatMap(({ facts }) => facts),
    corpus,
  );
}

/** Each fact once, in text order. */
export function factsById(ids: readonly string[], corpus: Corpus): ParsedFact[] {
  return [...new Set(ids)]
    .map((id) => corpus.factById.get(id))
    .filter(isPresent)
    .sort((a, b) => a.index - b.index);
}
