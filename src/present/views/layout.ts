// Places a small graph in layers. Edge labels take room as nodes do, so no two labels overlap.
import { bestOf, groupBy } from '../../core/lists';
import { Graph, layout } from '@dagrejs/dagre';
import type { EdgeLabel, GraphLabel, NodeLabel, Point } from '@dagrejs/dagre';
import { EDGE_LABEL, fitLabel, NODE_LABEL, type Label, type LabelStyle } from './labels';

export interface Vertex {
  id: string;
  label: string;
}

export interface Link extends Vertex {
  from: string;
  to: string;
  /** Place `to` before `from`, so that a path that walks this link backwards still reads in order. */
  backwards?: boolean;
}

/** `x` and `y` are its centre. */
export type Box = Label & Point;

interface Size {
  width: number;
  height: number;
}

export interface Drawing<N, E> extends Size {
  nodes: (N & { box: Box })[];
  /** `line` and `arrow` are SVG path data. */
  edges: (E & { box: Box; line: string; arrow: string })[];
}

interface Island<N, E> extends Size {
  nodes: (N & { box: Box })[];
  edges: (E & { box: Box; points: Point[] })[];
}

/** The shape of a typical panel. Using the real one would move nodes whenever it is resized. */
const FRAME: Size = { width: 680, height: 600 };
const GAP = 28;
const ARROW = 7;
/** Past this many nodes, rows of text only fit side by side, and a second try is not worth it. */
const TRY_UPRIGHT = 40;

const fitScale = ({ width, height }: Size): number =>
  Math.min(FRAME.width / width, FRAME.height / height, 1);

function splitIslands<N extends Vertex, E extends Link>(nodes: N[], edges: E[]): [N[], E[]][] {
  const touching = groupBy(edges, ({ from, to }) => [from, to]);
  const islandOf = new Map<string, string>();
  const spread = (id: string, island: string): void => {
    if (islandOf.has(id)) return;
    islandOf.set(id, island);
    for (const { from, to } of touching.get(id) ?? []) spread(from === id ? to : from, island);
  };
  for (const { id } of nodes) spread(id, id);
  const edgesOn = groupBy(edges, ({ from }) => [islandOf.get(from)]);
  const nodesOn = groupBy(nodes, ({ id }) => [islandOf.get(id)]);
  return Array.from(nodesOn, ([island, members]) => [members, edgesOn.get(island) ?? []]);
}

function layIsland<N extends Vertex, E extends Link>(
  [nodes, edges]: [N[], E[]],
  rankdir: 'TB' | 'LR',
): Island<N, E> {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ rankdir, nodesep: 14, edgesep: 10, ranksep: rankdir === 'TB' ? 44 : 52 });
  // Dagre keeps ids as object keys, where "1958" or "__proto__" would misbehave.
  const key = (id: string): string => `n${id}`;
  const sized = (text: string, style: LabelStyle) => ({ ...fitLabel(text, style), x: 0, y: 0 });
  const placedNodes = nodes.map((node) => {
    const box = sized(node.label, NODE_LABEL);
    graph.setNode(key(node.id), box);
    return { ...node, box };
  });
  const routes = edges.map((edge, at) => {
    const box = { ...sized(edge.label, EDGE_LABEL), labelpos: 'c' as const, points: [] as Point[] };
    const [first, second] = edge.backwards ? [edge.to, edge.from] : [edge.from, edge.to];
    graph.setEdge(key(first), key(second), box, `e${at}`);
    return { edge, box };
  });
  layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  const placedEdges = routes.map(({ edge, box }) => ({
    ...edge,
    box,
    points: edge.backwards ? box.points.toReversed() : box.points,
  }));
  return { width, height, nodes: placedNodes, edges: placedEdges };
}

