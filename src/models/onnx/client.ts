import { ModelError } from '../../core/errors';
import type { Embedder, Ranker, Reader } from '../../core/ports';
import { CATALOGUE, type ModelId } from './catalogue';
import { currentPlatform, threadCount, whyModelsCannotRun, WORKER_PATH } from './platform';
import type { Item, Operation, Result } from './protocol';
import type { ModelStore } from './store';
import { WorkerProcess } from './worker-process';

export interface BuiltInModels {
  embedder: Embedder;
  ranker: Ranker;
  reader: Reader;
  /** Quantises the reader, unless that is done. Otherwise its first call does, and takes longer. */
  prepare(signal?: AbortSignal): Promise<void>;
  /** Ends the worker and frees its memory. A later call starts another. */
  close(): Promise<void>;
}

export interface WorkerOptions {
  /** Default: `model-worker.js` beside this bundle. */
  workerPath?: string;
  /** Node's own arguments for the worker. */
  execArgv?: string[];
  /** Default: `HOPLIGHT_THREADS`, else what suits the machine. */
  threads?: number;
}

/** Long lists go in short jobs, so that one caller does not hold up the others. */
const OPERATIONS: Record<Operation, { model: ModelId; perJob: number }> = {
  embed: { model: 'embedder', perJob: 64 },
  rank: { model: 'ranker', perJob: 32 },
  generate: { model: 'reader', perJob: 8 },
  score: { model: 'reader', perJob: 8 },
  prepare: { model: 'reader', perJob: 1 },
};

/** The three models as ports. The first call forks the worker, as does the first after a crash. */
export function openBuiltInModels(store: ModelStore, options: WorkerOptions = {}): BuiltInModels {
  const { workerPath = WORKER_PATH, execArgv = [], threads = threadCount() } = options;
  let worker: WorkerProcess | undefined;

  function start(): WorkerProcess {
    const obstacle = whyModelsCannotRun(currentPlatform(workerPath));
    if (obstacle) throw new ModelError('missing', obstacle);
    return new WorkerProcess(workerPath, execArgv);
  }

  async function call<O extends Operation>(
    operation: O,
    items: readonly Item<O>[],
    signal?: AbortSignal,
  ): Promise<Result<O>[]> {
    const { model, perJob } = OPERATIONS[operation];
    const results: Result<O>[] = [];
    signal?.throwIfAborted();
    while (results.length < items.length) {
      const location = store.locate(model);
      if (!worker || worker.ended) worker = start();
      const part = items.slice(results.length, results.length + perJob);
      results.push(...(await worker.run({ operation, location, threads, items: part }, signal)));
    }
    return results;
  }

  return {
    embedder: {
      name: CATALOGUE.embedder.name,
      embed: (texts, signal) => call('embed', texts, signal),
    },
    ranker: {
      name: CATALOGUE.ranker.name,
      rank: (query, passages, signal) =>
        call(
          'rank',
          passages.map((passage) => ({ query, passage })),
          signal,
        ),
    },
    reader: {
      name: CATALOGUE.reader.name,
      generate: (prompts, maxTokens, signal) =>
        call(
          'generate',
          prompts.map((prompt) => ({ prompt, maxTokens })),
          signal,
        ),
      score: (tasks, signal) =>
        call(
          'score',
          tasks.map(({ prompt, continuations }) => ({ prompt, continuations })),
          signal,
        ),
    },
    prepare: async (signal) => void (await call('prepare', [null], signal)),
    close: async () => worker?.stop(),
  };
}
