// The one place where a task is worded, sent, validated and logged.
import { z } from 'zod';
import { messageOf, ModelError } from '../../core/errors';
import type { CallDetails } from '../../core/record/details';
import type { ChatModel } from '../../core/ports/models';
import type { Session } from '../../core/ports/session';
import { estimateTokens, transcript } from '../../core/ports/transcript';
import { restore } from './markup';
import { messagesOf, jsonSchemaOf, type Prompt, type Task } from './task';

/** For the chat template, and for a schema that has to be spelled out in the prompt. */
const MARGIN = 300;

/** Tokens that a prompt and its reply may each take. */
export interface Room {
  prompt: number;
  reply: number;
}

export function roomIn(window: number, replyTokens: number): Room {
  const reply = Math.min(replyTokens, Math.floor(window / 3));
  return { prompt: window - reply - MARGIN, reply };
}

/** A chat model, as one run sees it. */
export class Runner {
  private logged: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly chat: ChatModel,
    readonly session: Session,
    readonly room: Room,
  ) {}

  static async open(chat: ChatModel, session: Session): Promise<Runner> {
    const window = await chat.window(session.signal);
    session.describe({ window });
    return new Runner(chat, session, roomIn(window, session.settings.replyTokens));
  }

  /** The tokens left over once this prompt is in the window. Negative if it does not fit. */
  spare<Input, Reply>(task: Task<Input, Reply>, input: Input): number {
    const messages = messagesOf(task.word(input, this.session));
    return this.room.prompt - estimateTokens(transcript(messages));
  }

  /** Calls are logged in the order they were made, whichever ends first, so that replays match. */
  call<Input, Reply>(task: Task<Input, Reply>, input: Input, sample = 0): Promise<Reply> {
    const details: CallDetails = { model: this.chat.info.name, version: task.version, sample };
    const entry = { task: task.name, cached: false, details };
    const reply = this.send(task.word(input, this.session), entry, sample);
    this.logged = Promise.allSettled([this.logged, reply]).then(() => {
      if (details.prompt !== undefined) this.session.logCall(entry);
    });
    return this.logged.then(() => reply);
  }

  private async send<Reply>(
    prompt: Prompt<Reply>,
    entry: { task: string; cached: boolean; details: CallDetails },
    sample: number,
  ): Promise<Reply> {
    const { signal, settings } = this.session;
    const { task, details } = entry;
    signal.throwIfAborted();
    const messages = messagesOf(prompt);
    const started = performance.now();
    details.prompt = transcript(messages);
    try {
      const { text, cached, ...usage } = await this.chat.complete(
        {
          task,
          messages,
          ...(prompt.reply && { schema: jsonSchemaOf(prompt.reply) }),
          temperature: settings.temperature,
          maxTokens: this.room.reply,
          sample,
        },
        signal,
      );
      entry.cached = cached;
      Object.assign(details, { reply: text, ...usage });
      return readReply(text, prompt.reply, task);
    } catch (error) {
      details.error = signal.aborted ? 'Cancelled.' : messageOf(error);
      if (error instanceof ModelError) {
        details.failure = error.failure;
        if (error.reply !== undefined) details.reply = error.reply;
      }
      throw error;
    } finally {
      details.ms = Math.round(performance.now() - started);
    }
  }
}

function readReply<Reply>(text: string, shape: z.ZodType<Reply> | undefined, task: string): Reply {
  const fail = (failure: 'empty' | 'malformed', fault: string) =>
    new ModelError(
      failure,
      `The model's reply for "${task}" ${fault}: try again, or use a larger model.`,
      text,
    );
  if (text.trim() === '') throw fail('empty', 'was empty');
  if (!shape) return restore(text) as Reply;
  let json: unknown;
  try {
    json = JSON.parse(text, (_, value: unknown) =>
      typeof value === 'string' ? restore(value) : value,
    );
  } catch {
    throw fail('malformed', 'was not JSON');
  }
  const parsed = shape.safeParse(json);
  if (parsed.success) return parsed.data;
  const place = z.core.toDotPath(parsed.error.issues[0]?.path ?? []) || 'its top level';
  throw fail('malformed', `had the wrong shape at ${place}`);
}
