import PQueue from 'p-queue';
import type { ChatModel } from '../../core/ports/models';
import { CrowdedError } from './diagnose';

/** Runs at most `limit` calls at once, in the order asked. */
export function withConcurrency(model: ChatModel, limit: number): ChatModel {
  const queue = new PQueue({ concurrency: limit });
  return {
    info: model.info,
    window: (signal) => model.window(signal),
    async complete(request, signal) {
      // A signal of its own, as Node warns of a leak at eleven listeners on one.
      const call = () => {
        const own = signal && AbortSignal.any([signal]);
        return queue.add(() => model.complete(request, own), { signal: own });
      };
      try {
        return await call();
      } catch (error) {
        if (!(error instanceof CrowdedError) || limit === 1) throw error;
        queue.concurrency = 1;
        return call();
      }
    },
  };
}
