// What rules, facts and questions are read into.
import type { ParsedFact } from '../../document/corpus';
import type { Token } from '../../language/token';

/** A token, or a stand-in for whatever a rule is about. */
export interface Word extends Pick<Token, 'text' | 'lemma' | 'pos'> {
  variable?: string;
}

/** A noun phrase. Two with the same `key` are the same thing. */
export interface Thing {
  key: string;
  text: string;
  /** Stems, in order. */
  words: string[];
  /** Those that describe it, and not its owner. */
  own?: string[];
  /** The stem of the noun that says what it is. A bare name has none. */
  noun?: string;
  /** The stems that are a proper name. */
  name: string[];
  /** One certain thing, as opposed to "a review" or "payments". */
  particular: boolean;
  /** Ada in "Ada's badge" and "the badge for Ada". */
  owner?: Thing;
  /** No longer phrase stands for it. */
  exact?: boolean;
  variable?: string;
}

export interface Slot {
  /** `doer`, `theme`, `sole` (the subject of a verb with no object), `how`, `any` or a preposition. */
  role: string;
  thing: Thing;
}

/** The values that an amount may have, in its unit as written. */
export interface Interval {
  low: number;
  high: number;
  /** The finite end is left out: "over 5", as opposed to "at least 5". */
  strict: boolean;
  /** The family of its unit, if it has one, and the unit's size in that family. */
  family?: string;
  size: number;
}

export type Mode = 'is' | 'may' | 'must';

/** One clause. Active and passive wordings give the same slots. */
export interface Statement {
  /** The stems of its verb, or of what follows "is". */
  head: string[];
  /** The noun in "is a contractor". */
  kind?: string;
  slots: Slot[];
  amounts: Interval[];
  mode: Mode;
  negated: boolean;
  /** "Is a signed build" as "is signed" and "is a build". */
  parts?: Statement[];
  /** Its wording. With `flipped`, it says the opposite of these words. */
  said: { subject: Word[]; predicate: Word[]; flipped: boolean };
  bound?: Bindings;
}

export type Bindings = Readonly<Record<string, Thing>>;

/** Every inner list must have one statement that holds. */
export type Formula = Statement[][];

export interface Condition {
  anyOf: Statement[];
  /** The noun in "a service that …", which a text seldom repeats for each name. */
  presumable?: boolean;
}

export interface Implication {
  conditions: Condition[];
  conclusions: Statement[];
  /** It was worded with "only": its conclusions are what its conditions require. */
  necessary: boolean;
  /** It has a word such as "if", "every" or "must", and is more than a remark on a plural. */
  explicit: boolean;
  /** What each variable stands for, in the rule's words. */
  variables: Record<string, string>;
}

export interface Rule extends Implication {
  /** The sentence that states it, then any that make exceptions to it. */
  facts: [ParsedFact, ...ParsedFact[]];
}

export const negate = (statement: Statement): Statement => ({
  ...statement,
  negated: !statement.negated,
  parts: undefined,
  said: { ...statement.said, flipped: !statement.said.flipped },
});

/** Undefined where the opposite has no such form. */
export function negateAll(formula: Formula): Formula | undefined {
  if (formula.length === 1) return formula.flat().map((statement) => [negate(statement)]);
  return formula.every((anyOf) => anyOf.length === 1) ? [formula.flat().map(negate)] : undefined;
}

/** The statements that hold for certain: "A or B" gives none. */
export const certain = (formula: Formula): Statement[] =>
  formula.filter((anyOf) => anyOf.length === 1).flat();

export function mapThings(statement: Statement, change: (thing: Thing) => Thing): Statement {
  return {
    ...statement,
    slots: statement.slots.map(({ role, thing }) => ({ role, thing: change(thing) })),
    parts: statement.parts?.map((part) => mapThings(part, change)),
  };
}

export const bind = (statement: Statement, bound: Bindings): Statement => ({
  ...mapThings(statement, (thing) => bound[thing.variable ?? ''] ?? thing),
  bound,
});

export const statementsOf = ({ conditions, conclusions }: Implication): Statement[] => [
  ...conditions.flatMap(({ anyOf }) => anyOf),
  ...conclusions,
];

export const wordsOf = ({ head, slots }: Statement): string[] => [
  ...head,
  ...slots.flatMap(({ thing }) => thing.words),
];

/** Equal for two statements that say the same. */
export function signature({ head, kind, slots, amounts, mode, negated }: Statement): string {
  const filled = slots.map(({ role, thing }) => `${role}:${thing.key}`);
  const sizes = amounts.map((amount) => Object.values(amount).join());
  return [negated, mode, kind, head.join(' '), ...filled, ...sizes].join('|');
}

/** One word said of named things, which leaves nothing for a reader to find. */
export const isBare = ({ head, kind, amounts, slots }: Statement): boolean =>
  head.length === 1 && !kind && !amounts[0] && slots.every(({ thing }) => thing.particular);
