// Causes that span two facts: a why-question and its answer, "This led to", "That was because".
import type { Corpus, ParsedFact } from '../../document/corpus';
import { contentWords } from '../../language/words';

export interface CauseLink {
  cause: ParsedFact;
  /** Absent where only a question names it. */
  effect?: ParsedFact;
  /** The why-question or heading that the cause answers. */
  question?: string;
  /** The words that open the later fact and point at the earlier one. */
  pointer?: string;
}

const WHY = /^(?:[^:?]{0,12}[:.)] ?)?(?:(?:and|but|so) )?why\b/i;
const THIS = String.raw`(?:this|that|which)(?: in turn| then| ultimately| eventually)?`;
const POINTS_TO_CAUSE = new RegExp(
  String.raw`^(?:${THIS} (?:led to|leads to|caused|causes|resulted in|results in|triggered|meant that|contributed to|is why|was why)|as a (?:result|consequence)(?! of)|consequently|therefore|because of (?:this|that)(?=,)|for (?:this|that) reason)\b,?`,
  'i',
);
const POINTS_TO_EFFECT =
  /^(?:(?:this|that|it) (?:was|is|happened|happens|occurred) (?:because(?: of)?|due to|caused by|a symptom of|(?:a|the) result of)|the (?:reason|cause) (?:was|is)(?: that)?)\b/i;
const NO_ANSWER =
  /\b(?:(?:we|i) (?:do not|don't|still don't|still do not) know|(?:is|remains|still) (?:unknown|unclear)|not yet known)\b|^(?:unknown|unclear|tbd)\b/i;
const ANNOUNCES_CAUSES = /\b(?:because|due to|caused by|reasons?|causes)\b[^.:]{0,20}:$/i;

export const isStatement = ({ kind, mood }: ParsedFact) => kind !== 'other' && mood !== 'question';

export function causeLinks({ facts, factById }: Corpus): CauseLink[] {
  const links: CauseLink[] = [];
  const blocks = new Map<number, ParsedFact[]>();
  /** The latest statement that hangs from each parent, within the section. */
  const siblings = new Map<string | undefined, ParsedFact>();
  const asked = new Map<string, Omit<CauseLink, 'cause'>>();
  let lastStatement: ParsedFact | undefined;

  const ask = (question: string, parent?: string) => {
    const near = [siblings.get(parent), factById.get(parent ?? ''), lastStatement];
    const candidates = near.flatMap((fact) => (fact && blocks.get(fact.block)) ?? []);
    return { question, effect: askedAbout(question, candidates) };
  };

  facts.forEach((fact, position) => {
    const before = facts[position - 1];
    const opensSection = before?.section !== fact.section;
    if (opensSection) siblings.clear();
    if (fact.mood === 'question' && WHY.test(fact.text)) {
      const question = ask(fact.text, fact.parent);
      asked.set(fact.id, question);
      // The items under a statement answer the latest question that was put to it.
      if (fact.parent !== undefined && fact.form !== 'item') asked.set(fact.parent, question);
    }
    if (!isStatement(fact)) return;

    // A sentence that was left out must not pass its role to its neighbour.
    const previous = !opensSection && before.index === fact.index - 1 ? before : undefined;
    const opensBlock = !blocks.has(fact.block);
    const parent = opensBlock ? factById.get(fact.parent ?? '') : undefined;
    const heading = fact.headings.at(-1) ?? '';
    // In running prose, what follows "Why?" is as often a retort as a reason.
    const answers = fact.form === 'item' || /^because\b/i.test(fact.text);
    const question =
      (answers ? asked.get(previous?.id ?? '') : undefined) ??
      asked.get(parent?.id ?? '') ??
      (opensSection && WHY.test(heading) ? ask(heading) : undefined);
    const toCause = POINTS_TO_CAUSE.exec(fact.text)?.[0];
    const toEffect = POINTS_TO_EFFECT.exec(fact.text)?.[0];

    if (question) {
      if (!NO_ANSWER.test(fact.text)) links.push({ ...question, cause: fact });
    } else if (parent && ANNOUNCES_CAUSES.test(parent.text))
      links.push({ cause: fact, effect: parent });
    else if (previous && isStatement(previous)) {
      if (toCause) links.push({ cause: previous, effect: fact, pointer: toCause });
      else if (toEffect) links.push({ cause: fact, effect: previous, pointer: toEffect });
    }

    // A question asks about the end of a long paragraph, so its last few sentences are enough.
    blocks.set(fact.block, [...(blocks.get(fact.block) ?? []).slice(-5), fact]);
    siblings.set(fact.parent, fact);
    lastStatement = fact;
  });
  return links;
}

/** The statement that shares most words with the question. A bare "Why?" means the nearest. */
function askedAbout(question: string, candidates: readonly ParsedFact[]): ParsedFact | undefined {
  const words = new Set(contentWords(question.replace(WHY, '')));
  if (words.size === 0) return candidates.at(-1);
  let best: { fact?: ParsedFact; shared: number } = { shared: 0 };
  for (const fact of candidates) {
    const shared = new Set(contentWords(fact.resolvedText).filter((word) => words.has(word))).size;
    if (shared > best.shared) best = { fact, shared };
  }
  return best.fact;
}
