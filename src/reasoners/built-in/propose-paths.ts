import type { Relation } from '../../core/record/record';
import { best, bestOf } from '../../core/lists';
import { entityNames } from '../../core/graph/paths/describe';
import type { PathTask } from '../../core/ports/extractor';
import type { Session } from '../../core/ports/session';
import { looseWords, Wanted } from '../../core/retrieval/wanted';
import { relationSentence } from '../../core/graph/relations/sentence';

const MOST_RANKED = 40;

/**
 * The other generators go by distance. This one goes by relevance: each of the relations that best
 * answer the question, with the adjoining relation that accounts for most of the rest of it.
 */
export async function proposePaths(
  anchors: readonly string[],
  { subgraph, question }: PathTask,
  session: Session,
): Promise<string[][]> {
  const { proposedPaths, reverseHops, maxHops } = session.settings;
  const near = nearAnchors(subgraph.relations, anchors);
  const nameOf = entityNames(subgraph);
  const sentences = near.map((relation) => relationSentence(relation, nameOf));
  const scores = await session.ranker.rank(question.text, sentences, session.signal);
  const ranked = best(near, (_, index) => scores[index] ?? 0, near.length);
  const hops = ranked.flatMap((relation) => {
    const { from, to } = relation;
    return [{ from, to, relation }, ...(reverseHops ? [{ from: to, to: from, relation }] : [])];
  });
  const wanted = new Wanted(question.text, session.corpus);
  const wordsOf = (relation: Relation) => looseWords(relationSentence(relation, nameOf));

  const walks = new Map<string, string[]>();
  for (const relation of ranked) {
    const { from, to } = relation;
    const covered = new Set(wordsOf(relation));
    const joined = bestOf(
      hops.filter((hop) =>
        hop.to === from ? hop.from !== to : hop.from === to && hop.to !== from,
      ),
      (hop) => wanted.share(wordsOf(hop.relation), covered),
    );
    let walk = [from, to];
    if (joined && maxHops > 1) {
      walk = joined.to === from ? [joined.from, ...walk] : [...walk, joined.to];
    }
    const key = JSON.stringify(walk.toSorted());
    if (!walks.has(key)) walks.set(key, walk);
    if (walks.size === proposedPaths) break;
  }
  return [...walks.values()];
}

/** Relations that touch an anchor, then those one hop further. */
function nearAnchors(relations: readonly Relation[], anchors: readonly string[]): Relation[] {
  const touching = (entities: ReadonlySet<string>) =>
    relations.filter(
      ({ kept, from, to }) => kept && from !== to && (entities.has(from) || entities.has(to)),
    );
  const first = touching(new Set(anchors));
  const second = touching(new Set(first.flatMap(({ from, to }) => [from, to])));
  return [...new Set([...first, ...second])].slice(0, MOST_RANKED);
}
