import { InputError, ModelError } from '../../core/errors';
import type { Call, Inspection } from '../../core/record/record';
import type { ChatModel, ChatReply, ChatRequest } from '../../core/ports/models';
import { transcript } from '../../core/ports/transcript';

const keyOf = (task: string, sample: number, prompt: string) => `${task}\n${sample}\n${prompt}`;

/** Answers as the model in a record did, failures included, and contacts nothing. */
export function replayModel(record: Pick<Inspection, 'calls' | 'details'>): ChatModel {
  const { model: info, window } = record.details ?? {};
  if (!info || window === undefined) {
    throw new InputError('That record was not made with a chat model; replay one that was.');
  }

  const recorded = new Map<string, Call[]>();
  for (const call of record.calls) {
    const key = keyOf(call.task, call.details?.sample ?? 0, call.details?.prompt ?? '');
    recorded.set(key, [...(recorded.get(key) ?? []), call]);
  }

  function answer({ task, sample, messages }: ChatRequest): ChatReply {
    const calls = recorded.get(keyOf(task, sample, transcript(messages))) ?? [];
    // A call that was made twice may have ended differently each time.
    const call = calls.length > 1 ? calls.shift() : calls[0];
    const { reply, error, failure, temperature, ...usage } = call?.details ?? {};
    if (error !== undefined) throw new ModelError(failure ?? 'failed', error, reply);
    if (!call || !reply) {
      const message = `The record has no reply to this "${task}" call; replay it with the same text, question, settings and version of Hoplight.`;
      throw new ModelError('missing', message);
    }
    return {
      text: reply,
      promptTokens: usage.promptTokens ?? 0,
      replyTokens: usage.replyTokens ?? 0,
      estimated: usage.estimated ?? false,
      ...(temperature !== undefined && { temperature }),
      cached: call.cached,
    };
  }

  return {
    info,
    window: () => Promise.resolve(window),
    complete: (request, signal) =>
      new Promise((resolve) => {
        signal?.throwIfAborted();
        resolve(answer(request));
      }),
  };
}
