import assert from 'node:assert/strict';
import { ModelError } from '../../../src/core/errors';
import { METHOD_CATALOGUE } from '../../../src/core/record/method-names';
import { METHODS } from '../../../src/core/methods/published';
import { ratePaths } from '../../../src/reasoners/built-in/rate-paths';
import { createBuiltInReasoner } from '../../../src/reasoners/built-in/reasoner';
import { runOf } from '../../support/core';
import { fakeJudge } from '../../support/fake-judge';

const TEXT = 'Ines founded Belmar. Belmar bought Corvo. Raul painted the fence.';
const QUESTION = 'Who founded the firm that bought Corvo?';

/** A reader that writes what `write` gives, and agrees with every claim. */
function readerOf(write) {
  const prompts = [];
  const read = { promptTokens: 1, truncated: false };
  return {
    name: 'fake',
    prompts,
    async generate(batch) {
      prompts.push(...batch);
      return batch.map((prompt) => ({
        ...read,
        text: write(prompt),
        probability: 0.9,
        finished: true,
      }));
    },
    score: async (tasks) =>
      tasks.map(({ continuations }) => ({
        ...read,
        logProbabilities: continuations.map((text) => (text === 'yes' ? -0.1 : -5)),
        tokenCounts: continuations.map(() => 1),
      })),
  };
}

function start(method, reader, { text = TEXT, question = QUESTION, set } = {}) {
  const run = runOf(text, { reasoner: createBuiltInReasoner(reader, fakeJudge()), set });
  return {
    run,
    record: run.record,
    done: METHODS[method](run, { text: question }, run.corpus.facts),
  };
}

const findsInes = (prompt) => (prompt.includes('Ines founded') ? 'Ines' : 'unanswerable');

