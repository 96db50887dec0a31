import assert from 'node:assert/strict';
import { ModelError } from '../../../src/core/errors';
import { buildSubgraph } from '../../../src/core/graph/relations/build';
import { createBuiltInReasoner } from '../../../src/reasoners/built-in/reasoner';
import { runOf } from '../../support/core';
import { fakeJudge } from '../../support/fake-judge';

const TEXT = 'Ines lives in Porto. Tomas works in Porto. Porto is in Portugal.';

/** Believes what is claimed of Ines, and doubts the rest. */
async function judge(tasks) {
  return tasks.map(({ prompt }) => {
    const yes = prompt.includes('Hypothesis: Ines') ? 0.9 : 0.2;
    return { logProbabilities: [Math.log(yes), Math.log(1 - yes)], truncated: false };
  });
}

async function build(options, { score = judge, without = [] } = {}) {
  const reasoner = createBuiltInReasoner({ name: 'reader', score }, fakeJudge());
  const run = runOf(TEXT, { reasoner, without });
  const { relations } = await buildSubgraph(run, { facts: run.corpus.facts }, options);
  assert.deepEqual(run.record.relations, relations);
  return { record: run.record, implicit: relations.filter(({ kind }) => kind === 'implicit') };
}

const failing = (failure) => ({
  score: () => Promise.reject(new ModelError(failure, 'No reader.')),
});

describe('buildSubgraph', () => {
  it('keeps what reaches the threshold, and records why the rest was rejected', async () => {
    const { record, implicit } = await build({ score: true });
    assert.deepEqual(
      implicit.map(({ kept, confidence, verdict }) => [kept, confidence.toFixed(1), verdict]),
      [
        [true, '0.9', 'unverified'],
        [false, '0.2', 'unverified'],
      ],
    );
    assert.match(implicit[1].details.reason, /0\.20, is below the threshold of 0\.7/);
    assert.equal(record.calls.length, 2);
  });

  it('scores no more than it is asked to', async () => {
    assert.equal((await build({ score: false })).record.calls.length, 0);
    assert.deepEqual((await build({ score: true, implicit: false })).implicit, []);
    const { implicit } = await build({ score: true, most: 1 });
    assert.deepEqual(
      implicit.map(({ confidence }) => confidence !== undefined),
      [true, false],
    );
  });

  it('notes a missing reader, reports a crashed one and stops at the budget', async () => {
    const { record, implicit } = await build({ score: true }, failing('missing'));
    assert.deepEqual(record.problems, []);
    assert.match(record.details.notes.join(), /No reader/);
    assert.deepEqual(
      implicit.map(({ kept }) => kept),
      [false, false],
    );
    assert.equal((await build({ score: true }, failing('crashed'))).record.problems.length, 1);
    await assert.rejects(build({ score: true }, failing('budget')), ModelError);
  });

  it('takes no score from a prompt that was cut short', async () => {
    const score = async (tasks) => (await judge(tasks)).map((one) => ({ ...one, truncated: true }));
    const { implicit } = await build({ score: true }, { score });
    assert.deepEqual(
      implicit.map(({ kept }) => kept),
      [false, false],
    );
  });

  it('infers nothing from a relation that was switched off', async () => {
    const { record } = await build({ score: false });
    const { id } = record.relations.find(({ label }) => label === 'is in');
    const after = await build({ score: false }, { without: [id] });
    assert.deepEqual(
      after.record.relations.map(({ label }) => label),
      ['lives in', 'works in'],
    );
  });
});
