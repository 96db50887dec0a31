import { ModelError } from '../../core/errors';
import type { ChatModel, ChatRequest } from '../../core/ports/models';
import { estimateTokens, transcript } from '../../core/ports/transcript';
import { abortable } from './attempts';

export interface Budget {
  calls?: number;
  tokens?: number;
}

export interface CappedRequest extends ChatRequest {
  /** Asks for tokens beyond the request's own, as reasoning needs. Gives as many as the cap allows. */
  reserve?: (tokens: number) => number;
}

/**
 * Refuses a call that could pass a cap. Each call holds its prompt and its longest reply until it
 * ends, so calls side by side cannot pass one together. Cached replies cost nothing.
 */
export function withBudget(model: ChatModel, budget: Budget): ChatModel {
  const { calls: callCap = Infinity, tokens: tokenCap = Infinity } = budget;
  const spent = { calls: 0, tokens: 0 };
  const running = new Set<Promise<unknown>>();
  let held = 0;

  function refuseIfSpent(tokens: number): void {
    const stop = (cap: string) =>
      new ModelError('budget', `The run reached its cap of ${cap}; raise it, or use less text.`);
    if (spent.calls + 1 > callCap) throw stop(`${callCap} model call${callCap === 1 ? '' : 's'}`);
    if (spent.tokens + tokens > tokenCap) throw stop(`${tokenCap} tokens`);
  }

  function charge(tokens: number): void {
    spent.calls += 1;
    spent.tokens += tokens;
  }

  return {
    info: model.info,
    window: (signal) => model.window(signal),
    async complete(request, signal) {
      const prompt = estimateTokens(transcript(request.messages));
      const most = prompt + request.maxTokens;
      refuseIfSpent(most);
      // Running calls mostly use less than they hold, which may leave room for this one.
      while (spent.calls + running.size + 1 > callCap || spent.tokens + held + most > tokenCap) {
        await abortable(Promise.race(running), signal && AbortSignal.any([signal]));
        refuseIfSpent(most);
      }

      held += most;
      let more = 0;
      const reserve = (tokens: number) => {
        const granted = Math.max(0, Math.min(tokens, tokenCap - spent.tokens - held));
        more += granted;
        held += granted;
        return granted;
      };
      const capped: CappedRequest = { ...request, reserve };
      const call = model.complete(capped, signal);
      const settled: Promise<unknown> = call
        .then(
          (reply) => reply.cached || charge(reply.promptTokens + reply.replyTokens),
          (error: unknown) => {
            const reply = error instanceof ModelError ? error.reply : undefined;
            // A reply that was cut off used all its room, though reasoning may not show.
            const isFull =
              error instanceof ModelError && ['cut-off', 'budget'].includes(error.failure);
            charge(isFull ? most + more : prompt + estimateTokens(reply ?? ''));
          },
        )
        .then(() => {
          held -= most + more;
          running.delete(settled);
        });
      running.add(settled);
      await settled;
      return call;
    },
  };
}
