// Steps are read in order, so they are stacked in a column, and premises join them from the side.
import { fitLabel, type LabelStyle } from '../views/labels';
import type { Drawing, Link, Vertex } from '../views/layout';

const GAP = 12;
const GUTTER = 48;

export function stack<N extends Vertex, E extends Link>(
  nodes: N[],
  edges: E[],
  style: LabelStyle,
): Drawing<N, E> {
  const width = style.maxWidth + 2 * style.padding[0];
  let top = 0;
  const placed = nodes.map((node) => {
    const label = fitLabel(node.label, style);
    const box = { ...label, width, x: GUTTER + width / 2, y: top + label.height / 2 };
    top += label.height + GAP;
    return { ...node, box };
  });
  const rows = new Map(placed.map(({ id, box }, row) => [id, { row, y: box.y }]));
  const joined = edges.flatMap((edge) => {
    const [from, to] = [rows.get(edge.from), rows.get(edge.to)];
    if (!from || !to) return [];
    const out = Math.max(0, GUTTER - 10 - 8 * (to.row - from.row));
    const [start, end] = [from.y + 5, to.y - 5];
    return {
      ...edge,
      box: { lines: [], width: 0, height: 0, x: out, y: end },
      line: `M${GUTTER},${start}H${out}V${end}H${GUTTER - 6}`,
      arrow: `M${GUTTER},${end}l-7,-3v6z`,
    };
  });
  return { width: GUTTER + width, height: Math.max(0, top - GAP), nodes: placed, edges: joined };
}
