import type { Relation } from '../../../core/inspection/record';
import type { Scope, Subgraph } from '../../../core/reasoner';
import { textBlock, tripleLines } from '../blocks';
import { block, numbered, paragraphs } from '../markup';
import type { Runner } from '../runner';
import { scoreLines } from '../scoring';
import { type Scores, SCORES_SHAPE, scoresReply, type Task } from '../task';

const task: Task<Scope & { lines: string[] }, Scores> = {
  name: 'score-relations',
  version: 1,
  word: ({ facts, lines }) => ({
    instructions: paragraphs(
      'Each numbered relation was inferred from the text. Score how surely it follows: 100 if it ' +
        'must hold, 50 if the text leaves it open, and 0 if the text rules it out.',
      SCORES_SHAPE,
    ),
    data: paragraphs(textBlock(facts), block('inferred-relations', numbered(lines))),
    reply: scoresReply(lines.length),
  }),
};

export function scoreRelations(
  runner: Runner,
  relations: readonly Relation[],
  subgraph: Subgraph,
  { facts }: Scope,
): Promise<(number | undefined)[]> {
  return scoreLines(runner, task, { facts }, tripleLines(relations, subgraph));
}
