import assert from 'node:assert/strict';
import { parseJsonLine, toRequest } from '../../../src/runtime/request-line';

function read(line) {
  const { task, question, answer, sources } = toRequest(line, {});
  return [task, question, answer, ...sources.map(({ text }) => text)];
}

describe('the keys of a batch line', () => {
  for (const line of [
    { question: 'Q', context: 'T', response: 'A' },
    { user_input: 'Q', retrieved_contexts: ['T'], response: 'A', reference_contexts: ['ideal'] },
    { input: 'Q', context: ['ideal'], retrieval_context: ['T'], actual_output: 'A' },
    { input: 'Q', context: ['T'], retrievalContext: null, actualOutput: 'A', source_file: 'x' },
    { Query: 'Q', retrieval_context: [{ context: 'T', source: 's' }], Answer: 'A' },
    { question: 'Q', contexts: ['T'], answer: 'A', response: 1, source: 'wiki', tags: [], idx: 1 },
  ]) {
    it(`are understood: ${Object.keys(line).join(', ')}`, () => {
      assert.deepEqual(read(line), ['check', 'Q', 'A', 'T']);
    });
  }

  it('are not looked for in a JSON array, which is named', () => {
    for (const line of ['[', '[{"question": "Q"}]']) {
      assert.throws(() => parseJsonLine(line), /JSON array/);
    }
  });

  it('leave a question a question, beside gold answers or under its task', () => {
    for (const more of [
      { answers: ['A'], ground_truth: 'A' },
      { task: 'ask', response: 'A' },
    ]) {
      const line = { question: 'Q', contexts: ['T'], ...more };
      assert.deepEqual(read(line), ['ask', 'Q', undefined, 'T']);
    }
  });

  for (const [more, message] of [
    [{ contexts: ['T'], anwser: 'A' }, /"anwser"; did you mean "answer"/],
    [{ contexts: ['T'], respose: 'A' }, /"respose"; did you mean "answer"/],
    [{ contexts: ['T'], choice: ['A', 'B'] }, /"choice"; did you mean "choices"/],
    [{ contxts: ['T'] }, /"contxts"; did you mean "contexts"/],
    [{ source: 'T' }, /"source" but no text/],
    [{ documents: ['T'] }, /"documents" but no text/],
  ]) {
    it(`are named when they look wrong: ${Object.keys(more).at(-1)}`, () => {
      assert.throws(() => read({ question: 'Q', ...more }), message);
    });
  }
});
