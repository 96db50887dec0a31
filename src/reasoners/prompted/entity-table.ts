import type { Entity } from '../../core/record/record';
import type { Span } from '../../core/record/range';
import { holdsPhrase, parseName } from '../../core/graph/paths/names';
import type { Session } from '../../core/ports/session';
import { shortHash } from '../../core/short-hash';
import type { ParsedFact } from '../../core/document/corpus';
import { locate } from '../../core/document/locate';
import { oneLine } from './markup';

interface Entry {
  qualifier: string;
  entity: Entity;
}

const QUALIFIERS = /\s*\([^()]*\)/g;

/** Unites the names that a model gives, across samples and parts, into entities. */
export class EntityTable {
  private readonly byKey = new Map<string, Entry[]>();
  /** Entities that the tagger had not found, each with the parts in which it was looked for. */
  private readonly searched = new Map<Entity, Set<readonly ParsedFact[]>>();

  constructor(
    private readonly session: Session,
    known: readonly Entity[],
  ) {
    for (const { id, name, mentions } of known) this.file(name, { id, name, mentions });
  }

  /** Starts from the tagger's entities, so that the model's share their ids with the chains. */
  static over(facts: readonly ParsedFact[], session: Session): EntityTable {
    const ids = new Set(facts.flatMap(({ mentions }) => mentions.map(({ entity }) => entity)));
    const known = [...ids].flatMap((id) => session.corpus.entityById.get(id) ?? []);
    const table = new EntityTable(session, known);
    const byId = new Map([...table.byKey.values()].flat().map(({ entity }) => [entity.id, entity]));
    for (const { mentions, tokens } of facts) {
      for (const { from, to, entity: id } of mentions) {
        const words = tokens.slice(from, to).filter(({ pos }) => pos !== 'PRON');
        const alias = words.map(({ text }) => text).join(' ');
        const entity = byId.get(id);
        if (entity && !table.byKey.has(parseName(alias).key)) table.file(alias, entity);
      }
    }
    return table;
  }

  find(name: string): Entity | undefined {
    return this.entryFor(name)?.entity;
  }

  /** The entity of this name, made if it is new. Undefined for a name with no word in it. */
  add(name: string, part: readonly ParsedFact[]): Entity | undefined {
    const { key, qualifier } = parseName(name);
    if (key === '') return undefined;
    const entry = this.entryFor(name) ?? this.create(name);
    const { entity } = entry;
    if (this.session.settings.keepQualifiers && qualifier && !entry.qualifier) {
      // The first qualifier claims the bare name, so that a second makes another entity.
      entry.qualifier = qualifier;
      entity.name += qualifiersOf(name);
    }
    this.search(entity, part);
    return entity;
  }

  private entryFor(name: string): Entry | undefined {
    const { key, qualifier } = parseName(name);
    const entries = this.byKey.get(key) ?? [];
    if (!this.session.settings.keepQualifiers) return entries[0];
    return (
      entries.find((entry) => entry.qualifier === qualifier) ??
      entries.find((entry) => !entry.qualifier || !qualifier)
    );
  }

  private file(name: string, entity: Entity): Entry {
    const { key, qualifier } = parseName(name);
    const entry = { qualifier, entity };
    if (key !== '') this.byKey.set(key, [...(this.byKey.get(key) ?? []), entry]);
    return entry;
  }

  private create(given: string): Entry {
    const name = this.session.settings.keepQualifiers ? oneLine(given) : withoutQualifiers(given);
    const id = `m${shortHash(JSON.stringify(parseName(name)))}`;
    const entry = this.file(name, { id, name, mentions: [] });
    this.searched.set(entry.entity, new Set());
    return entry;
  }

  private search(entity: Entity, part: readonly ParsedFact[]): void {
    const parts = this.searched.get(entity);
    if (!parts || parts.has(part)) return;
    parts.add(part);
    const { corpus } = this.session;
    const bare = withoutQualifiers(entity.name);
    const spans = locate(bare.replace(/^the /i, ''), part, corpus).map(({ span }) => span);
    const [first] = spans;
    if (first && entity.mentions.length === 0) {
      const spelling = corpus.sources[first.source]?.text.slice(first.start, first.end) ?? '';
      if (parseName(spelling).key === parseName(bare).key) {
        entity.name = oneLine(spelling) + (bare === entity.name ? '' : qualifiersOf(entity.name));
      }
    }
    const place = ({ source, start }: Span) => `${source}:${start}`;
    const all = new Map([...entity.mentions, ...spans].map((span) => [place(span), span]));
    entity.mentions = [...all.values()];
  }
}

const qualifiersOf = (name: string) => (name.match(QUALIFIERS) ?? []).join('');
const withoutQualifiers = (name: string) => oneLine(name.replace(QUALIFIERS, '')) || oneLine(name);

/** Whether the text or the question names the entity. `asked` is from `questionWords`. */
export const isLocated = ({ name, mentions }: Entity, asked: string): boolean =>
  mentions.length > 0 || holdsPhrase(asked, parseName(name).key);