describe('the published methods on the built-in reasoner', () => {
  it('direct reads the whole text once', async () => {
    const reader = readerOf(findsInes);
    assert.equal((await start('direct', reader).done).text, 'Ines');
    assert.deepEqual(
      reader.prompts.map((prompt) => prompt.includes('fence')),
      [true],
    );
  });

  it('chains summarises every chain, and reads only those that it selects', async () => {
    const reader = readerOf(findsInes);
    const { record, done } = start('chains', reader);
    assert.equal((await done).text, 'Ines');
    assert.ok(record.chains.every(({ summary }) => summary));
    assert.deepEqual(
      record.chains.map(({ details }) => details.selected),
      [true, true, undefined],
    );
    assert.doesNotMatch(reader.prompts[0], /fence/);
  });

  it("paths reads each path's own facts, and a path that does not say abstains", async () => {
    const reader = readerOf(findsInes);
    const { record, done } = start('paths', reader);
    const { text, paths, tie } = await done;
    assert.deepEqual([text, tie], ['Ines', undefined]);
    assert.ok(
      paths.length > 0 && paths.every((id) => record.paths.find((path) => path.id === id).kept),
    );
    assert.ok(
      reader.prompts.every((prompt) => !(prompt.includes('fence') && prompt.includes('Ines'))),
    );
    const inputs = new Set(reader.prompts.filter((prompt) => findsInes(prompt) === 'Ines'));
    assert.equal(record.candidates[0].votes, inputs.size);
  });

  it('paths reads the facts as a whole when no path holds the answer, and says so', async () => {
    const text = `${TEXT} All hail Corvo's keeper, Wren!`;
    const reader = readerOf((prompt) => (/fence.*Wren/.test(prompt) ? 'Wren' : 'unanswerable'));
    const { record, done } = start('paths', reader, { text, question: 'Who keeps Corvo?' });
    assert.equal((await done).text, 'Wren');
    assert.match(record.details.notes.join(), /No path gave an answer/);
  });

  it('rates a direct path above one that stops short or wanders', async () => {
    const run = runOf('Ines runs the yard. The yard owns Petrel. Petrel hit a pier. Otto saw it.');
    const [direct, short, wandering] = await ratePaths(
      [
        'Ines runs the yard; the yard owns Petrel',
        'the yard owns Petrel',
        'Ines runs the yard; the yard owns Petrel; Petrel hit a pier; Otto saw a pier',
      ],
      { question: { text: 'Who runs the yard that owns Petrel?' } },
      { ...run, ranker: { rank: async (_, paths) => paths.map(() => 1) } },
    );
    assert.deepEqual([direct, wandering], [1, 0.75]);
    assert.ok(short < direct);
  });

  it('paths has published its evidence by the time that it misses the reader', async () => {
    const missing = () => Promise.reject(new ModelError('missing', 'It is not installed.'));
    const { record, done } = start('paths', { name: 'absent', generate: missing, score: missing });
    await assert.rejects(done, { failure: 'missing' });
    assert.ok([record.chains, record.relations, record.paths].every(({ length }) => length > 0));
  });

  it('proposes the most relevant relation, with the one that leads into it', async () => {
    const { run, done } = start('direct', readerOf(findsInes));
    await done;
    const { facts } = run.corpus;
    const subgraph = await run.extractor.findRelations({ facts }, run);
    const anchors = subgraph.entities.map(({ id }) => id);
    const task = { question: { text: 'What bought Corvo?' }, facts, subgraph };
    const [first] = await run.extractor.proposePaths(anchors, task, run);
    assert.deepEqual(
      first.map((id) => run.corpus.entityById.get(id).name),
      ['Ines', 'Belmar', 'Corvo'],
    );
  });

  describe('chains-si', () => {
    const pond = {
      text: 'The heron is tall. The otter is wet. If something is wet then it is cold.',
      question: 'What is the otter?',
    };
    const write = () => 'cold';

    it('infers from one chain and one rule, and answers with the conclusion in view', async () => {
      const reader = readerOf(write);
      const { record, done } = start('chains-si', reader, pond);
      const { steps } = await done;
      assert.deepEqual(
        steps.map(({ text, facts }) => [text, facts]),
        [['The otter is cold.', ['f2', 'f3']]],
      );
      assert.deepEqual(
        record.chains.map((chain) => chain.steps),
        [[], ['s1']],
      );
      assert.match(reader.prompts.at(-1), /The otter is cold/);
    });

    it('infers nothing without a rule, and answers from the chains that it selects', async () => {
      const reader = readerOf(findsInes);
      const { text, steps } = await start('chains-si', reader).done;
      assert.deepEqual([text, steps, reader.prompts.length], ['Ines', [], 1]);
      assert.doesNotMatch(reader.prompts[0], /fence/);
    });

    const drawn = async (text, question, set = {}) => {
      const { steps } = await start('chains-si', readerOf(write), { text, question, set }).done;
      return steps.map((step) => [step.text, ...step.steps]);
    };
    const rules = `${pond.text} If something is cold then it is slow. If something is tall then it is proud.`;

    it('draws the steps that the question needs, each from the last, and then stops', async () => {
      assert.deepEqual(await drawn(rules, 'Is the otter slow?'), [
        ['The otter is cold.'],
        ['The otter is slow.', 's1'],
      ]);
      assert.deepEqual(await drawn(rules, 'Is the otter slow?', { rounds: 1 }), [
        ['The otter is cold.'],
      ]);
    });

    it('draws nothing from a rule with a condition that is not met', async () => {
      const text =
        'The heron is tall. The otter is wet. If something is wet and tall then it is cold.';
      assert.deepEqual(await drawn(text, 'Is the otter cold?'), []);
    });
  });

  it('refuses what needs a chat model, and names the remedy', async () => {
    const refusal = { name: 'InputError', message: /needs a chat model.*--provider/ };
    for (const [method, { needsChat }] of Object.entries(METHOD_CATALOGUE)) {
      if (needsChat) await assert.rejects(start(method, readerOf(findsInes)).done, refusal);
    }
    await assert.rejects(
      start('chains', readerOf(findsInes), { set: { chainsBy: 'model' } }).done,
      refusal,
    );
  });
});
