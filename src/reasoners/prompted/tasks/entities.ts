import { z } from 'zod';
import type { Entity } from '../../../core/record/record';
import { isPresent } from '../../../core/lists';
import type { Scope } from '../../../core/ports/scope';
import { questionBlock, textBlock } from '../blocks';
import type { EntityTable } from '../entity-table';
import { paragraphs } from '../markup';
import type { Runner } from '../runner';
import type { Task } from '../task';
import { mostTriples, sampleEach } from '../triples';

const task: Task<Scope & { most: number }, { entities: string[] }> = {
  name: 'entities',
  version: 1,
  word: ({ facts, question, most }) => ({
    instructions: paragraphs(
      `List the entities in the ${question ? 'text and the question' : 'text'}: the people, things, ` +
        'places, events, qualities, dates and amounts that something is said about. Spell each as ' +
        'it is written, without an article, and list it once. List no pronouns. Where two things ' +
        `share a name, tell them apart in parentheses. List at most ${most}, the most important first.`,
      'Reply in JSON: {"entities": ["..."]}',
    ),
    data: paragraphs(textBlock(facts), questionBlock(question)),
    reply: z.object({ entities: z.array(z.string()).max(2 * most) }),
  }),
};

/** The entities of each part, its samples united. */
export async function findEntities(
  runner: Runner,
  parts: readonly Scope[],
  table: EntityTable,
): Promise<Entity[][]> {
  const most = 2 * mostTriples(runner.room);
  const inputs = parts.map((part) => ({ ...part, most }));
  const replies = await sampleEach(runner, task, inputs);
  return parts.map(({ facts }, at) => {
    const names = new Set(replies[at]?.flatMap(({ entities }) => entities));
    return [...new Set([...names].map((name) => table.add(name, facts)).filter(isPresent))];
  });
}
