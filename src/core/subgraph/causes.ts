// Follows what a text gives as the causes of a fact, down to its root causes.
import type { Corpus, ParsedFact } from '../text/corpus';
import { causeLinks, isStatement, type CauseLink } from './cause-links';
import { Likeness } from './likeness';

export interface Cause {
  fact: string;
  /** The fact that it is a cause of: one that was given, or an earlier entry. */
  explains: string;
}

const MOST_CAUSES = 40;
/** An event is looked for under other words only this many facts away. */
const REACH = 300;
/** How alike two wordings must be. A cause's few words are sought in a whole sentence. */
const SAME_CAUSE = 0.25;
const SAME_EFFECT = 0.3;

const EFFECT_THEN_CAUSE =
  /\b(?:due to|because(?: of)?|owing to|as a result of|(?:caused|triggered) by|(?:resulted|stemmed) from)\b/i;
const CAUSE_THEN_EFFECT = /\b(?:led to|leading to|caused|causing|result(?:ed|ing) in)\b/i;
const CAUSE_HEADING =
  /\b(?:causes?|contributing factors?|faults?|whys|triggers?|what went wrong)\b/i;
const OVERVIEW_HEADING =
  /\b(?:summary|overview|impact|what happened|abstract|tl;?dr|description)\b/i;
const NAMES_ROOT_CAUSE =
  /\b(?:root|underlying) causes?\b[^.,]{0,40}\b(?:was|is|were|are)\b(?! (?:not|still|un))|^(?:root )?cause:/i;

/** Each cause comes after the fact that it explains, and a cause's own causes follow it at once. */
export function traceCauses(corpus: Corpus, factIds: readonly string[]): Cause[] {
  const given = factIds.flatMap((id) => corpus.factById.get(id) ?? []).filter(isStatement);
  const near = (fact: ParsedFact) =>
    given.some(
      ({ span, index }) =>
        span.source === fact.span.source && Math.abs(index - fact.index) <= REACH,
    );
  const trace = new Trace(
    corpus.facts.filter((fact) => isStatement(fact) && near(fact)),
    causeLinks(corpus).filter(({ cause }) => near(cause)),
    given,
  );
  for (const fact of given) trace.follow(fact, true);
  trace.addListedCauses();
  return trace.causes;
}

class Trace {
  readonly causes: Cause[] = [];
  private readonly reached: Set<ParsedFact>;
  private readonly likeness: Likeness;

  constructor(
    private readonly facts: readonly ParsedFact[],
    private readonly links: readonly CauseLink[],
    private readonly given: readonly ParsedFact[],
  ) {
    this.reached = new Set(given);
    this.likeness = new Likeness(facts);
  }

  follow(fact: ParsedFact, isGiven = false): void {
    // An answer of several sentences is asked about one sentence at a time.
    const direct = this.links.filter(
      ({ effect }) =>
        effect === fact ||
        (!isGiven &&
          effect?.block === fact.block &&
          effect.index > fact.index &&
          effect.form === 'item'),
    );
    const { cause, effect } = sides(fact.text);

    if (cause !== undefined && (isGiven || direct.length === 0)) {
      const others = this.unreached().filter(({ mood }) => mood === 'assertion');
      this.add(
        this.likeness.closest(cause, others, ({ text }) => text, SAME_CAUSE),
        fact,
      );
    }
    for (const link of direct) {
      if (link.effect && link.effect !== fact && link.question) this.add(link.effect, fact);
      else if (link.effect === fact) this.add(link.cause, fact);
    }
    if (
      direct.length === 0 &&
      (isGiven || !this.links.some((link) => link.cause === fact && link.question))
    ) {
      this.followRestated(fact, effect);
    }
  }

  /** The same effect may be explained where the text words it differently. */
  private followRestated(fact: ParsedFact, effect: string): void {
    const explained = [
      ...this.links.flatMap((link) => [
        ...(link.effect ? [{ words: link.effect.text, next: link.effect }] : []),
        ...(link.question ? [{ words: link.question, next: link.effect ?? link.cause }] : []),
      ]),
      ...this.facts.flatMap((other) => {
        const { cause, effect: words } = sides(other.text);
        return cause === undefined ? [] : [{ words, next: other }];
      }),
    ].filter(({ next }) => !this.reached.has(next));
    this.add(
      this.likeness.closest(effect, explained, ({ words }) => words, SAME_EFFECT)?.next,
      fact,
    );
  }

  /**
   * A section of causes explains the event that the document is about. For any other event, only
   * those of its entries count that repeat a cause already found.
   */
  addListedCauses(): void {
    const event = [...this.reached].find((fact) => this.isMainEvent(fact));
    const answers = new Set(
      this.links.filter(({ question }) => question).map(({ cause }) => cause.block),
    );
    for (const [position, fact] of this.facts.entries()) {
      const opensBlock = this.facts[position - 1]?.block !== fact.block;
      const listed =
        opensBlock &&
        !answers.has(fact.block) &&
        !fact.text.endsWith(':') &&
        CAUSE_HEADING.test(fact.headings.at(-1) ?? '');
      const isConsequence = this.links.some(({ effect, pointer }) => effect === fact && pointer);
      if (
        fact.mood !== 'assertion' ||
        !(NAMES_ROOT_CAUSE.test(fact.text) || (listed && !isConsequence))
      )
        continue;
      if (event?.span.source === fact.span.source) this.add(fact, event);
      else {
        const found = [...this.reached].slice(this.given.length);
        const repeated = this.likeness.closest(
          fact.text,
          found,
          ({ text }) => text,
          2 * SAME_EFFECT,
        );
        if (repeated) this.add(fact, repeated);
      }
    }
  }

  /** What opens the document, or its summary or impact section. */
  private isMainEvent(fact: ParsedFact): boolean {
    const first = this.facts.find(({ section }) => section === fact.section);
    const opensSource = this.facts.find(
      ({ span, form }) => span.source === fact.span.source && form === 'sentence',
    );
    const overview = OVERVIEW_HEADING.test(fact.headings.at(-1) ?? '');
    return opensSource?.block === fact.block || (overview && first?.block === fact.block);
  }

  private unreached(): ParsedFact[] {
    return this.facts.filter((fact) => !this.reached.has(fact));
  }

  private add(cause: ParsedFact | undefined, effect: ParsedFact): void {
    if (!cause || this.reached.has(cause) || this.causes.length >= MOST_CAUSES) return;
    this.reached.add(cause);
    this.causes.push({ fact: cause.id, explains: effect.id });
    this.follow(cause);
  }
}

/** A sentence's effect and, if it names one, its cause. */
function sides(text: string): { effect: string; cause?: string } {
  const reason = EFFECT_THEN_CAUSE.exec(text);
  const match = reason ?? CAUSE_THEN_EFFECT.exec(text);
  if (!match) return { effect: text };
  const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
  return reason ? { effect: before, cause: after } : { effect: after, cause: before };
}
