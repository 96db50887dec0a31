import { z } from 'zod';
import { gather } from '../../core/setbacks';
import { batches, fit, type Material, tokensOf } from './fit';
import type { Runner } from './runner';
import { percent, type Task } from './task';

const TOKENS_PER_SCORE = 16;
/** Azure takes a schema of at most 100 properties. */
const MOST_SCORES = 99;

export interface Scores {
  scores: Record<string, number>;
}

/** Each number is a required field, so a server that enforces the schema cannot skip or repeat one. */
export const scoresReply = (lines: readonly string[]): z.ZodType<Scores> =>
  z.object({ scores: z.object(Object.fromEntries(lines.map((_, at) => [at + 1, percent]))) });

export const SCORES_SHAPE =
  'Reply in JSON, with a score under each number, in steps of 5: {"scores": {"1": 85, "2": 30}}';

/**
 * Scores items from 0 to 1: in one call where they fit, and in several side by side where they do
 * not. Those of a call that failed have none.
 */
export async function scoreLines<Item extends { line: string }, Input extends Material>(
  runner: Runner,
  task: Task<Input & { lines: string[] }, Scores>,
  all: readonly Item[],
  inputFor: (batch: readonly Item[]) => Input,
): Promise<(number | undefined)[]> {
  const { session, room } = runner;
  const cost = ({ line }: Item) =>
    Math.max(tokensOf(line) / (room.prompt / 2), TOKENS_PER_SCORE / room.reply, 1 / MOST_SCORES);
  const inputs = await Promise.all(
    batches(all, cost, 1).map((batch) => {
      const lines = batch.map(({ line }) => line);
      return fit(runner, task, { ...inputFor(batch), lines }, lines.join(' '));
    }),
  );
  const calls = inputs.map((batch) => runner.call(task, batch));
  const replies = await gather(session, `calls for "${task.name}"`, calls);
  return inputs.flatMap(({ lines }, call) =>
    lines.map((_, at) => {
      const score = replies[call]?.scores[at + 1];
      return score === undefined ? undefined : score / 100;
    }),
  );
}
