import type { ModelInfo } from '../../core/record/details';
import type { ChatRequest } from '../../core/ports/models';

/** What came back from one attempt, not yet trusted. */
export interface RawReply {
  content: string;
  reasoning: string;
  /** Some servers count reasoning that they do not show. */
  reasoningTokens?: number;
  /** Absent when the stream ended without saying why. */
  finish?: 'stop' | 'length' | 'refused';
  promptTokens?: number;
  replyTokens?: number;
  /** The temperature that was sent, if any. */
  temperature?: number;
}

export interface Attempt {
  signal: AbortSignal;
  /** Call at each piece of the reply, to put off the idle deadline. */
  onToken: () => void;
}

/** One provider's wire format. `chatModelOver` adds all that providers have in common. */
export interface Transport {
  readonly info: ModelInfo;
  /** Names the server in messages, as the subject of a sentence. */
  readonly where: string;
  window(signal?: AbortSignal): Promise<number>;
  /** Rejects with a `ServerError`, or with a `ModelError` that is final. */
  send(request: ChatRequest, attempt: Attempt): Promise<RawReply>;
}
