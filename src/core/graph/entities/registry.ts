import type { ParsedEntity } from '../../document/corpus';
import type { Gender } from './names';

/** An entity, with what the text has shown of it so far. */
export interface Referent {
  entity: ParsedEntity;
  /** Undefined until a pronoun, title or noun settles it. */
  person?: boolean;
  gender?: Gender;
  /** Its name takes "the". */
  definite: boolean;
  /** Its mentions as a name, less those as a common noun. */
  nameUses: number;
}

/** Gives each key one entity, numbered in order of first use. */
export class Registry {
  readonly entities: ParsedEntity[] = [];
  private readonly byKey = new Map<string, Referent>();

  /** Lets a key stand for somebody else, until the function that this returns is called. */
  setAside(key: string): () => void {
    const usual = this.byKey.get(key);
    this.byKey.delete(key);
    return () => void (usual ? this.byKey.set(key, usual) : this.byKey.delete(key));
  }

  get(key: string, name: string, named: boolean): Referent {
    let referent = this.byKey.get(key);
    if (!referent) {
      const entity = { id: `e${this.entities.length + 1}`, name, named, mentions: [], facts: [] };
      referent = { entity, person: undefined, gender: undefined, definite: false, nameUses: 0 };
      this.entities.push(entity);
      this.byKey.set(key, referent);
    }
    // A noun that a title once capitalised is still a common noun, and the reverse.
    referent.nameUses += named ? 1 : -1;
    if (
      named !== referent.entity.named &&
      (named ? referent.nameUses >= 0 : referent.nameUses < 0)
    ) {
      Object.assign(referent.entity, { name, named });
    }
    return referent;
  }
}
