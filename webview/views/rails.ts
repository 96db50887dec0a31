// The gutter of the Chains view: a line for each lane, a stop where a row is on it, and a tie
// between the stops of a shared row. Each row draws its own slice, so rows may be of any height.
import { extent, symbol, symbolCircle, symbolDiamond } from 'd3';
import type { Stop } from '../../src/present/views/chains';
import { drawing } from '../parts/icons';

export const PITCH = 13;
const STOP_Y = 13;

interface Rail {
  lane: number;
  /** The lane comes from the row above, and goes on to the row below. */
  above: boolean;
  below: boolean;
}

export interface Mark {
  lane: number;
  role: Stop['role'] | 'head';
}

const SHAPES: Record<Mark['role'], string | null> = {
  head: 'M-4.5,-4.5h9v9h-9z',
  subject: symbol(symbolCircle, 46)(),
  mention: symbol(symbolCircle, 38)(),
  conclusion: symbol(symbolDiamond, 44)(),
};

const xOf = (lane: number): number => PITCH * (lane + 0.5);

export function gutter(lanes: number, rails: Rail[], marks: Mark[]): SVGSVGElement {
  const svg = drawing('gutter').attr('width', lanes * PITCH);
  svg
    .selectAll('.rail')
    .data(rails)
    .join('line')
    .attr('class', ({ lane }) => `rail lane-${lane}`)
    .attr('x1', ({ lane }) => xOf(lane))
    .attr('x2', ({ lane }) => xOf(lane))
    .attr('y1', ({ above }) => (above ? -1 : STOP_Y))
    .attr('y2', ({ below }) => (below ? '100%' : STOP_Y));
  const [left = 0, right = 0] = extent(marks, ({ lane }) => xOf(lane));
  if (left < right)
    svg.append('path').attr('class', 'tie').attr('d', `M${left},${STOP_Y}H${right}`);
  svg
    .selectAll('.stop-mark')
    .data(marks)
    .join('path')
    .attr('class', ({ lane, role }) => `stop-mark ${role} lane-${lane}`)
    .attr('transform', ({ lane }) => `translate(${xOf(lane)},${STOP_Y})`)
    .attr('d', ({ role }) => SHAPES[role]);
  return svg.node() as SVGSVGElement;
}
