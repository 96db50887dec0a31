import { z } from 'zod';
import { entityNames } from '../../../core/graph/paths/describe';
import type { PathTask } from '../../../core/ports/extractor';
import { entitiesBlock, questionBlock, relationsBlock, textBlock } from '../blocks';
import { EntityTable } from '../entity-table';
import { fit } from '../fit';
import { block, oneLine, paragraphs } from '../markup';
import type { Runner } from '../runner';
import type { Task } from '../task';

const path = z.object({ entities: z.array(z.string()).max(24) });

const task: Task<PathTask & { anchors: string[] }, { paths: z.infer<typeof path>[] }> = {
  name: 'propose-paths',
  version: 1,
  word: ({ facts, subgraph, question, anchors }, { settings }) => ({
    instructions: paragraphs(
      `Propose up to ${settings.proposedPaths} paths through the relations that would help to answer the question. ` +
        `A path is a list of 2 to ${settings.maxHops + 1} different entities, each joined to the next by a listed ` +
        `relation${settings.reverseHops ? ', in either direction' : ', from its left end to its right'}. ` +
        'Prefer to begin at a starting point. Name entities as they are listed.',
      'Reply in JSON: {"paths": [{"entities": ["...", "..."]}]}',
    ),
    data: paragraphs(
      textBlock(facts),
      entitiesBlock(subgraph),
      relationsBlock(subgraph),
      block('starting-points', anchors),
      questionBlock(question),
    ),
    reply: z.object({ paths: z.array(path).max(3 * settings.proposedPaths) }),
  }),
};

export async function proposePaths(
  runner: Runner,
  anchors: readonly string[],
  input: PathTask,
): Promise<string[][]> {
  const names = anchors.map(entityNames(input.subgraph));
  const query = [input.question.text, ...names].join(' ');
  const { paths } = await runner.call(
    task,
    await fit(runner, task, { ...input, anchors: names }, query),
  );
  const table = new EntityTable(runner.session, input.subgraph.entities);
  // An unknown name is passed on in quotes, which no id has, so that the pruned path can show it.
  return paths.map(({ entities }) =>
    entities.map((name) => table.find(name)?.id ?? `"${oneLine(name)}"`),
  );
}
