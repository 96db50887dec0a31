import type { PathDetails } from '../../record/details';
import { best } from '../../lists';
import type { Session } from '../../ports/session';
import type { Hop, PathGraph } from './graph';

/** A path on its way to being kept or pruned. */
export interface Route {
  entities: string[];
  hops: Hop[];
  generator: NonNullable<PathDetails['generator']>;
  text: string;
  similarity: number;
  relevance?: number;
  /** Why it was pruned. */
  reason?: string;
}

export interface Search {
  session: Session;
  graph: PathGraph;
  /** An entity's similarity to the question. */
  nearness: (entity: string) => number;
  /** Words and scores lists of entities. One that is not a walk in the graph comes back pruned. */
  measure: (walks: readonly string[][], generator: Route['generator']) => Promise<Route[]>;
}

// A hub reaches most of a large graph, and each path costs an embedding.
const MOST_ENDS = 120;
const MOST_EXTENDED = 20;
const MOST_NEIGHBOURS = 8;

export const bound = (most: number, { settings }: Session): number =>
  settings.boundSearch ? most : Infinity;

/** The shortest path between each consecutive pair, and those paths joined end to end. */
export function joinKeyEntities(keys: readonly string[], search: Search): Promise<Route[]> {
  const walks: string[][] = [];
  let arriving: string[][] = [];
  keys.forEach((from, index) => {
    const to = keys[index + 1];
    const leg = to === undefined ? undefined : search.graph.shortest(from, to);
    arriving = (leg ? [leg, ...arriving.map((walk) => [...walk, ...leg.slice(1)])] : []).filter(
      (walk) => walk.length - 1 <= search.session.settings.maxHops,
    );
    walks.push(...arriving);
  });
  return search.measure(walks, 'key-entities');
}

/** The shortest path from the start entity to each entity that it reaches. */
export function spreadFrom(start: string, search: Search): Promise<Route[]> {
  const { graph, nearness, session } = search;
  const reached = graph.reach(start);
  const ends = best(
    reached,
    ([entity, hops]) => nearness(entity) + 1 / (1 + hops),
    bound(MOST_ENDS, session),
  );
  if (ends.length < reached.length) {
    session.note(
      `The start entity reaches ${reached.length} entities; paths lead to the ${ends.length} nearest to it and to the question.`,
    );
  }
  const walks = ends.map(([end]) => graph.shortest(start, end) ?? []);
  return search.measure(walks, 'start-entity');
}

/** Grows each promising path by its best neighbour, for as long as it stays near the question. */
export async function extend(routes: readonly Route[], search: Search): Promise<Route[]> {
  const { semanticThreshold, extensionFactor, maxHops } = search.session.settings;
  const promising = routes.filter(
    ({ similarity, reason, hops }) =>
      !reason && similarity > semanticThreshold && hops.length < maxHops,
  );
  const most = bound(MOST_EXTENDED, search.session);
  if (promising.length > most) {
    search.session.note(
      `Of ${promising.length} paths that could be extended, the ${most} most similar were.`,
    );
  }
  const extended: Route[] = [];
  for (const original of best(promising, ({ similarity }) => similarity, most)) {
    let route = original;
    while (route.hops.length < maxHops) {
      const longer = await bestExtension(route, search);
      if (!longer || longer.similarity <= extensionFactor * original.similarity) break;
      route = longer;
    }
    if (route !== original) extended.push(route);
  }
  return extended;
}

async function bestExtension({ entities }: Route, search: Search): Promise<Route | undefined> {
  const unvisited = entities
    .slice(-1)
    .flatMap((last) => search.graph.neighbours(last))
    .filter((entity) => !entities.includes(entity));
  const nearest = best(unvisited, search.nearness, bound(MOST_NEIGHBOURS, search.session));
  const walks = nearest.map((next) => [...entities, next]);
  return best(await search.measure(walks, 'extended'), ({ similarity }) => similarity, 1)[0];
}
