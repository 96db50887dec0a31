import type { PathTask } from '../../../core/ports/extractor';
import type { Scope } from '../../../core/ports/scope';
import { questionBlock, textBlock } from '../blocks';
import { block, numbered, paragraphs } from '../markup';
import type { Runner } from '../runner';
import { scoreLines, type Scores, SCORES_SHAPE, scoresReply } from '../scoring';
import type { Task } from '../task';

const task: Task<Scope & { lines: string[] }, Scores> = {
  name: 'rate-paths',
  version: 2,
  word: ({ facts, question, lines }) => ({
    instructions: paragraphs(
      'Each numbered path is a series of relations drawn from the text. Score how much it helps to ' +
        'answer the question: 100 if it leads to the answer, 50 if it gives part of what is needed, ' +
        'and 0 if it is beside the point.',
      SCORES_SHAPE,
    ),
    data: paragraphs(textBlock(facts), block('paths', numbered(lines)), questionBlock(question)),
    reply: scoresReply(lines),
  }),
};

export async function ratePaths(
  runner: Runner,
  paths: readonly string[],
  { facts, question }: PathTask,
): Promise<number[]> {
  const items = paths.map((line) => ({ line }));
  const scores = await scoreLines(runner, task, items, () => ({ facts, question }));
  return scores.map((score) => score ?? 0);
}
