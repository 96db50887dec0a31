// Which phrases name the same thing, and what the text says that each thing is.
import { IS, made } from './reading/words';
import { mapThings, statementsOf, type Implication, type Statement, type Thing } from './statement';

const LONGEST_NAME = 4;

export class Names {
  private readonly things = new Map<string, Thing>();
  /** Null where a short form fits several things. */
  private readonly shortForms = new Map<string, Thing | null>();
  private readonly kinds = new Map<string, string[][]>();
  private readonly inRules = new Set<string>();
  private readonly verbs = new Set<string>();

  constructor(statements: readonly Statement[], rules: readonly Implication[]) {
    for (const { slots } of rules.flatMap(statementsOf)) {
      for (const { thing } of slots) if (thing.particular) this.inRules.add(thing.key);
    }
    for (const { slots } of statements) {
      for (const [at, { thing }] of slots.entries())
        if (thing.particular || at === 0) this.add(thing);
    }
    for (const statement of statements) {
      const { head, kind, negated, slots } = this.resolveIn(statement);
      const key = slots[0]?.thing.key ?? '';
      if (negated) continue;
      if (kind) this.kinds.set(key, [...(this.kinds.get(key) ?? []).slice(-LONGEST_NAME), head]);
      else for (const stem of head) this.verbs.add(`${key}|${stem}`);
    }
  }

  private add(thing: Thing): void {
    if (this.things.has(thing.key)) return;
    if (thing.owner?.particular) this.add(thing.owner);
    this.things.set(thing.key, thing);
    if (thing.words.length > LONGEST_NAME || !thing.particular) return;
    for (const short of new Set([thing.name.join(' '), thing.noun])) {
      if (short && short !== thing.key)
        this.shortForms.set(short, this.shortForms.has(short) ? null : thing);
    }
  }

  /** "Kestrel" and "the build" as "the Kestrel build", where there is only one. */
  readonly resolve = (thing: Thing): Thing =>
    (thing.particular && !thing.exact && !thing.owner?.variable
      ? (this.shortForms.get(thing.key) ?? this.things.get(thing.key))
      : undefined) ?? thing;

  resolveIn(statement: Statement): Statement {
    return mapThings(statement, (thing) => {
      const resolved = this.resolve(thing);
      return resolved.owner ? { ...resolved, owner: this.resolve(resolved.owner) } : resolved;
    });
  }

  resolveInRule<T extends Implication>(rule: T): T {
    const resolve = (statement: Statement) => this.resolveIn(statement);
    return {
      ...rule,
      conditions: rule.conditions.map((each) => ({ ...each, anyOf: each.anyOf.map(resolve) })),
      conclusions: rule.conclusions.map(resolve),
    };
  }

  knows({ key }: Thing): boolean {
    return this.things.has(key) || this.inRules.has(key) || Boolean(this.shortForms.get(key));
  }

  all(): Thing[] {
    return [...this.things.values()].filter((thing) => this.resolve(thing) === thing);
  }

  readonly kindsOf = (thing: Thing): string[][] => this.kinds.get(thing.key) ?? [];

  /** A bare name that the text never classes is taken to be what a rule that fits it is about. */
  mayBe(thing: Thing, kind: string): boolean {
    const unclassed = thing.name.length > 0 && !thing.noun && !this.kinds.has(thing.key);
    return unclassed || this.verbs.has(`${thing.key}|${kind}`);
  }
}

/** What a thing's own name says of it: the night build is a build. */
export function saidByName(thing: Thing): Statement {
  return {
    head: thing.own ?? [],
    kind: thing.noun ?? thing.words.at(-1),
    slots: [{ role: 'theme', thing }],
    amounts: [],
    mode: 'is',
    negated: false,
    said: { subject: [made(thing.text)], predicate: [IS, made(thing.text)], flipped: false },
  };
}
