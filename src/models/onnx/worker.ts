// The forked process that holds the models, so that native code can crash without its host.
import { messageOf, ModelError } from '../../core/errors';
import { Engine } from './inference/engine';
import type { FromWorker, Job, ToWorker } from './protocol';

const engine = new Engine();
const running = new Map<number, AbortController>();
let queue = Promise.resolve();

async function answer(id: number, job: Job, signal: AbortSignal): Promise<FromWorker> {
  try {
    return { id, results: await engine.run(job, signal) };
  } catch (error) {
    if (error instanceof ModelError) return { id, failure: error.failure, message: error.message };
    const cause = messageOf(error).replace(/\s+/g, ' ').trim();
    const message = `A built-in model failed (${cause}); if it happens again, run "hoplight models remove" and download them again.`;
    return { id, failure: 'failed', message };
  } finally {
    running.delete(id);
  }
}

process.on('message', (message: ToWorker) => {
  if ('cancel' in message) return running.get(message.id)?.abort();
  const controller = new AbortController();
  running.set(message.id, controller);
  // One job at a time: each already uses every thread.
  queue = queue.then(async () => {
    process.send?.(await answer(message.id, message.job, controller.signal));
  });
});
process.on('disconnect', () => process.exit());
// Ctrl+C reaches the whole process group. The host decides what it means.
process.on('SIGINT', () => undefined);
