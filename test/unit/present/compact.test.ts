import assert from 'node:assert/strict';
import { blankRecord } from '../../../src/core/record/blank';
import { compactResult } from '../../../src/present/compact';

function recordOf(task, parts) {
  const text = `Title\nAna keeps\nbees. ${'Long '.repeat(5000)}`;
  const facts = [
    { id: 'f1', kind: 'fact', span: { source: 0, start: 6, end: 21 } },
    { id: 'f2', kind: 'fact', span: { source: 0, start: 22, end: text.length } },
  ];
  const blank = blankRecord('1', { task, sources: [{ name: 'a.txt', text }] });
  return { ...blank, status: 'complete', facts, ...parts };
}

describe('a compact result', () => {
  it('gives an answer with its quotes and their lines', () => {
    const answer = { text: 'Ana', facts: ['f1'], verdict: 'stated', details: { reason: 'Said.' } };
    assert.deepEqual(compactResult(recordOf('ask', { answer })), {
      task: 'ask',
      status: 'complete',
      summary: 'Ana',
      answer: 'Ana',
      verdict: 'stated',
      reason: 'Said.',
      evidence: [{ quote: 'Ana keeps bees.', location: 'a.txt:2' }],
    });
  });

  it('tells "the text does not say" from no answer', () => {
    const answer = { text: null, facts: [], verdict: 'unsupported' };
    assert.equal(compactResult(recordOf('ask', { answer })).answer, null);
    assert.equal('answer' in compactResult(recordOf('ask', {})), false);
  });

  it('stays small, keeps the broken step, and counts what it left out', () => {
    const steps = Array.from({ length: 500 }, (_, at) => ({
      id: `s${at}`,
      text: 'A claim.',
      verdict: at === 499 ? 'contradicted' : 'stated',
      reason: '',
      facts: ['f2'],
      steps: [],
    }));
    const result = compactResult(recordOf('check', { steps, verdict: 'contradicted' }));
    assert.equal(result.steps.at(-1).step, '500');
    assert.deepEqual(result.omitted, { steps: 460 });
    assert.ok(JSON.stringify(result).length < 30_000);
  });
});
