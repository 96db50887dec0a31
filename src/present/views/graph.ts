import type { Relation } from '../../core/record/record';
import { type Verdict, passes } from '../../core/record/verdicts';
import { countOf, formatScore, VERDICT_WORDING } from '../vocabulary';
import {
  answerRelations,
  chooseScope,
  passesSlider,
  thresholdOf,
  type Chosen,
} from './graph-scope';
import { named, pathItem } from './items';
import { layOut, type Drawing, type Link, type Vertex } from './layout';
import type { Query } from './query';
import type { RecordIndex } from './record-index';
import { clip } from './words';

const LABEL_LENGTH = 44;

interface GraphNode extends Vertex {
  onAnswerPath: boolean;
  /** The answer names it. */
  isAnswer: boolean;
  found: boolean;
  /** How many of its relations are not drawn. */
  hidden: number;
}

interface GraphEdge extends Link {
  /** For a tooltip or a screen reader. */
  description: string;
  implicit: boolean;
  kept: boolean;
  verdict: Verdict;
  onAnswerPath: boolean;
}

interface GraphParts {
  nodes: GraphNode[];
  edges: GraphEdge[];
  /** Says which part of the graph this is. */
  caption: string;
  basis: Chosen['basis'];
}

export interface GraphView extends Pick<GraphParts, 'caption' | 'basis'> {
  view: 'graph';
  drawing: Drawing<GraphNode, GraphEdge>;
  hasAnswerPaths: boolean;
  /** The threshold of the run. Absent when no implicit relation has a score to compare with it. */
  threshold?: number;
}

/** The relations on the answer's paths, and whether the best path to use each walks it backwards. */
function walkedRelations(index: RecordIndex): Map<string, boolean> {
  const hops = index.answerPaths.toReversed().flatMap((path) => pathItem(index, path).hops);
  return new Map(
    hops.flatMap((hop) => hop.relations.map(({ id, from }) => [id, from.id !== hop.from.id])),
  );
}

function edgeOf(index: RecordIndex, relation: Relation, walked: Map<string, boolean>): GraphEdge {
  const { id, from, to, label, kind, kept, verdict, confidence } = relation;
  const score = confidence === undefined ? '' : formatScore(confidence);
  const mark = passes(verdict) ? '' : `${VERDICT_WORDING[verdict].mark} `;
  const traits = [kind, verdict, score && `confidence ${score}`, !kept && 'rejected'];
  return {
    id,
    from,
    to,
    label: `${mark}${clip(label, LABEL_LENGTH)}${score && ` (${score})`}`,
    description: `${clip(index.triple(relation), 400)}: ${traits.filter(Boolean).join(', ')}`,
    implicit: kind === 'implicit',
    kept,
    verdict,
    onAnswerPath: walked.has(id),
    backwards: walked.get(id),
  };
}

function captionOf(index: RecordIndex, { scope, basis, matches }: Chosen): string {
  const { entities, relations } = index.record;
  const kept = relations.filter((relation) => relation.kept).length;
  const drawn = [...scope.relations].filter((relation) => relation.kept).length;
  const counts =
    `${scope.entities.size} of ${countOf(entities.length, 'entity', 'entities')}, ` +
    `${drawn} of ${countOf(kept, 'relation')}`;
  const part = {
    answer: 'Paths and evidence',
    overview: drawn < kept ? 'Best connected' : 'All relations',
    search: countOf(matches.length, 'match', 'matches'),
  }[basis];
  return `${part}: ${counts}.${scope.full ? ' The drawing is full; search or reset it.' : ''}`;
}

export function graphParts(index: RecordIndex, query: Query): GraphParts {
  const { record } = index;
  const chosen = chooseScope(index, query);
  const { scope, basis, matches } = chosen;
  const visible = passesSlider(record, query.threshold);
  const walked = walkedRelations(index);
  const edges = [...scope.relations].map((link) => edgeOf(index, link, walked));
  const stops = new Set(edges.flatMap((edge) => (edge.onAnswerPath ? [edge.from, edge.to] : [])));
  const answer = record.answer?.text?.toLowerCase();
  const found = new Set(matches);
  const nodes = [...scope.entities].map((id) => ({
    id,
    label: named(index, id).name,
    onAnswerPath: stops.has(id),
    isAnswer: index.name(id).toLowerCase() === answer,
    found: found.has(id),
    hidden: (index.relationsOfEntity.get(id) ?? []).filter(
      (relation) => visible(relation) && !scope.relations.has(relation),
    ).length,
  }));
  return { nodes, edges, basis, caption: captionOf(index, chosen) };
}

/** A click asks for the same graph again, and laying it out is the slow part. */
const lastDrawn = new WeakMap<RecordIndex, { key: string; drawing: GraphView['drawing'] }>();

export function presentGraph(index: RecordIndex, query: Query): GraphView {
  const { nodes, edges, caption, basis } = graphParts(index, query);
  const key = JSON.stringify([nodes, edges]);
  const last = lastDrawn.get(index);
  const drawing = last?.key === key ? last.drawing : layOut(nodes, edges);
  lastDrawn.set(index, { key, drawing });
  const scored = index.record.relations.some(
    ({ kind, confidence }) => kind === 'implicit' && confidence !== undefined,
  );
  return {
    view: 'graph',
    drawing,
    caption,
    basis,
    hasAnswerPaths: answerRelations(index).length > 0,
    threshold: scored ? thresholdOf(index.record) : undefined,
  };
}
