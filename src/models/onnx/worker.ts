// The forked process that holds the models, so that native code can crash without its host.
import { messageOf, ModelError } from '../../core/errors';
import { serveHost } from '../../rpc/serve-host';
import { Engine } from './inference/engine';
import type { ModelApi } from './protocol';

const engine = new Engine();
let queue: Promise<unknown> = Promise.resolve();

function explain(error: unknown): never {
  if (error instanceof ModelError) throw error;
  const cause = messageOf(error).replace(/\s+/g, ' ').trim();
  throw new ModelError(
    'failed',
    `A built-in model failed (${cause}); if it happens again, run "hoplight models remove" and download them again.`,
  );
}

serveHost<ModelApi, object>({
  run(job, { signal }) {
    // One job at a time: each already uses every thread.
    const results = queue.then(() => engine.run(job, signal)).catch(explain);
    queue = results.catch(() => undefined);
    return results;
  },
});
// Ctrl+C reaches the whole process group. The host decides what it means.
process.on('SIGINT', () => undefined);
