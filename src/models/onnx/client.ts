import { ModelError } from '../../core/errors';
import type { Embedder, Entailer, Ranker, Reader } from '../../core/ports/models';
import { WorkerProcess } from '../../rpc/worker-process';
import { CATALOGUE, type ModelId, needsPreparing } from './catalogue';
import { EntailmentCache } from './entailment-cache';
import { explainCrash } from './explain-crash';
import { currentPlatform, threadCount, whyModelsCannotRun, WORKER_PATH } from './platform';
import type { Item, ModelApi, Operation, Result } from './protocol';
import type { ModelStore } from './store';

export interface BuiltInModels {
  embedder: Embedder;
  ranker: Ranker;
  judge: Entailer;
  reader: Reader;
  /** Quantises those of `ids` that need it. Otherwise their first call does, and takes longer. */
  prepare(ids: readonly ModelId[], signal?: AbortSignal): Promise<void>;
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
  /** False neither reads nor writes the judge's results on disk, as a timing needs. */
  diskCache?: boolean;
}

/** Long lists go in short jobs, so that one caller does not hold up the others. */
const ITEMS_PER_JOB: Record<Operation, number> = {
  embed: 64,
  rank: 32,
  entail: 1,
  generate: 8,
  score: 8,
  prepare: 1,
};

/** The models as ports. The first call forks the worker, as does the first after a crash. */
export function openBuiltInModels(store: ModelStore, options: WorkerOptions = {}): BuiltInModels {
  const { workerPath = WORKER_PATH, execArgv = [], threads = threadCount() } = options;
  const kept = options.diskCache === false ? undefined : new EntailmentCache(store.resultsFolder);
  let worker: WorkerProcess<object, ModelApi> | undefined;

  function start(): WorkerProcess<object, ModelApi> {
    const obstacle = whyModelsCannotRun(currentPlatform(workerPath));
    if (obstacle) throw new ModelError('missing', obstacle);
    return new WorkerProcess(
      workerPath,
      {},
      { execArgv, env: { ORT_DISABLE_TELEMETRY: '1' }, onCrash: explainCrash },
    );
  }

  async function call<O extends Operation>(
    model: ModelId,
    operation: O,
    items: readonly Item<O>[],
    signal?: AbortSignal,
  ): Promise<Result<O>[]> {
    const results: Result<O>[] = [];
    signal?.throwIfAborted();
    while (results.length < items.length) {
      const location = store.locate(model);
      if (!worker || worker.ended) worker = start();
      const part = items.slice(results.length, results.length + ITEMS_PER_JOB[operation]);
      const job = { operation, location, threads, items: part };
      results.push(...(await worker.call('run', job, { signal, impatient: true })));
    }
    return results;
  }

  return {
    embedder: {
      name: CATALOGUE.embedder.name,
      embed: (texts, signal) => call('embedder', 'embed', texts, signal),
    },
    ranker: {
      name: CATALOGUE.ranker.name,
      rank: (query, passages, signal) =>
        call(
          'ranker',
          'rank',
          passages.map((passage) => ({ query, passage })),
          signal,
        ),
    },
    judge: {
      name: CATALOGUE.judge.name,
      async entail(pairs, signal) {
        const results = [];
        // One by one, so that a run that is cancelled keeps what it has paid for.
        for (const { premise, hypothesis } of pairs) {
          signal?.throwIfAborted();
          const pair = { premise, hypothesis };
          const known = await kept?.get(pair);
          const [result] = known ? [known] : await call('judge', 'entail', [pair], signal);
          if (!result) throw new ModelError('failed', 'The judge gave no result; run it again.');
          if (!known) await kept?.set(pair, result);
          results.push(result);
        }
        return results;
      },
    },
    reader: {
      name: CATALOGUE.reader.name,
      generate: (prompts, maxTokens, signal) =>
        call(
          'reader',
          'generate',
          prompts.map((prompt) => ({ prompt, maxTokens })),
          signal,
        ),
      score: (tasks, signal) =>
        call(
          'reader',
          'score',
          tasks.map(({ prompt, continuations }) => ({ prompt, continuations })),
          signal,
        ),
    },
    async prepare(ids, signal) {
      for (const id of ids.filter(needsPreparing)) await call(id, 'prepare', [id], signal);
    },
    // The worker may be deep in native code, where it would not notice a gentler signal.
    close: async () =>
      worker?.stop(
        new ModelError('failed', 'The built-in models were closed while in use; run it again.'),
        'SIGKILL',
      ),
  };
}
