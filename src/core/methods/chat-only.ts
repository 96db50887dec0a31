import { InputError } from '../errors';
import type { ChatTasks } from '../reasoner';
import type { Run } from '../run';

/** `what` is refused on the built-in reasoner: "The method cot". */
export function chatTasks(run: Run, what: string): ChatTasks {
  if (run.reasoner.chat) return run.reasoner.chat;
  throw new InputError(
    `${what} needs a chat model: choose one with --provider openai or --provider ollama, or with Hoplight: Choose Model.`,
  );
}
