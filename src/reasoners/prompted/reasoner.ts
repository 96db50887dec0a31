// The prompted reasoner: each of the papers' tasks is one typed prompt to any chat model.
import type { Reasoner } from '../../core/ports';
import type { ChatModel } from '../../core/ports/models';
import { createPromptedAnswerer } from './answerer';
import { createPromptedExtractor } from './extractor';
import { createPromptedJudge } from './judge';
import { runnersOf } from './runners';

export function createPromptedReasoner(chat: ChatModel): Reasoner {
  const open = runnersOf(chat);
  return {
    model: chat.info,
    replayable: true,
    extractor: createPromptedExtractor(open),
    answerer: createPromptedAnswerer(open),
    judge: createPromptedJudge(open, chat.info.name),
  };
}
