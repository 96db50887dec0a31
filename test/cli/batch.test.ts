import assert from 'node:assert/strict';
import { once } from 'node:events';
import { parseRecord } from '../../src/core/record/parse';
import { useWorkspace } from '../support/cli';

const mapOf = (text, more = {}) =>
  JSON.stringify({ task: 'map', sources: [{ name: 'a.txt', text }], ...more });
const recordsOf = (stdout) => stdout.trim().split('\n').map(parseRecord);

describe('batch', () => {
  const workspace = useWorkspace();

  it('writes a record for each line, in order, and goes on past bad ones', async () => {
    const lines = [
      `\uFEFF${mapOf('Ana keeps bees.', { id: 'first' })}`,
      '',
      '{"task": "map", ',
      '{"id": "typed", "task": "map", "sources": [{"name": "a"}]}',
      mapOf('  '),
      mapOf('Ben sells honey.\u2028Cleo buys it.'),
    ];
    const input = Buffer.concat([
      Buffer.from(`${lines.join('\r\n')}\r\n`),
      Buffer.from([0xff, 0x0a]),
    ]);
    const { code, stdout, stderr } = await workspace.run(['batch'], { input });
    const records = recordsOf(stdout);
    assert.deepEqual(
      records.map(({ id, task, status }) => [id, task, status]),
      [
        ['first', 'map', 'complete'],
        ['3', null, 'failed'],
        ['typed', null, 'failed'],
        ['5', 'map', 'failed'],
        ['6', 'map', 'complete'],
        ['7', null, 'failed'],
      ],
    );
    assert.match(records[2].problems[0].message, /sources\[0\]\.text is missing/);
    assert.match(stderr, /6 records, 4 not complete/);
    assert.equal(code, 3);
  });

  it('writes each record as it ends, before the next line has come', async () => {
    const { child, output, done } = workspace.start(['batch'], { input: null });
    child.stdin.write(`${mapOf('Ana keeps bees.')}\n`);
    await once(child.stdout, 'data');
    assert.equal(recordsOf(output.stdout).length, 1);
    child.stdin.end(`${mapOf('Ben sells honey.')}\n`);
    assert.equal((await done).code, 0);
    assert.equal(recordsOf(output.stdout).length, 2);
  });

  it("takes contexts for sources, and a line's settings over the flags'", async () => {
    const input = JSON.stringify({
      task: 'map',
      contexts: ['Ana keeps bees.', 'Ben sells honey.'],
      set: { paths: 2 },
      without: ['f1'],
    });
    const { stdout } = await workspace.run(['batch', '--set', 'paths=9', '--set', 'maxHops=3'], {
      input,
    });
    const [{ sources, request, chains }] = recordsOf(stdout);
    assert.deepEqual(
      sources.map(({ name }) => name),
      ['passage 1', 'passage 2'],
    );
    assert.deepEqual(request.set, { paths: 2, maxHops: 3 });
    assert.deepEqual(
      chains.flatMap(({ facts }) => facts),
      ['f2'],
    );
  });

  it("carries a line's own keys to its record, apart from the record's fields", async () => {
    const input = [
      '{"task":"map","context":"Ana keeps bees.","trace":12345678901234567891,"status":"gold"}',
      '{"task":"map","contxts":["Ana keeps bees."],"label":null}',
      mapOf('Ana keeps bees.'),
    ].join('\n');
    const { stdout } = await workspace.run(['batch'], { input });
    assert.match(stdout, /"extra":\{"trace":12345678901234567891,"status":"gold"\}/);
    const [first, failed, plain] = recordsOf(stdout);
    assert.equal(first.status, 'complete');
    assert.deepEqual(failed.extra, { contxts: ['Ana keeps bees.'], label: null });
    assert.equal(plain.extra, undefined);
  });

  it('converts a source as it would a file, and fails only the line of a damaged one', async () => {
    const input = [
      { name: 'a.rst', text: 'Ana keeps bees.\n\n.. Ben keeps wasps.' },
      { name: 'a.ipynb', text: '{"cells": [' },
    ].map((source) => JSON.stringify({ task: 'map', sources: [source] }));
    const { stdout } = await workspace.run(['batch'], { input: input.join('\n') });
    const [read, damaged] = recordsOf(stdout);
    assert.equal(read.sources[0].text.trim(), 'Ana keeps bees.');
    assert.match(damaged.problems[0].message, /"a\.ipynb" is damaged/);
  });

  it('keeps a run successful in SARIF past a bad line, which becomes a result', async () => {
    const runOf = async (...lines) => {
      await workspace.run(['batch', '--sarif', 'out.sarif'], { input: lines.join('\n') });
      const [{ invocations, results }] = JSON.parse(workspace.read('out.sarif')).runs;
      const [{ executionSuccessful, toolExecutionNotifications: notes }] = invocations;
      const line = results[0].locations[0].physicalLocation.region.startLine;
      return [executionSuccessful, notes[0].level, results[0].ruleId, line];
    };
    assert.deepEqual(await runOf(mapOf('Ana keeps bees.'), '{'), [
      true,
      'warning',
      'unverified',
      2,
    ]);
    assert.deepEqual(await runOf('{'), [false, 'error', 'unverified', 1]);
  });

  it('splits a file into shards that share nothing and miss nothing', async () => {
    workspace.write(
      'all.jsonl',
      ['a', 'b', 'c'].map((id) => mapOf('Ana keeps bees.', { id })).join('\n\n'),
    );
    const idsOf = async (shard) =>
      recordsOf((await workspace.run(['batch', 'all.jsonl', '--shard', shard])).stdout).map(
        ({ id }) => id,
      );
    assert.deepEqual([await idsOf('1/2'), await idsOf('2/2')], [['a', 'c'], ['b']]);
  });

  it('refuses no requests, and an output that would erase the input', async () => {
    assert.match((await workspace.run(['batch'], { input: '\n' })).stderr, /no requests/);
    const file = workspace.write('all.jsonl', mapOf('Ana keeps bees.'));
    const { code, stderr } = await workspace.run(['batch', file, '--out', file]);
    assert.equal(code, 2);
    assert.match(stderr, /would erase the input/);
  });
});
