import { ModelError } from '../../core/errors';
import type { ChatModel, ChatReply, ChatRequest } from '../../core/ports/models';
import { estimateTokens, transcript } from '../../core/ports/transcript';
import { abortable, DEFAULT_TIMING, sendWithRetries } from './attempts';
import type { ChatConfig } from './config';
import { diagnose, redact } from './diagnose';
import { asServerError } from './http';
import { readReply, separateReasoning } from './read-reply';
import { messagesWithShape } from './schema';
import type { Attempt, RawReply, Transport } from './transport';

const LEAST_REPLY_TOKENS = 16;
const REASONING_TOKENS = 6000;
/** Hosted services keep a prompt's prefix from this length on. */
const CACHED_PREFIX_TOKENS = 1024;
/** Shorter keys are stand-ins for local servers, and often plain words that a reply may use. */
const SHORTEST_SECRET = 12;

/** Makes a provider's wire format a `ChatModel`, which gives a whole, valid reply or a named failure. */
export function chatModelOver(
  transport: Transport,
  options: Pick<ChatConfig, 'apiKey' | 'window' | 'timing'> = {},
): ChatModel {
  const { info, where } = transport;
  const { apiKey } = options;
  const speaker = { where, model: info.name, apiKey };
  const timing = { ...DEFAULT_TIMING, ...options.timing };
  const warming = new Map<string, Promise<void>>();
  let knownWindow = options.window;
  let reasoningRoom = 0;

  async function window(signal?: AbortSignal): Promise<number> {
    signal?.throwIfAborted();
    try {
      return (knownWindow ??= await transport.window(signal));
    } catch (thrown) {
      signal?.throwIfAborted();
      const refusal = asServerError(thrown);
      throw refusal ? diagnose(refusal, speaker).error : thrown;
    }
  }

  /** Further samples of a long prompt wait for the first to be read, so that they are served from its prefix. */
  async function send(request: ChatRequest, signal?: AbortSignal): Promise<RawReply> {
    const prompt = transcript(request.messages);
    const first = warming.get(prompt);
    let read: (() => void) | undefined;
    if (first) await abortable(first, signal);
    else if (estimateTokens(prompt) >= CACHED_PREFIX_TOKENS) {
      warming.set(prompt, new Promise((resolve) => (read = resolve)));
    }
    const attempt = ({ signal, onToken }: Attempt) =>
      transport.send(request, {
        signal,
        onToken: () => {
          read?.();
          onToken();
        },
      });
    try {
      return await sendWithRetries(attempt, speaker, timing, signal);
    } finally {
      if (read) warming.delete(prompt);
      read?.();
    }
  }

  async function complete(request: ChatRequest, signal?: AbortSignal): Promise<ChatReply> {
    const promptTokens = estimateTokens(transcript(request.messages));
    const size = await window(signal);
    if (size - promptTokens < LEAST_REPLY_TOKENS) {
      const message = `A prompt of about ${promptTokens} tokens does not fit the ${size}-token window of ${info.name}; use less text, or load and set a larger window.`;
      throw new ModelError('overflow', message);
    }

    // Some servers refuse a limit that the window could not hold, and the schema may be spelled out.
    const longest = estimateTokens(transcript(messagesWithShape(request, false)));
    const left = Math.max(size - longest, LEAST_REPLY_TOKENS);
    const limit = () => Math.min(request.maxTokens + reasoningRoom, left);
    const firstLimit = limit();
    let raw = await send({ ...request, maxTokens: firstLimit }, signal);
    const billed = [raw];
    // Only a reply shows that a model reasons. From then on it gets room to.
    if (reasons(raw)) reasoningRoom = REASONING_TOKENS;
    if (raw.finish === 'length' && limit() > firstLimit) {
      raw = await send({ ...request, maxTokens: limit() }, signal);
      billed.push(raw);
    }

    const secret = apiKey && apiKey.length >= SHORTEST_SECRET ? apiKey : undefined;
    const content = redact(raw.content, secret);
    const reasoning = redact(raw.reasoning, secret);
    return {
      text: readReply({ ...raw, content, reasoning }, request, info.name),
      ...usage(billed, promptTokens),
      ...(raw.temperature !== undefined && { temperature: raw.temperature }),
      cached: false,
    };
  }

  return { info, window, complete };
}

function reasons(raw: RawReply): boolean {
  return Boolean(raw.reasoningTokens || separateReasoning(raw).reasoning.trim());
}

function usage(replies: RawReply[], promptEstimate: number) {
  const total = { promptTokens: 0, replyTokens: 0, estimated: false };
  // Some servers report zero for what they did not count.
  for (const { promptTokens, replyTokens, content, reasoning } of replies) {
    total.promptTokens += promptTokens || promptEstimate;
    total.replyTokens += replyTokens || estimateTokens(reasoning + content);
    total.estimated ||= !promptTokens || !replyTokens;
  }
  return total;
}