/** Fills rows from left to right, starting a column beside a tall island for the short ones. */
function pack(islands: readonly Size[], rowWidth: number): Size & { corners: Point[] } {
  const corners: Point[] = [];
  let [width, top, bottom, left, right, y] = [0, 0, 0, 0, 0, Infinity];
  for (const island of islands) {
    if (y + island.height > bottom || left + island.width > rowWidth) {
      left = right === 0 ? 0 : right + GAP;
      if (left > 0 && left + island.width > rowWidth) [left, right, top] = [0, 0, bottom + GAP];
      y = top;
    }
    corners.push({ x: left, y });
    right = Math.max(right, left + island.width);
    bottom = Math.max(bottom, y + island.height);
    width = Math.max(width, right);
    y += island.height + GAP;
  }
  return { width, height: bottom, corners };
}

const pair = ({ x, y }: Point): string => `${Math.round(x * 10) / 10},${Math.round(y * 10) / 10}`;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Goes on from the first point to the last, drawn toward those between. */
function curveTo([, ...points]: Point[]): string {
  const end = points.pop();
  const bends = points.map((point, at) => {
    const next = points[at + 1];
    const to = next ? { x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 } : (end ?? point);
    return `Q${pair(point)} ${pair(to)}`;
  });
  return bends.join('') || (end ? `L${pair(end)}` : '');
}

/** A smooth line along the points and through its label, with an arrowhead on the last point. */
function trace(points: Point[], label: Point): { line: string; arrow: string } {
  const [start = { x: 0, y: 0 }] = points;
  const [before = start, tip = start] = points.slice(-2);
  const angle = Math.atan2(tip.y - before.y, tip.x - before.x);
  const behind = (turn: number, length: number): Point => ({
    x: tip.x - length * Math.cos(angle + turn),
    y: tip.y - length * Math.sin(angle + turn),
  });
  const route = [...points.slice(0, -1), behind(0, ARROW - 1)];
  const middle = bestOf([...route.keys()], (at) => -distance(route[at] ?? start, label)) ?? 0;
  return {
    line: `M${pair(start)}${curveTo(route.slice(0, middle + 1))}${curveTo(route.slice(middle))}`,
    arrow: `M${pair(tip)}L${pair(behind(0.42, ARROW + 1))}L${pair(behind(-0.42, ARROW + 1))}Z`,
  };
}

function assemble<N, E>(islands: Island<N, E>[]): Drawing<N, E> {
  const widest = Math.max(FRAME.width, ...islands.map(({ width }) => width));
  const { width, height, corners } = [1, 1.25, 1.5, 2]
    .map((stretch) => pack(islands, widest * stretch))
    .reduce((best, next) => (fitScale(next) > fitScale(best) ? next : best));
  const drawing: Drawing<N, E> = {
    width: Math.ceil(width),
    height: Math.ceil(height),
    nodes: [],
    edges: [],
  };
  for (const [at, island] of islands.entries()) {
    const { x: left = 0, y: top = 0 } = corners[at] ?? {};
    const move = ({ x, y }: Point): Point => ({ x: Math.round(x + left), y: Math.round(y + top) });
    const place = (box: Box): Box => {
      const { lines, width, height } = box;
      return { lines, width, height, ...move(box) };
    };
    for (const node of island.nodes) drawing.nodes.push({ ...node, box: place(node.box) });
    for (const { points, box, ...edge } of island.edges) {
      drawing.edges.push({
        ...(edge as E),
        box: place(box),
        ...trace(points.map(move), move(box)),
      });
    }
  }
  return drawing;
}

/** The same input gives the same drawing: top to bottom or left to right, whichever is larger. */
export function layOut<N extends Vertex, E extends Link>(nodes: N[], edges: E[]): Drawing<N, E> {
  const islands = splitIslands(nodes, edges).sort(([a], [b]) => b.length - a.length);
  const directions = nodes.length > TRY_UPRIGHT ? (['LR'] as const) : (['TB', 'LR'] as const);
  return directions
    .map((direction) => assemble(islands.map((island) => layIsland(island, direction))))
    .reduce((best, next) => (fitScale(next) > fitScale(best) ? next : best));
}
