import type { Relation } from '../../../core/record/record';
import { best } from '../../../core/lists';
import { questionWords } from '../../../core/graph/paths/names';
import type { Scope, Subgraph } from '../../../core/ports/scope';
import type { ParsedFact } from '../../../core/document/corpus';
import { entitiesBlock, relationsBlock, textBlock } from '../blocks';
import { EntityTable, isLocated } from '../entity-table';
import { fit, split } from '../fit';
import { paragraphs } from '../markup';
import { findQuote, idsOf } from '../quotes';
import type { Runner } from '../runner';
import type { Task } from '../task';
import {
  mostTriples,
  sampleEach,
  toRelation,
  type Triples,
  TRIPLES_SHAPE,
  triplesReply,
} from '../triples';

const task: Task<{ facts: readonly ParsedFact[]; subgraph: Subgraph; most: number }, Triples> = {
  name: 'implicit-relations',
  version: 1,
  word: ({ facts, subgraph, most }, { settings }) => ({
    instructions: paragraphs(
      'Infer relations that the text does not state outright, but that follow from it and from the ' +
        'listed relations. Both ends must be listed entities, named as they are listed. Give at most ' +
        `${settings.implicitPerPair} for any two entities, at most ${most} in all, and none that is listed already. ` +
        '"from", "label" and "to" must read as a sentence. In "quote", copy the words of the text ' +
        'that the inference most depends on, exactly.',
      TRIPLES_SHAPE,
    ),
    data: paragraphs(textBlock(facts), entitiesBlock(subgraph), relationsBlock(subgraph)),
    reply: triplesReply(most),
  }),
};

export async function inferRelations(
  runner: Runner,
  explicit: Subgraph,
  scope: Scope,
): Promise<Relation[]> {
  const { session } = runner;
  const asked = questionWords(scope.question);
  const entities = explicit.entities.filter(
    (entity) => !session.settings.locatedOnly || isLocated(entity, asked),
  );
  if (entities.length < 2) return [];
  const parts = split(runner, scope.facts);
  const most = Math.ceil(mostTriples(runner.room) / 2);
  const inputs = await Promise.all(
    parts.map((facts) => {
      const subgraph = parts.length > 1 ? around(facts, explicit) : { ...explicit, entities };
      return fit(runner, task, { facts, subgraph, most }, '');
    }),
  );
  const replies = await sampleEach(runner, task, inputs);

  const table = new EntityTable(session, entities);
  const stated = new Set(idsOf(explicit.relations));
  const proposed = new Map<string, { relation: Relation; times: number }>();
  const strangers = new Set<string>();
  parts.forEach((facts, at) => {
    for (const triple of replies[at]?.flatMap(({ relations }) => relations) ?? []) {
      const [from, to] = [table.find(triple.from), table.find(triple.to)];
      if (!from || !to) strangers.add(`"${triple.from} ${triple.label} ${triple.to}"`);
      const relation = from && to && toRelation('implicit', from.id, triple.label, to.id);
      if (!relation || stated.has(relation.id)) continue;
      const entry = proposed.get(relation.id) ?? { relation, times: 0 };
      proposed.set(relation.id, entry);
      entry.times++;
      const quoted = idsOf(findQuote(triple.quote, facts, session.corpus));
      entry.relation.facts = [...new Set([...entry.relation.facts, ...quoted])];
    }
  });
  if (strangers.size > 0) {
    session.note(`Left out, since an end is no known entity: ${[...strangers].join(', ')}.`);
  }

  const ranked = best([...proposed.values()], ({ times }) => times, Infinity);
  const perPair = new Map<string, number>();
  const allowed = ranked.flatMap(({ relation }) => {
    const pair = JSON.stringify([relation.from, relation.to].sort());
    const count = (perPair.get(pair) ?? 0) + 1;
    perPair.set(pair, count);
    return count <= session.settings.implicitPerPair ? [relation] : [];
  });
  if (allowed.length < ranked.length) {
    session.note(
      `${ranked.length - allowed.length} of ${ranked.length} implicit relations were over implicitPerPair; those proposed least often were left out.`,
    );
  }
  return allowed;
}

/** One part's relations, and those from other parts that meet them, so that inferences can cross. */
function around(facts: readonly ParsedFact[], { entities, relations }: Subgraph): Subgraph {
  const endsOf = (some: Relation[]) => new Set(some.flatMap(({ from, to }) => [from, to]));
  const ids = new Set(idsOf(facts));
  const kept = relations.filter((relation) => relation.kept);
  const own = kept.filter((relation) => relation.facts.some((id) => ids.has(id)));
  const ends = endsOf(own);
  const meeting = kept.filter(({ from, to }) => ends.has(from) || ends.has(to));
  const shown = [...new Set([...own, ...meeting])].slice(0, Math.ceil(1.5 * own.length));
  const named = endsOf(shown);
  return { entities: entities.filter(({ id }) => named.has(id)), relations: shown };
}
