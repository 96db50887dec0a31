import { z } from 'zod';
import type { Chain } from '../../../core/record/record';
import type { Example } from '../../../core/record/settings';
import type { AnswerTask, Reading } from '../../../core/ports/answerer';
import type { Session } from '../../../core/ports/session';
import { queryOf } from '../../../core/retrieval/narrow';
import {
  type Answered,
  answerFields,
  answerRules,
  drawAnswer,
  exampleAnswer,
  exampleQuestion,
  QUOTE_THEN_REASON,
  toReading,
  withAllFacts,
} from '../answering';
import { questionBlock } from '../blocks';
import { fewShot } from '../examples';
import { fit } from '../fit';
import { byNumber, paragraphs } from '../markup';
import type { Runner } from '../runner';
import { CHAINS_EXPLAINED, exampleSheet, sheetBlocks, sheetOf } from '../sheet';
import type { Task } from '../task';

type Input = AnswerTask & { chains: readonly Chain[] };
type Reply = Answered & { chains: number[] };

const task: Task<Input & { examples: readonly Example[] }, Reply> = {
  name: 'answer-from-chains',
  version: 1,
  word: (input, session) => ({
    instructions: paragraphs(
      CHAINS_EXPLAINED,
      'First, in "chains", give the numbers of the chains that the question needs. Then answer ' +
        `from those chains and the rules. ${QUOTE_THEN_REASON}`,
      answerRules(input.question, session),
      'Reply in JSON: {"chains": [1], "quotes": ["..."], "reasoning": "...", "answer": "..."}',
    ),
    demonstrations: input.examples.map((example) => demonstrate(example, session)),
    data: paragraphs(sheetBlocks(sheetOf(input, session)), questionBlock(input.question)),
    reply: z.object({
      chains: z.array(z.int()).max(2 * input.chains.length + 2),
      ...answerFields(input.question, session),
    }),
  }),
};

function demonstrate(example: Example, session: Session): { data: string; reply: Reply } {
  const needed = example.chains.filter((chain) => chain.needed);
  const used = new Set(example.steps.flatMap(({ from }) => from));
  const facts =
    session.settings.summaries && needed.length > 0
      ? needed.map(({ summary }) => summary)
      : example.facts.filter((fact) => used.has(fact));
  return {
    data: paragraphs(
      sheetBlocks(exampleSheet(example, session)),
      questionBlock(exampleQuestion(example)),
    ),
    reply: {
      chains: needed.map((chain) => example.chains.indexOf(chain) + 1),
      quotes: [...facts, ...example.rules.filter((rule) => used.has(rule))],
      reasoning: example.steps.map(({ conclusion }) => conclusion).join(' '),
      answer: exampleAnswer(example),
    },
  };
}

export async function answerFromChains(
  runner: Runner,
  whole: Input,
): Promise<{ reading: Reading; selected: number[] }> {
  const { session } = runner;
  const all = { ...withAllFacts(whole, session), examples: fewShot(session) };
  const input = await fit(runner, task, all, queryOf(whole.question));
  const reply = await drawAnswer(runner, task, input);
  return {
    reading: toReading(reply, input, session),
    selected: byNumber(input.chains, reply.chains).map((chain) => whole.chains.indexOf(chain)),
  };
}
