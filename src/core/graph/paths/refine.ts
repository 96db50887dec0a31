// Each step marks the routes that it prunes with the reason, and returns the rest.
import { best } from '../../lists';
import type { Route } from './generate';

export const scoreOf = ({ similarity, relevance = 0 }: Route): number => similarity + relevance;

const relationsOf = ({ hops }: Route) => hops.flatMap(({ relations }) => relations);

function prune(routes: readonly Route[], why: (route: Route, index: number) => string | false) {
  routes.forEach((route, index) => {
    const reason = why(route, index);
    if (reason) route.reason = reason;
  });
  return routes.filter(({ reason }) => reason === undefined);
}

/** Leaves one path for each pair of ends. A hop already holds all its relations. */
export function merge(routes: readonly Route[], maxHops: number): Route[] {
  const sound = prune(routes, ({ entities, hops }) =>
    new Set(entities).size < entities.length
      ? 'It visits an entity twice.'
      : hops.length > maxHops && `It is longer than ${maxHops} hops.`,
  );

  const seen = new Set<string>();
  const distinct = prune(sound, (route) => {
    // Sorted, since a path walked backwards says the same.
    const key = JSON.stringify(relationsOf(route).sort());
    return seen.size === seen.add(key).size && 'It repeats another path.';
  });

  const endsOf = ({ entities }: Route) => JSON.stringify([entities[0], entities.at(-1)]);
  const longest = new Map(
    distinct
      .toSorted((a, b) => a.hops.length - b.hops.length || a.similarity - b.similarity)
      .map((route) => [endsOf(route), route]),
  );
  return prune(
    distinct,
    (route) =>
      longest.get(endsOf(route)) !== route &&
      'It was merged into a path with the same ends that is at least as long.',
  );
}

export function shortlist(routes: readonly Route[], limit: number): Route[] {
  return prune(
    best(routes, ({ similarity }) => similarity, routes.length),
    (_, index) =>
      index >= limit && `It is not among the ${limit} most similar paths, so it was not rated.`,
  );
}

/** The best few, less any that a better one contains. */
export function keepBest(routes: readonly Route[], limit: number): Route[] {
  const leading = prune(
    best(routes, scoreOf, routes.length),
    (_, index) => index >= limit && `It is not among the best ${limit}.`,
  );
  return prune(
    leading,
    (route) =>
      leading.some((other) => scoreOf(other) > scoreOf(route) && contains(other, route)) &&
      'It is contained in a longer path that scores higher.',
  );
}

function contains(longer: Route, shorter: Route): boolean {
  const held = new Set(relationsOf(longer));
  return (
    longer.hops.length > shorter.hops.length && relationsOf(shorter).every((id) => held.has(id))
  );
}
