import type { Inspection, Step } from '../../core/record/record';
import type { Range, Span } from '../../core/record/range';
import type { Target } from '../views/query';
import type { Alignment } from './alignment';

/** Stands for the checked answer wherever a source's index is expected. */
export const ANSWER = -1;

export const recordedText = (record: Inspection, source: number): string =>
  (source === ANSWER ? record.request.answer : record.sources[source]?.text) ?? '';

export const stepSpan = ({ start, end }: Step): Span | undefined =>
  start === undefined || end === undefined ? undefined : { source: ANSWER, start, end };

/** A document as it is now, and how the recorded texts that it shows lie in it. */
export class OpenText {
  constructor(private readonly alignments: ReadonlyMap<number, Alignment>) {}

  follow(span: Span): Range | undefined {
    return this.alignments.get(span.source)?.follow(span);
  }

  remains(span: Span): Range | undefined {
    return this.alignments.get(span.source)?.remains(span);
  }

  get hasGrown(): boolean {
    return [...this.alignments.values()].some(({ hasGrown }) => hasGrown);
  }

  hasChanged(span: Span): boolean {
    return this.alignments.has(span.source) && !this.follow(span);
  }

  /** The checked step or the fact under an offset of the document. */
  itemAt(record: Inspection, offset: number) {
    const items = [
      ...record.steps.map((step) => ({ kind: 'step' as const, id: step.id, span: stepSpan(step) })),
      ...record.facts.map(({ id, span }) => ({ kind: 'fact' as const, id, span })),
    ];
    let edited: { target: Target; range: Range; stale: boolean } | undefined;
    for (const { kind, id, span } of items) {
      const unchanged = span && this.follow(span);
      const range = unchanged ?? (span && this.remains(span));
      if (!range || offset < range.start || offset > range.end) continue;
      if (unchanged) return { target: { kind, id }, range, stale: false };
      edited ??= { target: { kind, id }, range, stale: true };
    }
    return edited;
  }
}
