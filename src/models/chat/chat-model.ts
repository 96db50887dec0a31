import { ModelError } from '../../core/errors';
import type { ChatModel, ChatReply, ChatRequest } from '../../core/ports/models';
import { estimateTokens, transcript } from '../../core/ports/transcript';
import { abortable, DEFAULT_TIMING, sendWithRetries } from './attempts';
import type { CappedRequest } from './budget';
import type { ChatConfig } from './config';
import { explained, redact } from './diagnose';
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
    return (knownWindow ??= await explained(transport.window(signal), speaker, signal));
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

  async function complete(request: CappedRequest, signal?: AbortSignal): Promise<ChatReply> {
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
    const { reserve = (tokens) => tokens } = request;
    const usual = Math.min(request.maxTokens, left);
    const firstLimit = usual + reserve(limit() - usual);
    let raw = await send({ ...request, maxTokens: firstLimit }, signal);
    const billed = [raw];
    // Only a reply shows that a model reasons. From then on it gets room to.
    if (reasons(raw)) reasoningRoom = REASONING_TOKENS;
    if (raw.finish === 'length' && limit() > firstLimit) {
      const maxTokens = reserve(promptTokens + limit()) - promptTokens;
      if (maxTokens > firstLimit)
        billed.push((raw = await send({ ...request, maxTokens }, signal)));
      if (raw.finish === 'length' && maxTokens < limit()) {
        const message = `The run's cap on tokens left ${info.name} too little room to reason; raise it, or use less text.`;
        throw new ModelError('budget', message);
      }
    }
    // Ollama's /v1 cuts a longer prompt to the window, and says nothing.
    if (raw.promptTokens === size || raw.promptTokens === size - 1) {
      const message = `The prompt was cut to the ${size}-token window of ${info.name}; use less text, or load a larger window.`;
      throw new ModelError('overflow', message);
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
