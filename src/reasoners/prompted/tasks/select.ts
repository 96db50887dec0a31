import { z } from 'zod';
import type { Example } from '../../../core/record/settings';
import type { Evidence, SelectionTask } from '../../../core/ports/answerer';
import type { Session } from '../../../core/ports/session';
import { queryOf } from '../../../core/retrieval/narrow';
import { exampleQuestion } from '../answering';
import { questionBlock } from '../blocks';
import { fewShot } from '../examples';
import { fit } from '../fit';
import { block, byNumber, numbered, paragraphs } from '../markup';
import type { Runner } from '../runner';
import { CHAINS_EXPLAINED, exampleSheet, rulesOf, sheetBlocks, sheetOf } from '../sheet';
import type { Task } from '../task';

const reply = z.object({ settled: z.boolean(), evidence: z.array(z.int()).max(24), rule: z.int() });
type Reply = z.infer<typeof reply>;

const looseFacts = ({ facts }: Evidence) => facts.filter(({ kind }) => kind !== 'rule');

const statementBlocks = (statements: string[], rules: string[]) =>
  paragraphs(block('statements', numbered(statements)), block('rules', numbered(rules)));

const task: Task<SelectionTask & { examples: readonly Example[] }, Reply> = {
  name: 'select',
  version: 1,
  word: (input, session) => ({
    instructions: paragraphs(
      input.chains && CHAINS_EXPLAINED,
      'Choose what is needed for the next single step towards the answer. Do not take the step. In ' +
        `"evidence", give the ${input.chains ? 'number of one chain, or of two if the step joins them' : 'numbers of the few statements that it needs'}. ` +
        'In "rule", give the number of the one rule that applies, or 0 for none. If what is shown ' +
        'already answers the question, or no step would help, set "settled" to true.',
      'Reply in JSON: {"settled": false, "evidence": [1], "rule": 0}',
    ),
    demonstrations: input.examples
      .filter(({ chains }) => !input.chains || chains.length > 0)
      .map((example, at) => demonstrate(example, at, Boolean(input.chains), session)),
    data: paragraphs(
      input.chains
        ? sheetBlocks(sheetOf(input, session))
        : statementBlocks(
            [
              ...looseFacts(input).map(({ resolvedText }) => resolvedText),
              ...(input.conclusions ?? []).map(({ text }) => text),
            ],
            rulesOf(input).map(({ resolvedText }) => resolvedText),
          ),
      questionBlock(input.question),
    ),
    reply,
  }),
};

/** Each example is shown at a different round, so that first, later and settled ones all appear. */
function demonstrate(example: Example, at: number, inChains: boolean, session: Session) {
  const round = at % (example.steps.length + 1);
  const drawn = example.steps.slice(0, round).map(({ conclusion }) => conclusion);
  const from = example.steps[round]?.from ?? [];
  const statements = [...example.facts, ...drawn];
  const sheet = exampleSheet(example, session, drawn);
  const chainOf = (premise: string) =>
    example.chains.findIndex(
      (chain, index) =>
        byNumber(example.facts, chain.facts).includes(premise) ||
        sheet.chains[index]?.lines.some((line) => line.endsWith(premise)),
    );
  const places = from.map((premise) => (inChains ? chainOf(premise) : statements.indexOf(premise)));
  return {
    data: paragraphs(
      inChains ? sheetBlocks(sheet) : statementBlocks(statements, example.rules),
      questionBlock(exampleQuestion(example)),
    ),
    reply: {
      settled: round === example.steps.length,
      evidence: [...new Set(places.filter((place) => place >= 0).map((place) => place + 1))],
      rule: example.rules.findIndex((rule) => from.includes(rule)) + 1,
    },
  };
}

export async function select(runner: Runner, whole: SelectionTask): Promise<Evidence | undefined> {
  const { conclusions = [], question } = whole;
  const query = [queryOf(question), ...conclusions.map(({ text }) => text)].join(' ');
  const input = await fit(runner, task, { ...whole, examples: fewShot(runner.session) }, query);
  const { settled, evidence, rule } = await runner.call(task, input);
  if (settled) return undefined;

  const chains = input.chains && byNumber(input.chains, evidence);
  const ids = new Set(
    chains?.flatMap(({ facts, steps }) => [...facts, ...steps]) ??
      byNumber([...looseFacts(input), ...conclusions], evidence).map(({ id }) => id),
  );
  if (ids.size === 0) {
    runner.session.note('Inference stopped, since the model selected nothing that it was shown.');
    return undefined;
  }
  return {
    chains,
    facts: [...input.facts.filter(({ id }) => ids.has(id)), ...byNumber(rulesOf(input), [rule])],
    conclusions: conclusions.filter(({ id }) => ids.has(id)),
  };
}
