// What is known about the selected item, and which other items light up with it.
import { countOf } from '../vocabulary';
import { relationsOf } from './graph-scope';
import {
  named,
  pathItem,
  pathLine,
  quotesOf,
  relationItem,
  type Named,
  type Quote,
  type RelationItem,
} from './items';
import type { Some } from './paging';
import type { Target } from './query';
import type { RecordIndex } from './record-index';
import { factsOf } from './spans';
import { clip } from './words';

const QUOTES = 3;
const NAMES = 8;
const LINKED = 300;

export type Selection = { linked: Target[] } & (
  | { kind: 'entity'; entity: Named; about: string; names: string[]; chain?: number }
  | { kind: 'relation'; relation: RelationItem }
  | { kind: 'text'; title: string; quotes: Some<Quote> }
);

function describeEntity(index: RecordIndex, id: string, linked: Target[]): Selection | undefined {
  const entity = index.entities.get(id);
  if (!entity) return undefined;
  const written = entity.mentions.map((span) => clip(index.textAt(span).replace(/\s+/g, ' '), 60));
  const names = new Map(written.map((name) => [name.toLowerCase(), name]));
  const chain = index.record.chains.findIndex((chain) => chain.entity === id);
  const relations = relationsOf(index, { kind: 'entity', id }).length;
  const mentions =
    written.length > 0 ? countOf(written.length, 'mention') : 'Not found in the text';
  return {
    kind: 'entity',
    entity: named(index, id),
    about: `${mentions}, ${countOf(relations, 'relation')}`,
    names: [...names.values()].slice(0, NAMES),
    chain: chain < 0 ? undefined : chain,
    linked,
  };
}

function titleOf(index: RecordIndex, { kind, id }: Target): string | undefined {
  if (kind === 'fact') return index.facts.has(id) ? 'Sentence' : undefined;
  if (kind === 'candidate') return index.record.candidates[Number(id)]?.text;
  if (kind === 'step') return index.steps.get(id)?.text;
  const path = index.paths.get(id);
  return path && pathLine(pathItem(index, path));
}

/** Undefined when the record has no such item, as after a what-if that removed it. */
export function presentSelection(index: RecordIndex, target: Target): Selection | undefined {
  const facts = target.kind === 'entity' ? [] : factsOf(index, target);
  const linked = [
    ...facts.map((id): Target => ({ kind: 'fact', id })),
    ...relationsOf(index, target).map(({ id }): Target => ({ kind: 'relation', id })),
  ].slice(0, LINKED);
  if (target.kind === 'entity') return describeEntity(index, target.id, linked);
  if (target.kind === 'relation') {
    const relation = index.relations.get(target.id);
    return relation && { kind: 'relation', relation: relationItem(index, relation), linked };
  }
  const title = titleOf(index, target);
  if (title === undefined) return undefined;
  return { kind: 'text', title: clip(title, 300), quotes: quotesOf(index, facts, QUOTES), linked };
}
