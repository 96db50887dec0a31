import { gather } from '../../core/methods/gather';
import { batches, fit, type Material, tokensOf } from './fit';
import type { Runner } from './runner';
import { readScores, type Scores, type Task } from './task';

const TOKENS_PER_SCORE = 16;

/** Scores items in one call where they fit, and in several side by side where they do not. */
export async function scoreLines<Item extends { line: string }, Input extends Material>(
  runner: Runner,
  task: Task<Input & { lines: string[] }, Scores>,
  all: readonly Item[],
  inputFor: (batch: readonly Item[]) => Input,
): Promise<(number | undefined)[]> {
  const { session, room } = runner;
  const cost = ({ line }: Item) =>
    Math.max(tokensOf(line) / (room.prompt / 2), TOKENS_PER_SCORE / room.reply);
  const inputs = await Promise.all(
    batches(all, cost, 1).map((batch) => {
      const lines = batch.map(({ line }) => line);
      return fit(runner, task, { ...inputFor(batch), lines }, lines.join(' '));
    }),
  );
  const calls = inputs.map((batch) => runner.call(task, batch));
  const replies = await gather(session, `calls for "${task.name}"`, calls);
  const scores = inputs.flatMap(({ lines }, at) => readScores(replies[at], lines.length));
  const missing = scores.filter((score) => score === undefined).length;
  if (missing > 0) {
    session.problem(`In "${task.name}" the model gave no score for ${missing} of ${all.length}.`);
  }
  return scores;
}
