import { z } from 'zod';
import type { Chain } from '../../../core/record/record';
import type { Example } from '../../../core/record/settings';
import { isPresent } from '../../../core/lists';
import { gather } from '../../../core/setbacks';
import type { ParsedFact } from '../../../core/document/corpus';
import { fewShot } from '../examples';
import { fit, split } from '../fit';
import { block, byNumber, oneLine, paragraphs } from '../markup';
import type { Runner } from '../runner';
import { exampleLines, factLine } from '../sheet';
import type { Task } from '../task';

interface Input {
  subject: string;
  facts: readonly ParsedFact[];
  examples: readonly Example[];
}

const reply = z.object({ summary: z.string().min(1) });

const chainBlocks = (subject: string, lines: string[], entities: string[]) =>
  paragraphs(block('subject', [subject]), block('chain', lines), block('entities', entities));

const task: Task<Input, z.infer<typeof reply>> = {
  name: 'summarise-chain',
  version: 1,
  word: ({ subject, facts, examples }, { corpus }) => {
    const ids = new Set(facts.flatMap(({ mentions }) => mentions.map(({ entity }) => entity)));
    const entities = [...ids].flatMap((id) => corpus.entityById.get(id)?.name ?? []);
    return {
      instructions: paragraphs(
        'Summarise what this chain of facts says about its subject. Cover the listed entities. Keep ' +
          'the order of events, every time and number, and the marks such as (t=3). Keep who does ' +
          'what to whom. Add nothing that the facts do not say.',
        'Reply in JSON: {"summary": "..."}',
      ),
      demonstrations: examples.flatMap((example) => {
        const [chain] = example.chains.toSorted((a, b) => b.facts.length - a.facts.length);
        if (!chain) return [];
        const lines = byNumber(exampleLines(example), chain.facts);
        const data = chainBlocks(chain.subject, lines, chain.entities);
        return [{ data, reply: { summary: chain.summary } }];
      }),
      data: chainBlocks(
        subject,
        facts.map(factLine),
        entities.filter((name) => name !== subject),
      ),
      reply,
    };
  },
};

/** A call for each chain, or for each part of a long one. Facts with no subject share nothing to sum up. */
export async function summariseChains(
  runner: Runner,
  chains: readonly Chain[],
): Promise<(string | undefined)[]> {
  const { corpus } = runner.session;
  const examples = fewShot(runner.session);
  const inputs = await Promise.all(
    chains.map(({ entity, facts }) => {
      const subject = corpus.entityById.get(entity ?? '')?.name;
      if (subject === undefined) return Promise.resolve([]);
      const parts = split(runner, facts.map((id) => corpus.factById.get(id)).filter(isPresent));
      return Promise.all(
        parts.map((part) => fit(runner, task, { subject, facts: part, examples }, subject)),
      );
    }),
  );
  const calls = inputs.flat().map((input) => runner.call(task, input));
  const replies = await gather(runner.session, 'summaries', calls);
  let next = 0;
  return inputs.map(({ length }) => {
    const written = replies.slice(next, (next += length)).filter(isPresent);
    const parts = written.filter(({ summary }) => summary.trim() !== '');
    if (parts.length < written.length) {
      runner.session.note(
        "Where the model left a summary blank, it read the chain's facts instead.",
      );
    }
    // Half a summary would hide the chain's other facts from the model.
    if (length === 0 || parts.length < length) return undefined;
    return oneLine(parts.map(({ summary }) => summary).join(' '));
  });
}
