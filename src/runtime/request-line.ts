import { z } from 'zod';
import { InputError, messageOf } from '../core/errors';
import { fieldFault } from '../core/record/field-fault';
import { type Source, TASKS } from '../core/record/record';
import type { Request } from '../core/record/request';

const texts = z.array(z.string());
const idSchema = z.union([z.string(), z.number()]).transform(String);

// Null is how many tools write "absent".
const lineSchema = z.object({
  id: idSchema.nullish(),
  task: z.enum(TASKS).nullish(),
  sources: z.array(z.object({ name: z.string(), text: z.string() })).nullish(),
  contexts: texts.nullish(),
  question: z.string().nullish(),
  choices: texts.nullish(),
  answer: z.string().nullish(),
  method: z.string().nullish(),
  set: z.record(z.string(), z.unknown()).nullish(),
  without: texts.nullish(),
});

export function parseJsonLine(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    throw new InputError(`The line is not JSON (${messageOf(error)}); write one object a line.`);
  }
}

/** The id of a request, even of one that is otherwise unreadable. */
export const idOf = (value: unknown): string | undefined =>
  z.object({ id: idSchema }).safeParse(value).data?.id;

export const passagesOf = (contexts: readonly string[]): Source[] =>
  contexts.map((text, i) => ({ name: `passage ${i + 1}`, text }));

/** A request as `batch` takes it. With no task, one with an answer is a check, else an ask. */
export function toRequest(
  value: unknown,
  defaults: Pick<Request, 'id' | 'method' | 'set'>,
): Request {
  const parsed = lineSchema.safeParse(value);
  if (!parsed.success)
    throw new InputError(`The request is unreadable: ${fieldFault(parsed.error)}.`);
  const { id, sources, contexts, question, choices, answer, method, set, without } = parsed.data;
  if (sources && contexts) {
    throw new InputError('The request has both sources and contexts; give one of them.');
  }
  const implied =
    typeof answer === 'string' ? 'check' : typeof question === 'string' ? 'ask' : null;
  const task = parsed.data.task ?? implied;
  if (!task) throw new InputError('The request has no task; set it to map, ask or check.');
  return {
    id: id ?? defaults.id,
    task,
    sources: sources ?? passagesOf(contexts ?? []),
    question: question ?? undefined,
    choices: choices ?? undefined,
    answer: answer ?? undefined,
    method: method ?? defaults.method,
    set: { ...defaults.set, ...set },
    without: without ?? undefined,
  };
}
