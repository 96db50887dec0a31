import type { Entity } from '../../record/record';
import { shortHash } from '../../short-hash';
import type { Corpus } from '../../document/corpus';
import { fold } from '../../language/words';
import type { End } from './patterns/statement';
import { textOf } from './patterns/token-text';

const LONGEST_PHRASE = 16;
const LONGEST_CLAUSE = 40;

/** Gives every end an entity: the corpus's, or a new one for a value, a phrase or an event. */
export class Nodes {
  private readonly made = new Map<string, Entity>();

  constructor(private readonly corpus: Corpus) {}

  /** Nothing where the words are too many to read as a name. */
  idOf(end: End): string | undefined {
    if ('entity' in end) return end.entity;
    const { fact, phrase, clause } = end;
    const [first, last] = [fact.tokens[phrase.from], fact.tokens[phrase.to - 1]];
    if (!first || !last || phrase.to - phrase.from > (clause ? LONGEST_CLAUSE : LONGEST_PHRASE)) {
      return undefined;
    }
    const same = fact.mentions.find(({ from, to }) => from === phrase.from && to === phrase.to);

    const written = end.name ?? textOf(fact.tokens, phrase);
    // A phrase may stop short of its closing quotation mark.
    const name = written.split('"').length === 2 ? written.replace('"', '').trim() : written;
    if (name === '') return undefined;
    // "Most people" may be a mention of "people", and yet is another thing.
    const known = this.corpus.entityById.get(same?.entity ?? '');
    if (known && (known.named || fold(known.name) === fold(name))) return known.id;
    const id = `x${shortHash(fold(name))}`;
    const entity = this.made.get(id) ?? { id, name, mentions: [] };
    this.made.set(id, entity);
    const latest = entity.mentions.at(-1);
    const span = { source: fact.span.source, start: first.start, end: last.end };
    if (latest?.start !== span.start || latest.source !== span.source) entity.mentions.push(span);
    return id;
  }

  entity(id: string): Entity | undefined {
    const found = this.corpus.entityById.get(id) ?? this.made.get(id);
    return found && { id, name: found.name, mentions: found.mentions };
  }
}
