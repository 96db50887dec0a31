// Selection and inference without a chat model: the ranker says which of the rules' consequences
// the question needs, and code applies one rule a round.
import { ancestry } from '../../core/logic/rules/decide';
import type { Known } from '../../core/logic/rules/knowledge';
import { rulebookFor } from '../../core/logic/rules/rulebook';
import { sentenceOf } from '../../core/logic/rules/sentences';
import type { Step } from '../../core/record/record';
import type { Conclusion, Evidence, SelectionTask } from '../../core/ports/answerer';
import type { Session } from '../../core/ports/session';
import type { Corpus } from '../../core/document/corpus';
import { mostRelevant, selectChains } from './select-chains';

const textOf = ({ statement }: Known): string => sentenceOf(statement);

/** The next step towards the consequence that bears most on the question, until that is drawn. */
export async function select(task: SelectionTask, session: Session): Promise<Evidence | undefined> {
  const { chains = [], conclusions = [], question } = task;
  const inView = new Set(task.facts.map(({ id }) => id));
  const reachable = consequences(session.corpus, question.text).filter(({ facts }) =>
    facts.every(({ id }) => inView.has(id)),
  );
  const [goal] = await mostRelevant(reachable, textOf, question.text, session);
  if (!goal) {
    if (task.tried.length > 0) return undefined;
    const needed = await selectChains(chains, question, session);
    return { chains: needed.flatMap((index) => chains[index] ?? []), facts: [] };
  }

  const next = ancestry([goal]).find((known) => known.rule && !stepFor(known, conclusions));
  if (!next) return undefined;
  const { facts, steps } = groundsOf(next, conclusions);
  // A rule may have several conclusions, and those already drawn must not be drawn again.
  const byRule = (step: Step) => next.facts.some(({ id }) => step.facts.includes(id));
  return {
    chains: chains.filter(
      (chain) =>
        chain.facts.some((id) => facts.includes(id)) ||
        chain.steps.some((id) => steps.includes(id)),
    ),
    facts: task.facts.filter(({ id }) => facts.includes(id)),
    conclusions: conclusions.filter((step) => steps.includes(step.id) || byRule(step)),
  };
}

/** What a rule in the evidence gives, where the evidence meets every one of its conditions. */
export function infer(evidence: Evidence, { corpus }: Session): Conclusion | undefined {
  const { facts, conclusions = [] } = evidence;
  const isShown = (known: Known) =>
    known.facts.every(({ id }) => facts.some((fact) => fact.id === id));
  const isMet = (premise: Known) =>
    premise.rule ? stepFor(premise, conclusions) : isShown(premise);
  const drawn = facts
    .flatMap(({ text }) => consequences(corpus, text))
    .find((known) => isShown(known) && known.from.every(isMet) && !stepFor(known, conclusions));
  return drawn && { text: textOf(drawn), ...groundsOf(drawn, conclusions) };
}

/** All that the text's rules give about the things that it names, if they bear on `sentence`. */
function consequences(corpus: Corpus, sentence: string): Known[] {
  const rulebook = rulebookFor(corpus, sentence);
  if (!rulebook) return [];
  const { knowledge, ofRules } = rulebook;
  const all = new Set(knowledge.names.all().flatMap(({ key }) => knowledge.about(key)));
  return [...all].filter(({ rule }) => rule && (ofRules || rule.explicit));
}

function stepFor(known: Known, conclusions: readonly Step[]): Step | undefined {
  const text = textOf(known);
  return conclusions.find((step) => step.text === text);
}

function groundsOf(known: Known, conclusions: readonly Step[]): Omit<Conclusion, 'text'> {
  const stated = known.from.filter(({ rule }) => !rule);
  const drawn = known.from.filter(({ rule }) => rule);
  return {
    facts: [...new Set([...stated, known].flatMap(({ facts }) => facts.map(({ id }) => id)))],
    steps: [...new Set(drawn.flatMap((premise) => stepFor(premise, conclusions)?.id ?? []))],
  };
}
