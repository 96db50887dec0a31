import type OpenAI from 'openai';
import { APIError } from 'openai';
import { Stream } from 'openai/streaming';
import { z } from 'zod';
import { errorIn, parseJson, ServerError, serverError } from './server-error';
import type { RawReply } from './transport';

const text = z.string().nullish().catch(undefined);
const count = z.int().nonnegative().optional().catch(undefined);

/** Mistral, for one, may send content as a list of parts. */
const parts = z
  .array(z.object({ text }))
  .transform((list) => list.map((part) => part.text ?? '').join(''));

const message = z
  .object({ content: parts.or(text), refusal: text, reasoning: text, reasoning_content: text })
  .nullish();

/** A chunk of a stream, or a whole completion. Any part may be missing. */
const piece = z.object({
  choices: z
    .array(
      z.object({ delta: message, message, finish_reason: text, error: z.unknown().optional() }),
    )
    .nullish(),
  usage: z
    .object({
      prompt_tokens: count,
      completion_tokens: count,
      total_tokens: count,
      completion_tokens_details: z.object({ reasoning_tokens: count }).nullish(),
    })
    .nullish(),
});

const FINISHES = new Map<string, RawReply['finish']>([
  ['stop', 'stop'],
  ['eos', 'stop'],
  ['end_turn', 'stop'],
  ['length', 'length'],
  ['max_tokens', 'length'],
  ['model_length', 'length'],
  ['content_filter', 'refused'],
  ['refusal', 'refused'],
]);

export async function readCompletion(
  response: Response,
  client: OpenAI,
  onToken: () => void,
): Promise<RawReply> {
  const reply: RawReply = { content: '', reasoning: '' };
  if (!response.headers.get('content-type')?.includes('text/event-stream')) {
    const body = await response.text();
    if (!add(reply, parseJson(body))) throw notACompletion(body);
    return reply;
  }
  try {
    for await (const chunk of Stream.fromSSEResponse(response, new AbortController(), client)) {
      const before = reply.content.length + reply.reasoning.length;
      add(reply, chunk);
      if (reply.content.length + reply.reasoning.length > before) onToken();
    }
  } catch (error) {
    if (error instanceof APIError) throw serverError(error.error, 200);
    throw error instanceof SyntaxError ? serverError('its stream is not JSON', 200) : error;
  }
  return reply;
}

/** False when the chunk has no choices to add. */
function add(reply: RawReply, chunk: unknown): boolean {
  const { choices, usage } = piece.safeParse(chunk).data ?? {};
  const choice = choices?.[0];
  const error = errorIn(chunk) ?? choice?.error;
  if (error) throw serverError(error, 200);
  if (choice?.finish_reason === 'error') throw serverError('the model failed mid-reply', 200);

  const said = choice?.delta ?? choice?.message;
  reply.content += (said?.content ?? '') + (said?.refusal ?? '');
  reply.reasoning += said?.reasoning_content ?? said?.reasoning ?? '';
  if (said?.refusal) reply.finish = 'refused';
  if (choice?.finish_reason && reply.finish !== 'refused') {
    // Gemini adds the cause, as in "content_filter: RECITATION".
    reply.finish = FINISHES.get(choice.finish_reason.toLowerCase().replace(/:.*/s, ''));
  }
  if (usage) {
    const { prompt_tokens: prompt, completion_tokens: shown = 0, total_tokens: total = 0 } = usage;
    // Gemini counts its thinking only in the total.
    const unseen = prompt ? Math.max(0, total - prompt - shown) : 0;
    reply.promptTokens = prompt;
    reply.replyTokens = shown + unseen;
    reply.reasoningTokens = usage.completion_tokens_details?.reasoning_tokens || unseen;
  }
  return Array.isArray(choices);
}

function notACompletion(body: string): ServerError {
  return new ServerError('what answered is not a chat API', { status: 404, body });
}
