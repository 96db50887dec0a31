import type { Step } from '../../core/record/record';
import { factsById } from '../../core/graph/paths/describe';
import type { Evidence } from '../../core/ports/answerer';
import type { Session } from '../../core/ports/session';
import { oneLine } from './markup';
import { echoedFacts, findQuote, holdsQuote, idsOf, isSubstantial } from './quotes';

/** A summary rewords its facts, so half their words are enough to tell which are meant. */
const SHARE_IN_A_SUMMARY = 0.5;

/** The facts and conclusions that a model's quotes come from. One found nowhere cites nothing. */
export function cite(
  quotes: readonly string[],
  { facts, chains = [], conclusions = [] }: Evidence,
  session: Session,
): { facts: string[]; steps: Step[] } {
  const cited: string[] = [];
  const steps = new Set<Step>();
  for (const quote of quotes.filter((text) => text.trim() !== '')) {
    const isIn = (text = '') => isSubstantial(quote) && holdsQuote(text, quote);
    const drawn = conclusions.filter(({ text }) => isIn(text));
    const summarised = chains.filter(({ summary }) => isIn(summary)).flatMap(({ facts }) => facts);
    let found = findQuote(quote, facts, session.corpus);
    if (found.length === 0) {
      const behind = factsById(summarised, session.corpus);
      const marked = behind.filter(({ index }) => quote.includes(`(t=${index + 1})`));
      found = marked.length > 0 ? marked : echoedFacts(quote, behind, SHARE_IN_A_SUMMARY);
    }
    if (found.length + drawn.length === 0) {
      session.note(`The model quoted "${oneLine(quote)}", which was not found in the text.`);
    }
    cited.push(...idsOf(found));
    for (const step of drawn) steps.add(step);
  }
  return { facts: idsOf(factsById(cited, session.corpus)), steps: [...steps] };
}

/** The facts under some conclusions, through the conclusions that those rest on. */
export function factsUnder(steps: readonly Step[], all: readonly Step[]): string[] {
  const reached = new Set(steps);
  for (const step of reached) {
    for (const premise of all) if (step.steps.includes(premise.id)) reached.add(premise);
  }
  return [...reached].flatMap(({ facts }) => facts);
}
