import { METHODS } from '../../src/core/methods/published';
import { createPromptedReasoner } from '../../src/reasoners/prompted/reasoner';
import { runOf } from './core';
import { scriptedChat } from './scripted-chat';

/** A run on `text` whose chat model follows `script`. */
export function promptedRun(text, script, { window, delay, ...options } = {}) {
  const chat = scriptedChat(script, { window, delay });
  const run = runOf(text, { reasoner: createPromptedReasoner(chat), ...options });
  return { chat, run, record: run.record, facts: run.corpus.facts };
}

/** Runs one method to its proposal, with no narrowing or checking. */
export async function propose(method, text, question, script, options = {}) {
  const opened = promptedRun(text, script, options);
  const asked = typeof question === 'string' ? { text: question } : question;
  return { ...opened, proposal: await METHODS[method](opened.run, asked, opened.facts) };
}

/** The record's relations as "from | label | to", each with the relation itself. */
export function relationsByWords({ entities, relations }) {
  const nameOf = (id) => entities.find((entity) => entity.id === id).name;
  return new Map(relations.map((r) => [`${nameOf(r.from)} | ${r.label} | ${nameOf(r.to)}`, r]));
}
