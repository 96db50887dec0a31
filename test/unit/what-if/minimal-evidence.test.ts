import assert from 'node:assert/strict';
import { inspect } from '../../../src/core/inspect';
import { findMinimalEvidence } from '../../../src/core/tasks/what-if/minimal-evidence';
import { whatIfRequest } from '../../../src/core/tasks/what-if/request';
import { askOf, fakePorts } from '../../support/fake-reader';

const TEXT =
  'The yard opens at six. Kiln Works makes tiles. Pia sweeps the yard. Ines founded Kiln Works.';
const QUESTION = 'Who founded the maker of tiles?';

async function minimalFor(answer, set = {}) {
  const rerun = (request) => inspect(request, fakePorts({ answer }));
  return findMinimalEvidence(
    await rerun(askOf(QUESTION, TEXT, { set: { check: false, ...set } })),
    rerun,
  );
}

describe('what-if', () => {
  it('adds to what a record had switched off already', async () => {
    const record = await inspect(askOf(QUESTION, TEXT, { without: ['f1'] }), fakePorts());
    assert.deepEqual(whatIfRequest(record, { without: ['f3', 'f1'] }).without, ['f1', 'f3']);
  });

  it('shows the reader nothing that was switched off', async () => {
    const ports = fakePorts({ answer: () => 'Pia' });
    await inspect(askOf(QUESTION, TEXT, { without: ['f4'] }), ports);
    assert.ok(ports.prompts.length > 0);
    assert.deepEqual(
      ports.prompts.filter((prompt) => prompt.includes('Ines')),
      [],
    );
  });

  it('finds the sentences that the answer needs, even one that it did not cite', async () => {
    const needs = ['makes tiles', 'Ines founded', 'opens at six'];
    const minimal = await minimalFor((prompt) =>
      needs.every((words) => prompt.includes(words)) ? 'Ines' : '',
    );
    assert.deepEqual(minimal.facts.toSorted(), ['f1', 'f2', 'f4']);
    assert.equal(minimal.fromMemory, false);
  });

  it('says when the answer needs no evidence at all', async () => {
    const { facts, fromMemory } = await minimalFor(() => 'Ines', { decline: false });
    assert.deepEqual({ facts, fromMemory }, { facts: [], fromMemory: true });
  });

  it('stops when a run fails, rather than count its sentence as needed', async () => {
    const record = await inspect(askOf(QUESTION, TEXT), fakePorts({ answer: () => 'Ines' }));
    const failed = { ...record, status: 'partial', problems: [{ message: 'The worker died.' }] };
    await assert.rejects(
      findMinimalEvidence(record, async () => failed),
      /The worker died/,
    );
  });
});
