import { z } from 'zod';
import type { Example } from '../../../core/record/settings';
import type { Conclusion, Evidence } from '../../../core/ports/answerer';
import { cite } from '../cite';
import { fewShot } from '../examples';
import { fit } from '../fit';
import { block, oneLine, paragraphs } from '../markup';
import { idsOf } from '../quotes';
import type { Runner } from '../runner';
import { rulesOf, sheetBlocks, sheetOf } from '../sheet';
import { quotesField, type Task } from '../task';

const reply = z.object({ quotes: quotesField, conclusion: z.string() });

const task: Task<Evidence & { examples: readonly Example[] }, z.infer<typeof reply>> = {
  name: 'infer',
  version: 1,
  word: (input, session) => ({
    instructions: paragraphs(
      'Draw one new conclusion that must be true if all of this is. A rule applies only when every ' +
        'one of its conditions is met. In "quotes", copy exactly the sentences that you use. Write ' +
        'the conclusion as one short sentence that begins with its subject, by name. If nothing ' +
        'new follows, leave it empty.',
      'Reply in JSON: {"quotes": ["..."], "conclusion": "..."}',
    ),
    demonstrations: input.examples.flatMap(({ steps }) =>
      steps.slice(0, 1).map(({ from, conclusion }) => ({
        data: block('text', from),
        reply: { quotes: from, conclusion },
      })),
    ),
    data: sheetBlocks(sheetOf(input, session)),
    reply,
  }),
};

export async function infer(runner: Runner, evidence: Evidence): Promise<Conclusion | undefined> {
  const { session } = runner;
  const rules = rulesOf(evidence);
  const query = rules.map(({ text }) => text).join(' ');
  const whole = { ...evidence, examples: fewShot(session), path: { facts: rules } };
  const input = await fit(runner, task, whole, query);
  const { quotes, conclusion } = await runner.call(task, input);
  const text = oneLine(conclusion);
  if (text === '') return undefined;
  const { facts, steps } = cite(quotes, input, session);
  return { text, facts: [...new Set([...facts, ...idsOf(rules)])], steps: idsOf(steps) };
}
