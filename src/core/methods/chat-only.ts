import { InputError } from '../errors';
import type { ChatTasks } from '../reasoner';
import type { Run } from '../run';

/** The refusal of something that the built-in reasoner cannot do: "The method cot". */
export function needsChatModel(what: string): InputError {
  return new InputError(
    `${what} needs a chat model: choose one (--provider openai or ollama, or Hoplight: Choose Model), or use auto, chains, chains-si, paths or direct as they come.`,
  );
}

export function chatTasks(run: Run, what: string): ChatTasks {
  if (!run.reasoner.chat) throw needsChatModel(what);
  return run.reasoner.chat;
}
