import type { Inspection } from '../../core/record/record';
import type { Span } from '../../core/record/range';
import { type GoldEvidence, meets, type Piece, type Triple } from '../item';
import { type Counts, ratio } from './counts';
import { harmonicMean, normalise } from './words';

export function spansOf(record: Inspection, factIds: Iterable<string>): Span[] {
  const ids = new Set(factIds);
  return record.facts.filter(({ id }) => ids.has(id)).map(({ span }) => span);
}

const holds = (piece: Piece, span: Span) => piece.some((place) => meets(place, span));

const found = (pieces: Piece[], spans: Span[]) =>
  pieces.filter((piece) => spans.some((span) => holds(piece, span)));

/** Whether the spans take in the whole of some sufficient set. */
export const covers = ({ sets }: GoldEvidence, spans: Span[]): boolean =>
  sets.some((pieces) => found(pieces, spans).length === pieces.length);

/** Against whichever sufficient set the citations match best. */
export function scoreEvidence({ sets, units }: GoldEvidence, cited: Span[]): Counts {
  const said = units?.filter((unit) => holds(cited, unit)) ?? cited;
  let best = { precision: 0, recall: 0, f1: 0 };
  for (const pieces of sets) {
    const useful = said.filter((span) => pieces.some((piece) => holds(piece, span)));
    const precision = useful.length / (said.length || 1);
    const recall = found(pieces, said).length / (pieces.length || 1);
    const f1 = harmonicMean(precision, recall);
    if (f1 > best.f1) best = { precision, recall, f1 };
  }
  return {
    ...ratio('evidence-precision', best.precision),
    ...ratio('evidence-recall', best.recall),
    ...ratio('evidence-f1', best.f1),
  };
}

const bareName = (name: string) => ` ${normalise(name.replace(/\s*\([^()]*\)\s*$/, ''))} `;

const sameThing = (a: string, b: string) =>
  !!a.trim() && !!b.trim() && (a.includes(b) || b.includes(a));

/**
 * A triple is found when a kept relation joins its two ends, either way round, one name holding
 * the other's words. Labels are not compared: "directed by" and "director" share no word.
 */
export function scoreRelations(triples: Triple[], record: Inspection | undefined): Counts {
  const names = new Map(record?.entities.map(({ id, name }) => [id, bareName(name)]));
  const edges = (record?.relations ?? [])
    .filter(({ kept }) => kept)
    .map(({ from, to }) => [names.get(from) ?? '', names.get(to) ?? ''] as const);
  const joined = (a: string, b: string) =>
    edges.some(([from, to]) => sameThing(from, a) && sameThing(to, b));
  const recalled = triples.filter(([subject, , object]) => {
    const [a, b] = [bareName(subject), bareName(object)];
    return joined(a, b) || joined(b, a);
  });
  return ratio('relation-recall', recalled.length, triples.length);
}
