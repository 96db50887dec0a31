import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Item, Job, Operation, Result } from '../protocol';
import { SentenceEmbedder } from './embedder';
import { DebertaJudge } from './judge';
import { PassageRanker } from './ranker';
import { T5Reader } from './reader';

type Handlers = {
  [O in Operation]: (item: Item<O>, job: Job, signal: AbortSignal) => Promise<Result<O>>;
};

/** About 60 MB if all are embeddings, which is every sentence of two long novels. */
const CACHED_RESULTS = 30_000;

/**
 * Loads each model when it is first needed, and remembers results. Items go through a model one by
 * one, since padding and scales shared across a batch would let each change the others' results.
 */
export class Engine {
  private embedder?: SentenceEmbedder;
  private ranker?: PassageRanker;
  private judge?: DebertaJudge;
  private reader?: T5Reader;
  private readonly cache = new LRUCache<string, NonNullable<Result<Operation>>>({
    max: CACHED_RESULTS,
  });

  private readonly handlers: Handlers = {
    embed: async (text, { location, threads }, signal) => {
      this.embedder ??= await SentenceEmbedder.load(location.folder, threads);
      return this.embedder.embed(text, signal);
    },
    rank: async ({ query, passage }, { location, threads }, signal) => {
      this.ranker ??= await PassageRanker.load(location.folder, threads);
      return this.ranker.rank(query, passage, signal);
    },
    generate: async ({ prompt, maxTokens }, job, signal) =>
      (await this.loadReader(job, signal)).generate(prompt, maxTokens, signal),
    score: async ({ prompt, continuations }, job, signal) =>
      (await this.loadReader(job, signal)).score(prompt, continuations, signal),
    entail: async ({ premise, hypothesis }, { location, threads }, signal) => {
      this.judge ??= await DebertaJudge.load(location, threads, signal);
      return this.judge.entail(premise, hypothesis);
    },
    prepare: async (model, { location }, signal) => {
      await (model === 'judge' ? DebertaJudge : T5Reader).prepare(location, signal);
      return null;
    },
  };

  async run<O extends Operation>(job: Job<O>, signal: AbortSignal): Promise<Result<Operation>[]> {
    const results: Result<Operation>[] = [];
    for (const item of job.items) {
      signal.throwIfAborted();
      const key = createHash('sha256')
        .update(JSON.stringify([job.operation, item]))
        .digest('base64');
      const result = this.cache.get(key) ?? (await this.handlers[job.operation](item, job, signal));
      if (result !== null) this.cache.set(key, result);
      results.push(result);
    }
    return results;
  }

  private async loadReader({ location, threads }: Job, signal: AbortSignal): Promise<T5Reader> {
    return (this.reader ??= await T5Reader.load(location, threads, signal));
  }
}
