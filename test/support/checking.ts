import { checkAnswer } from '../../src/core/checking/check-answer';
import { createBuiltInReasoner } from '../../src/reasoners/built-in/reasoner';
import { runOf } from './core';

/** A reader's result that puts this probability on "yes". */
export const scoring = (yes) => ({
  logProbabilities: [Math.log(yes), Math.log(1 - yes)],
  tokenCounts: [2, 2],
  promptTokens: 50,
  truncated: false,
});

/** The built-in reasoner on a reader that answers each prompt with `reply`, and keeps the prompts. */
export function reasonerThat(reply) {
  const prompts = [];
  const score = async (tasks) => {
    prompts.push(...tasks.map(({ prompt }) => prompt));
    return tasks.map(({ prompt }) => reply(prompt));
  };
  return { ...createBuiltInReasoner({ name: 'scripted', score }), prompts };
}

/** It accepts anything, so whatever is not passed was stopped by code. */
export const credulous = () => reasonerThat(() => scoring(0.99));

export async function checked(
  text,
  answer,
  { question = undefined, reasoner = credulous(), ...options } = {},
) {
  const run = runOf(text, { reasoner, ...options });
  await checkAnswer(run, answer, question);
  return run.record;
}

export const verdictsOf = ({ steps }) => steps.map(({ verdict }) => verdict);
