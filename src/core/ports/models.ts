// The models, as the core sees them. Each rejects with a `ModelError`, or with the signal's reason.
import type { ModelInfo } from '../record/details';

export interface Embedder {
  readonly name: string;
  /** Unit vectors, so that a dot product is a cosine. */
  embed(texts: readonly string[], signal?: AbortSignal): Promise<Float32Array[]>;
}

export interface Ranker {
  readonly name: string;
  /** How well each passage answers the query, from 0 to 1. */
  rank(query: string, passages: readonly string[], signal?: AbortSignal): Promise<number[]>;
}

export interface Entailment {
  entailment: number;
  neutral: number;
  contradiction: number;
  /** The pair was longer than the model takes, so the premise's end went unread. */
  truncated: boolean;
}

export interface Entailer {
  readonly name: string;
  entail(
    pairs: readonly { premise: string; hypothesis: string }[],
    signal?: AbortSignal,
  ): Promise<Entailment[]>;
}

interface ReaderResult {
  promptTokens: number;
  /** The prompt was longer than the reader takes, so its end went unread. */
  truncated: boolean;
}

export interface Generation extends ReaderResult {
  text: string;
  /** The product of its tokens' probabilities. */
  probability: number;
  /** False when it ran into `maxTokens`. */
  finished: boolean;
}

export interface Scoring extends ReaderResult {
  /** One for each continuation: the sum over its tokens, the end mark included. */
  logProbabilities: number[];
  tokenCounts: number[];
}

/** The small text-to-text model behind the built-in reasoner. */
export interface Reader {
  readonly name: string;
  generate(
    prompts: readonly string[],
    maxTokens: number,
    signal?: AbortSignal,
  ): Promise<Generation[]>;
  score(
    tasks: readonly { prompt: string; continuations: readonly string[] }[],
    signal?: AbortSignal,
  ): Promise<Scoring[]>;
}

export interface ChatMessage {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

/** Plain data, so that it can cross a process boundary. */
export interface ChatRequest {
  task: string;
  messages: ChatMessage[];
  /** The JSON Schema that the reply must meet. Absent for free text. */
  schema?: Record<string, unknown>;
  temperature: number;
  maxTokens: number;
  /** Keeps repeated draws of one prompt apart, in the seed and in the cache. */
  sample: number;
}

export interface ChatReply {
  /** Complete and not empty, without reasoning. Under a schema, JSON that meets it. */
  text: string;
  promptTokens: number;
  replyTokens: number;
  /** The token counts are estimates. */
  estimated: boolean;
  /** The temperature that was really sent, if any. */
  temperature?: number;
  cached: boolean;
}

export interface ChatModel {
  readonly info: ModelInfo;
  /** The loaded window in tokens, prompt and reply together. */
  window(signal?: AbortSignal): Promise<number>;
  complete(request: ChatRequest, signal?: AbortSignal): Promise<ChatReply>;
}
