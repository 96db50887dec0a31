import { MultiDirectedGraph, UndirectedGraph } from 'graphology';
import { bidirectional, singleSourceLength } from 'graphology-shortest-path/unweighted';
import type { PathDetails } from '../../record/details';
import type { Settings } from '../../record/settings';
import type { Subgraph } from '../../ports/scope';

export type Hop = NonNullable<PathDetails['hops']>[number];

/** The kept relations as a directed multigraph, and the ways in which it may be walked. */
export class PathGraph {
  private readonly directed = new MultiDirectedGraph<object, { order: number }>();
  private readonly walkable: MultiDirectedGraph | UndirectedGraph;

  constructor(
    { entities, relations }: Subgraph,
    private readonly settings: Pick<Settings, 'maxHops' | 'reverseHops'>,
  ) {
    this.walkable = settings.reverseHops ? new UndirectedGraph() : this.directed;
    for (const { id } of entities) {
      this.directed.mergeNode(id);
      this.walkable.mergeNode(id);
    }
    for (const { id, from, to, kept } of relations) {
      if (!kept || from === to || !this.has(from) || !this.has(to)) continue;
      this.directed.mergeEdgeWithKey(id, from, to, { order: this.directed.size });
      if (settings.reverseHops) this.walkable.mergeEdge(from, to);
    }
  }

  has(entity: string): boolean {
    return this.directed.hasNode(entity);
  }

  outDegree(entity: string): number {
    return this.directed.outDegree(entity);
  }

  neighbours(entity: string): string[] {
    return this.walkable.outboundNeighbors(entity);
  }

  /** The other entities within `maxHops`, each with its distance. */
  reach(start: string): [entity: string, hops: number][] {
    return Object.entries(singleSourceLength(this.walkable, start)).filter(
      ([, hops]) => hops > 0 && hops <= this.settings.maxHops,
    );
  }

  /** Of two equally short routes, the one that follows its edges. */
  shortest(from: string, to: string): string[] | undefined {
    const route = bidirectional(this.walkable, from, to);
    if (!route || route.length - 1 > this.settings.maxHops) return undefined;
    const forward = this.settings.reverseHops ? bidirectional(this.directed, from, to) : null;
    return forward?.length === route.length ? forward : route;
  }

  /** Undefined unless every hop is an edge. Parallel relations share their hop. */
  hops(entities: readonly string[]): Hop[] | undefined {
    if (!entities.every((entity) => this.has(entity))) return undefined;
    const hops = entities.slice(1).map((to, index): Hop => {
      const from = entities[index];
      const forward = this.between(from, to);
      return forward.length > 0 || !this.settings.reverseHops
        ? { relations: forward, reversed: false }
        : { relations: this.between(to, from), reversed: true };
    });
    return hops.every(({ relations }) => relations.length > 0) ? hops : undefined;
  }

  private between(from: string | undefined, to: string | undefined): string[] {
    const order = (edge: string) => this.directed.getEdgeAttribute(edge, 'order');
    return this.directed.outEdges(from, to).sort((a, b) => order(a) - order(b));
  }
}
