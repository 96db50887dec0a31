import { InputError } from '../errors';
import type { FreeText } from '../ports/answerer';
import type { Run } from '../run';

/** A task that only a chat model offers. Without it, `what` is refused: "The method cot". */
export function required<Task>(task: Task | undefined, what: string): Task {
  if (task) return task;
  throw new InputError(
    `${what} needs a chat model: choose one with --provider openai or --provider ollama, or with Hoplight: Choose Model.`,
  );
}

export const freeText = (run: Run, what: string): FreeText => required(run.answerer.freeText, what);
