import type { Relation } from '../../core/record/record';
import { entityNames } from '../../core/graph/paths/describe';
import type { Reader } from '../../core/ports/models';
import type { Subgraph } from '../../core/ports/scope';
import type { Session } from '../../core/ports/session';
import { relationSentence } from '../../core/graph/relations/sentence';
import { askEntailment, chanceOfYes, entailmentPrompt } from './entailment';

const TASK = 'score-relation';
const VERSION = 1;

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
    return entailmentPrompt(premise, relationSentence(relation, nameOf));
  });
  const results = await askEntailment(reader, prompts, session.signal);

  return prompts.map((prompt, index) => {
    const result = results[index];
    const score = chanceOfYes(result);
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
