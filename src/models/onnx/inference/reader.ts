import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { Tensor, type InferenceSession } from 'onnxruntime-node';
import type { Generation, Scoring } from '../../../core/ports/models';
import { CATALOGUE } from '../catalogue';
import { prepareGraphs } from '../graph/prepare';
import type { ModelLocation } from '../protocol';
import type { T5Config } from '../t5/config';
import { buildGraphs, cacheNames, GRAPH_VERSION } from '../t5/graphs';
import { encoderBuckets, stepBuckets, treeBuckets } from '../t5/positions';
import { plantTrees } from '../t5/token-tree';
import { floatsOf, openSession, verified } from './session';
import { Vocabulary } from './vocabulary';

const { files } = CATALOGUE.reader;
/** The model was trained on 512 tokens, the end mark included. */
const WINDOW = 511;
/** Bounds the memory and the time of one decoder pass. */
const TREE_SIZE = 128;
const CACHED_STATE_BYTES = 32_000_000;

const readConfig = async (folder: string) =>
  JSON.parse(await readFile(await verified(folder, files.config), 'utf8')) as T5Config;

export class T5Reader {
  /** An answer is often generated and then scored against the same prompt. */
  private readonly states = new LRUCache<string, Tensor>({
    maxSize: CACHED_STATE_BYTES,
    sizeCalculation: (state) => state.size * Float32Array.BYTES_PER_ELEMENT,
  });

  /** Returns the folder of the prepared graphs. */
  static async prepare({ folder, derived }: ModelLocation, signal: AbortSignal): Promise<string> {
    const config = await readConfig(folder);
    return prepareGraphs({
      graphs: ['encoder', 'decoder'],
      version: GRAPH_VERSION,
      build: (materials) => buildGraphs(materials, config),
      checksum: files.weights.sha256,
      weights: () => verified(folder, files.weights, signal),
      derived,
      signal,
    });
  }

  static async load(location: ModelLocation, threads: number, signal: AbortSignal) {
    const prepared = await T5Reader.prepare(location, signal);
    return new T5Reader(
      await readConfig(location.folder),
      await Vocabulary.load(await verified(location.folder, files.tokenizer)),
      await openSession(join(prepared, 'encoder.onnx'), threads),
      await openSession(join(prepared, 'decoder.onnx'), threads),
    );
  }

  private constructor(
    private readonly config: T5Config,
    private readonly vocabulary: Vocabulary,
    private readonly encoder: InferenceSession,
    private readonly decoder: InferenceSession,
  ) {}

  /** Greedy decoding. Each step reads one new token and the cached keys and values of the rest. */
  async generate(prompt: string, maxTokens: number, signal: AbortSignal): Promise<Generation> {
    const { state, ...reading } = await this.read(prompt);
    const ids: number[] = [];
    let cache = this.emptyCache();
    let logProbability = 0;
    let finished = false;
    while (!finished && ids.length < maxTokens) {
      signal.throwIfAborted();
      const outputs = await this.decoder.run({
        ...cache,
        state,
        tokens: tokenRow([ids.at(-1) ?? this.config.decoder_start_token_id]),
        buckets: bucketTable(stepBuckets(ids.length, this.config), 1),
      });
      const scores = floatsOf(outputs, 'log_probabilities');
      const best = indexOfMax(scores);
      logProbability += scores[best] ?? -Infinity;
      finished = best === this.config.eos_token_id;
      if (!finished) ids.push(best);
      cache = Object.fromEntries(
        cacheNames(this.config).map(({ past, present }) => [past, outputs[present] as Tensor]),
      );
    }
    const text = this.vocabulary.decode(ids);
    return { ...reading, text, probability: Math.exp(logProbability), finished };
  }

  /** One encoder pass, and usually one decoder pass, for all the continuations. */
  async score(
    prompt: string,
    continuations: readonly string[],
    signal: AbortSignal,
  ): Promise<Scoring> {
    const { decoder_start_token_id: start, eos_token_id: end, vocab_size: size } = this.config;
    const { state, promptTokens, truncated } = await this.read(prompt);
    const encoded = continuations.map((text) => this.vocabulary.encode(text, WINDOW));
    const sequences = encoded.map(({ ids }) => [...ids, end]);
    const logProbabilities: number[] = [];
    for (const { nodes, paths } of plantTrees(sequences, start, TREE_SIZE)) {
      signal.throwIfAborted();
      const feeds = {
        ...this.emptyCache(),
        state,
        tokens: tokenRow(nodes.map(({ token }) => token)),
        buckets: bucketTable(treeBuckets(nodes, this.config), nodes.length),
      };
      const outputs = await this.decoder.run(feeds, ['log_probabilities']);
      const scores = floatsOf(outputs, 'log_probabilities');
      for (const path of paths) {
        logProbabilities.push(
          path.reduce((sum, { node, next }) => sum + (scores[node * size + next] ?? -Infinity), 0),
        );
      }
    }
    return {
      promptTokens,
      truncated: truncated || encoded.some((continuation) => continuation.truncated),
      logProbabilities,
      tokenCounts: sequences.map((sequence) => sequence.length),
    };
  }

  private async read(prompt: string) {
    const { ids, truncated } = this.vocabulary.encode(prompt, WINDOW);
    ids.push(this.config.eos_token_id);
    const key = ids.join();
    const state = this.states.get(key) ?? (await this.encode(ids));
    this.states.set(key, state);
    return { state, promptTokens: ids.length, truncated };
  }

  private async encode(ids: number[]): Promise<Tensor> {
    const outputs = await this.encoder.run({
      tokens: tokenRow(ids),
      buckets: bucketTable(encoderBuckets(ids.length, this.config), ids.length),
    });
    return new Tensor('float32', floatsOf(outputs, 'state'), [ids.length, this.config.d_model]);
  }

  private emptyCache(): Record<string, Tensor> {
    const width = this.config.num_heads * this.config.d_kv;
    const empty = new Tensor('float32', new Float32Array(), [1, 0, width]);
    return Object.fromEntries(cacheNames(this.config).map(({ past }) => [past, empty]));
  }
}

const tokenRow = (ids: number[]) => new Tensor('int32', Int32Array.from(ids), [1, ids.length]);

const bucketTable = (buckets: Int32Array, rows: number) =>
  new Tensor('int32', buckets, [rows, buckets.length / rows]);

function indexOfMax(values: Float32Array): number {
  let best = 0;
  for (let at = 1; at < values.length; at++) {
    if ((values[at] ?? -Infinity) > (values[best] ?? -Infinity)) best = at;
  }
  return best;
}
