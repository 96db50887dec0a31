import type { Inspection, Path, Relation } from '../../core/record/record';
import type { Span } from '../../core/record/range';
import { groupBy } from '../../core/lists';
import { Lookup } from '../lookup';

/** A lookup that also goes backwards: from an entity or a fact to what uses it. */
export class RecordIndex extends Lookup {
  readonly relationsOfEntity: ReadonlyMap<string, Relation[]>;
  readonly relationsOfFact: ReadonlyMap<string, Relation[]>;
  /** Indexes into the record's chains. */
  readonly chainsOfFact: ReadonlyMap<string, number[]>;
  /** The facts that the answer rests on, numbered from 1 alike in every view. */
  readonly citations: ReadonlyMap<string, number>;
  /** The paths that led to the answer, best first. */
  readonly answerPaths: Path[];

  constructor(record: Inspection) {
    super(record);
    const { relations, chains, answer } = record;
    this.relationsOfEntity = groupBy(relations, ({ from, to }) => [from, to]);
    this.relationsOfFact = groupBy(relations, ({ facts }) => facts);
    this.chainsOfFact = groupBy([...chains.keys()], (chain) => chains[chain]?.facts ?? []);
    this.citations = new Map(answer?.facts.map((id, at) => [id, at + 1]));
    const winner = record.candidates.find(({ text }) => text === answer?.text);
    const paths = answer?.details?.paths ?? winner?.paths ?? [];
    this.answerPaths = paths.flatMap((id) => this.paths.get(id) ?? []);
  }

  /** A location that stands beside every quote need not name the only source each time. */
  shortLocation(span: Span): string {
    if (this.record.sources.length > 1) return this.location(span);
    const { line, page } = this.place(span);
    return page ? `page ${page}` : `line ${line}`;
  }
}

const indexes = new WeakMap<Inspection, RecordIndex>();

/** A record in progress has its parts replaced, and then needs a new index. */
const isCurrent = (index: RecordIndex, record: Inspection): boolean =>
  (Object.keys(record) as (keyof Inspection)[]).every(
    (part) => index.record[part] === record[part],
  );

/** Built once for each record, since a view asks again on every click. */
export function indexOf(record: Inspection): RecordIndex {
  let index = indexes.get(record);
  if (!index || !isCurrent(index, record)) {
    index = new RecordIndex({ ...record });
    indexes.set(record, index);
  }
  return index;
}
