// MindMap's ablation, in which the model takes the tagger's place.
import { z } from 'zod';
import type { Chain, Entity } from '../../../core/record/record';
import type { Example } from '../../../core/record/settings';
import { gather } from '../../../core/setbacks';
import type { ParsedFact } from '../../../core/document/corpus';
import { EntityTable } from '../entity-table';
import { fewShot } from '../examples';
import { fit, split } from '../fit';
import { block, oneLine, paragraphs } from '../markup';
import { idsOf } from '../quotes';
import type { Runner } from '../runner';
import { exampleLines, factLine } from '../sheet';
import type { Task } from '../task';

const reply = z.object({
  chains: z.array(z.object({ subject: z.string(), facts: z.array(z.int()), summary: z.string() })),
});

interface Input {
  facts: readonly ParsedFact[];
  examples: readonly Example[];
}

const task: Task<Input, z.infer<typeof reply>> = {
  name: 'build-chains',
  version: 1,
  word: ({ facts, examples }) => ({
    instructions: paragraphs(
      'Group the facts into chains, one for each grammatical subject. A chain lists, by its t ' +
        'number, every fact that contains its subject, so a fact can be in several. Summarise each ' +
        'chain, keeping the order of events and the marks such as (t=3), and adding nothing.',
      'Reply in JSON: {"chains": [{"subject": "...", "facts": [1], "summary": "..."}]}',
    ),
    demonstrations: examples
      .filter(({ chains }) => chains.length > 0)
      .map((example) => ({
        data: block('text', exampleLines(example)),
        reply: {
          chains: example.chains.map(({ subject, facts, summary }) => ({
            subject,
            facts,
            summary,
          })),
        },
      })),
    data: block('text', facts.map(factLine)),
    reply,
  }),
};

export async function buildChains(
  runner: Runner,
  all: readonly ParsedFact[],
): Promise<{ chains: Chain[]; entities: Entity[] }> {
  const { session } = runner;
  const facts = all.filter(({ kind }) => kind !== 'rule');
  const examples = fewShot(session);
  const inputs = await Promise.all(
    split(runner, facts).map((part) => fit(runner, task, { facts: part, examples }, '')),
  );
  const calls = inputs.map((input) => runner.call(task, input));
  const replies = await gather(session, 'calls for chains', calls);

  const table = EntityTable.over(facts, session);
  const chains = new Map<Entity, Chain>();
  inputs.forEach((part, at) => {
    for (const { subject, facts: places, summary } of replies[at]?.chains ?? []) {
      const held = part.facts.filter(({ index }) => places.includes(index + 1));
      const entity = held.length > 0 ? table.add(subject, part.facts) : undefined;
      if (!entity) continue;
      const earlier = chains.get(entity);
      const text = oneLine(`${earlier?.summary ?? ''} ${summary}`);
      chains.set(entity, {
        entity: entity.id,
        facts: [...new Set([...(earlier?.facts ?? []), ...idsOf(held)])],
        steps: [],
        ...(session.settings.summaries && text && { summary: text }),
        details: { orderedBy: 'position' },
      });
    }
  });

  const placed = new Set([...chains.values()].flatMap((chain) => chain.facts));
  const rest = idsOf(facts).filter((id) => !placed.has(id));
  return {
    chains: [
      ...chains.values(),
      ...(rest.length > 0 ? [{ entity: null, facts: rest, steps: [] }] : []),
    ],
    entities: [...chains.keys()],
  };
}
