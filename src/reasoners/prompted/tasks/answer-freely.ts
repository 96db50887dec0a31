// The baselines. They reason in free text, as published, so the answer is read off its last line.
import { ModelError } from '../../../core/errors';
import type { Example } from '../../../core/record/settings';
import { normaliseAnswer } from '../../../core/methods/normalise';
import type { FreeTextTask, Reading } from '../../../core/ports/answerer';
import type { Question } from '../../../core/ports/scope';
import { queryOf } from '../../../core/retrieval/narrow';
import { answerRules, exampleAnswer, exampleQuestion } from '../answering';
import { questionBlock, relationsBlock, textBlock } from '../blocks';
import { fit } from '../fit';
import { block, paragraphs } from '../markup';
import { echoedFacts, idsOf } from '../quotes';
import type { Runner } from '../runner';
import type { Task } from '../task';

const STYLES: Record<FreeTextTask['style'], string> = {
  direct: 'Answer the question at once, with no reasoning.',
  cot: 'Work towards the answer step by step, one step a line, repeating each fact that you use.',
  ps: 'First make sure of what is asked, and write a plan for finding it. Then carry the plan out, one step a line.',
  'ps-plus':
    'First make sure of what is asked, note each quantity that matters with its value, and write a ' +
    'plan. Then carry the plan out, one step a line, working out each intermediate result with ' +
    'care for arithmetic and common sense.',
  re2: 'The question is given twice: read it again before you begin. Then work towards the answer step by step, one step a line.',
};

/** A line of reasoning cites a fact when it repeats nearly all of it. */
const SHARE_REPEATED = 0.8;
const ANSWER_MARK = /[*_#]*\b(?:final )?answer[*_]*(?: is\b:?|\s?:)(?:\*\*)?/gi;

const task: Task<FreeTextTask, string> = {
  name: 'answer-freely',
  version: 1,
  word: ({ style, facts, subgraph, question, examples }, session) => ({
    instructions: paragraphs(
      STYLES[style],
      subgraph && 'The relations were drawn from the text. Use them to connect its entities.',
      answerRules(question, session),
      'End with a line of this form, and nothing after it:\nAnswer: ...',
    ),
    demonstrations: examples.map((example) => ({
      data: paragraphs(
        block('text', [...example.facts, ...example.rules]),
        questionBlock(exampleQuestion(example)),
      ),
      reply: [
        ...(style === 'direct' ? [] : workedLines(example)),
        `Answer: ${exampleAnswer(example)}`,
      ].join('\n'),
    })),
    data: paragraphs(
      textBlock(facts),
      relationsBlock(subgraph),
      questionBlock(question),
      style === 're2' && `Once more:\n${questionBlock(question)}`,
    ),
  }),
};

const workedLines = ({ steps }: Example): string[] => [
  ...new Set(steps.flatMap(({ from, conclusion }) => [...from, conclusion])),
];

export async function answerFreely(runner: Runner, whole: FreeTextTask): Promise<Reading> {
  const input = await fit(runner, task, whole, queryOf(whole.question));
  const reply = await runner.call(task, input, input.sample);
  const { reasoning, ...answer } = readAnswer(
    reply,
    input.question,
    runner.session.settings.decline,
  );
  const lines = answer.text === null ? [] : reasoning.split(/\n|(?<=[.!?]) /);
  const cited = new Set(lines.flatMap((line) => echoedFacts(line, input.facts, SHARE_REPEATED)));
  return {
    ...answer,
    facts: idsOf(input.facts.filter((fact) => cited.has(fact))),
    ...(reasoning && { reasoning }),
  };
}

/** The answer follows the last "Answer:". Failing that, it is the last line. */
function readAnswer(reply: string, question: Question, mayDecline: boolean) {
  const text = reply.trim();
  const mark = [...text.matchAll(ANSWER_MARK)].at(-1);
  const start = mark?.index ?? text.lastIndexOf('\n') + 1;
  const [answer = ''] = text
    .slice(start + (mark?.[0].length ?? 0))
    .trim()
    .split('\n');
  if (!/[\p{L}\p{N}]/u.test(answer)) {
    const message = "The model's reply ends without an answer: try again, or use a larger model.";
    throw new ModelError('malformed', message, reply);
  }
  const reasoning = text
    .slice(0, start)
    .trim()
    .replace(/(?:\b(?:so|thus|therefore),? )?\bthe$/i, '');
  return { ...normaliseAnswer(answer, question, mayDecline), reasoning: reasoning.trim() };
}
