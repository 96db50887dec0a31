import type { Relation } from '../../core/inspection/record';
import { entityNames } from '../../core/paths/wording';
import type { Reader } from '../../core/ports';
import type { Session, Subgraph } from '../../core/reasoner';
import { relationSentence } from '../../core/subgraph/wording';

const TASK = 'score-relation';
const VERSION = 1;
const REPLIES = ['yes', 'no'];

/** The reader's probability that each relation follows from the facts that it was joined from. */
export async function scoreRelations(
  reader: Reader,
  relations: readonly Relation[],
  subgraph: Subgraph,
  session: Session,
): Promise<(number | undefined)[]> {
  if (relations.length === 0) return [];
  const nameOf = entityNames(subgraph);
  const prompts = relations.map((relation) => {
    const facts = relation.facts.flatMap((id) => session.corpus.factById.get(id) ?? []);
    const premise = facts.map(({ resolvedText }) => resolvedText).join(' ');
    const claim = relationSentence(relation, nameOf);
    return `Premise: ${premise}\nHypothesis: ${claim}\nDoes the premise entail the hypothesis?`;
  });
  const results = await reader.score(
    prompts.map((prompt) => ({ prompt, continuations: REPLIES })),
    session.signal,
  );

  return prompts.map((prompt, index) => {
    const result = results[index];
    const [yes, no] = result?.logProbabilities ?? [];
    // The claim comes last, so a prompt that was cut short never asked about it.
    const score =
      yes === undefined || no === undefined || result?.truncated
        ? undefined
        : 1 / (1 + Math.exp(no - yes));
    session.logCall({
      task: TASK,
      cached: false,
      details: {
        model: reader.name,
        version: VERSION,
        prompt,
        promptTokens: result?.promptTokens,
        reply: score === undefined ? 'no score' : `yes: ${score.toFixed(3)}`,
      },
    });
    return score;
  });
}
