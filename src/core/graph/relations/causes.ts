// Follows what a text gives as the causes of a fact, down to its root causes.
import type { Corpus, ParsedFact } from '../../document/corpus';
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
/** Further from the question a wrong turn is likelier, so more is asked. */
const NEARLY_THE_SAME = 0.5;

const EFFECT_THEN_CAUSE =
  /\b(?:due to|because(?: of)?|owing to|as a result of|(?:caused|triggered) by|(?:resulted|stemmed) from)\b/i;
const CAUSE_THEN_EFFECT = /\b(?:led to|leading to|caused|causing|result(?:ed|ing) in)\b/i;
const CAUSE_HEADING =
  /\b(?:causes?|contributing factors?|faults?|whys|triggers?|what went wrong)\b/i;
const REMEDY =
  /\b(?:fix(?:e[ds]|ing)?|roll(?:ed|ing)? ?back|revert(?:ed|ing)?|restored|mitigat\w+)\b/i;
const REMEDY_HEADING =
  /\b(?:recovery|resolution|response|remediation|mitigation|lessons|actions?|follow-?up)\b/i;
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
    const direct = this.links.filter(({ effect }) => effect === fact);
    const { cause, effect } = sides(fact.text);

    if (cause !== undefined && (isGiven || direct.length === 0)) {
      const others = this.unreached().filter(
        (other) => other.mood === 'assertion' && !isRemedy(other),
      );
      const closestOf = (facts: ParsedFact[]) =>
        this.likeness.closest(cause, facts, ({ text }) => text, SAME_CAUSE);
      this.add(closestOf(others.filter(isUnderCauses)) ?? closestOf(others), fact);
    }
    for (const link of direct) {
      this.add(link.cause, fact);
      // A later sentence of the same answer counts when it is asked about in its turn.
      for (const { effect: later, question } of this.links) {
        if (
          question &&
          later?.block === link.cause.block &&
          later.index > link.cause.index &&
          later.block !== fact.block
        )
          this.add(later, fact);
      }
    }
    if (
      direct.length === 0 &&
      (isGiven || !this.links.some((link) => link.cause === fact && link.question))
    ) {
      this.followRestated(fact, effect, isGiven ? SAME_EFFECT : NEARLY_THE_SAME);
    }
  }

  /** The same effect may be explained where the text words it differently. */
  private followRestated(fact: ParsedFact, effect: string, least: number): void {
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
    this.add(this.likeness.closest(effect, explained, ({ words }) => words, least)?.next, fact);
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
        opensBlock && !answers.has(fact.block) && !fact.text.endsWith(':') && isUnderCauses(fact);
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
          NEARLY_THE_SAME,
        );
        if (repeated) this.add(fact, repeated);
      }
    }
  }

  /** What opens the document, its summary or impact section, or its list of whys. */
  private isMainEvent(fact: ParsedFact): boolean {
    const first = this.facts.find(({ section }) => section === fact.section);
    const opensSource = this.facts.find(
      ({ span, form }) => span.source === fact.span.source && form === 'sentence',
    );
    const topsWhyList =
      isUnderCauses(fact) && this.links.some(({ effect, question }) => question && effect === fact);
    const overview = topsWhyList || OVERVIEW_HEADING.test(fact.headings.at(-1) ?? '');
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

function isUnderCauses({ headings }: ParsedFact): boolean {
  return CAUSE_HEADING.test(headings.at(-1) ?? '');
}

/** A fix names what it mends in much the same words, and is no cause of it. */
function isRemedy({ text, headings }: ParsedFact): boolean {
  return REMEDY.test(text) || REMEDY_HEADING.test(headings.at(-1) ?? '');
}

/** A sentence's effect and, if it names one, its cause. */
function sides(text: string): { effect: string; cause?: string } {
  const reason = EFFECT_THEN_CAUSE.exec(text);
  const match = reason ?? CAUSE_THEN_EFFECT.exec(text);
  if (!match) return { effect: text };
  const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
  return reason ? { effect: before, cause: after } : { effect: after, cause: before };
}
