import { ModelError, type ModelFailure } from '../../core/errors';
import { transcript } from '../../core/ports/transcript';
import type { ChatRequest } from '../../core/ports/models';
import { extractJson } from './extract-json';
import { parseJson } from './server-error';
import type { RawReply } from './transport';

const OPENS = /^\s*<(think|thinking|reasoning)>/;
/** Some chat templates write the opening tag themselves, so only its end is in the reply. */
const ENDS_UNOPENED = /^\s*<\/think>|<\/think>(?=[ \t]*(\r?\n|\{\s*"\w|$))/;

/** Moves reasoning that came inline out of the content. */
export function separateReasoning(raw: RawReply): RawReply {
  const { content } = raw;
  const splitAt = (end: number) => ({
    ...raw,
    content: content.slice(end),
    reasoning: raw.reasoning + content.slice(0, end),
  });

  const tag = OPENS.exec(content)?.[1];
  if (tag) {
    const close = content.indexOf(`</${tag}>`);
    return splitAt(close < 0 ? content.length : close + `</${tag}>`.length);
  }
  // A reply may quote the tags, since the text being checked can be a model's reasoning.
  if (content.includes('<think>') || parseJson(content) !== undefined) return raw;
  const end = ENDS_UNOPENED.exec(content);
  return end ? splitAt(end.index + end[0].length) : raw;
}

/** The reply's text if it is whole, answers the whole prompt and has the shape asked for. */
export function readReply(received: RawReply, request: ChatRequest, model: string): string {
  const fail = (failure: ModelFailure, rest: string) =>
    new ModelError(failure, `The model ${model} ${rest}.`, received.content || received.reasoning);
  const { content, reasoning, finish, promptTokens } = separateReasoning(received);
  const text = content.trim();

  if (promptTokens && promptTokens < fewestTokens(transcript(request.messages))) {
    const remedy = 'set the window to what the server has loaded, or load a larger one';
    throw fail('overflow', `was given only ${promptTokens} tokens of a longer prompt; ${remedy}`);
  }
  if (finish === 'refused') throw fail('refused', 'declined to answer; choose another model');
  if (finish === undefined) {
    throw fail('cut-off', "stopped in the middle of its reply; see the server's log and try again");
  }
  if (finish === 'length') {
    throw text || !reasoning
      ? fail('cut-off', 'ran out of room for its reply; use less text or a stronger model')
      : fail('cut-off', 'spent all its room on reasoning; choose a model that reasons less');
  }
  if (!text) {
    // Some servers hold the reasoning to the schema, which leaves the answer there and nothing else.
    const whole = parseJson(received.reasoning) !== undefined;
    const stray = request.schema && whole && extractJson(received.reasoning, request.schema);
    if (stray && 'json' in stray) return stray.json;
    throw fail('empty', 'sent an empty reply; try again, or choose another model');
  }
  if (!request.schema) return text;

  const found = extractJson(text, request.schema);
  if ('json' in found) return found.json;
  throw fail(found.failure, `did not reply in the form asked (${found.why}); try a stronger model`);
}

/** Well under what any tokenizer gives, so that a count below it means that text was dropped. */
function fewestTokens(prompt: string): number {
  const words = prompt.match(/\p{Script=Han}{1,3}|[^\s\p{Script=Han}]+/gu)?.length ?? 0;
  return words < 500 ? 0 : words * 0.8;
}
