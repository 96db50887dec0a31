// What the explicit and the implicit relation tasks share.
import { z } from 'zod';
import type { Relation } from '../../core/record/record';
import { gather } from '../../core/setbacks';
import { relationId } from '../../core/graph/relations/relation-id';
import { oneLine } from './markup';
import type { Room, Runner } from './runner';
import type { Task } from './task';

const triple = z.object({ from: z.string(), label: z.string(), to: z.string(), quote: z.string() });

/** A model may overshoot a little. One that repeats itself must reach the end of the list in time. */
export const triplesReply = (most: number) =>
  z.object({ relations: z.array(triple).max(Math.ceil(1.25 * most)) });
export type Triples = z.infer<ReturnType<typeof triplesReply>>;

export const TRIPLES_SHAPE =
  'Reply in JSON: {"relations": [{"from": "...", "label": "...", "to": "...", "quote": "..."}]}';

/** How many triples, with their quotes, one reply can hold without being cut off. */
export const mostTriples = ({ reply }: Room): number => Math.max(2, Math.floor(reply / 60));

export function toRelation(
  kind: Relation['kind'],
  from: string,
  words: string,
  to: string,
): Relation | undefined {
  const label = oneLine(words.replaceAll('_', ' '));
  if (label === '' || from === to) return undefined;
  const negated = /\b(?:not|never|no|cannot)\b|n['’]t\b/i.test(label);
  return {
    id: relationId(from, label, to),
    from,
    label,
    to,
    kind,
    kept: false,
    facts: [],
    verdict: 'unverified',
    ...(negated && { details: { negated } }),
  };
}

/** `samples` replies for each input, all drawn side by side. Failed ones are left out. */
export async function sampleEach<Input, Reply>(
  runner: Runner,
  task: Task<Input, Reply>,
  inputs: readonly Input[],
): Promise<Reply[][]> {
  const { samples } = runner.session.settings;
  const calls = inputs.flatMap((input) =>
    Array.from({ length: samples }, (_, sample) => runner.call(task, input, sample)),
  );
  const replies = await gather(runner.session, `samples of "${task.name}"`, calls);
  return inputs.map((_, at) =>
    replies.slice(at * samples, (at + 1) * samples).flatMap((reply) => reply ?? []),
  );
}
