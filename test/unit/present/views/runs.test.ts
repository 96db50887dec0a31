import assert from 'node:assert/strict';
import { present } from '../../../../src/present/views/present';
import { parseViewMessage } from '../../../../src/protocol';
import { askRecord, checkRecord } from '../../../support/view-records';

const changed = (record, request, parts = {}) => ({
  ...record,
  ...parts,
  request: { ...record.request, ...request },
});

describe('the Run view', () => {
  const runOf = (list) => present(askRecord(), { view: 'run', list }).body;

  it('lays the stages end to end', () => {
    assert.deepEqual(
      runOf().stages.map(({ time, start, share }) => [time, start, share]),
      [
        ['100 ms', 0, 0.1],
        ['300 ms', 0.1, 0.3],
        ['600 ms', 0.4, 0.6],
      ],
    );
  });

  it('lists calls with their text, and what was thrown away with the reason', () => {
    const [call] = runOf().listing.items;
    assert.deepEqual([call.prompt, call.reply], ['Who governs?', 'Ingrid Sand']);
    assert.equal(runOf('rejected').listing.items[0].reason, 'Its score is under the threshold.');
    assert.equal(runOf('pruned').listing.items[0].reason, 'Off topic.');
  });
});

describe('a what-if', () => {
  const before = askRecord();

  it('names each change in words, also for items that the change removed', () => {
    const set = { relationThreshold: 0.9, mergeEntities: [['e2', 'e3']], splitEntities: ['e4'] };
    const after = changed(
      before,
      { without: ['f3', 'r1'], set },
      { facts: [], relations: [], entities: [] },
    );
    assert.deepEqual(present(after, {}, { before }).whatIf.edits.items, [
      'Moved the threshold from 0.70 to 0.90',
      'Switched off “Ingrid Sand governs Utholm.”',
      'Switched off “night ferry → calls at → Skarvik”',
      'Merged Skarvik and Utholm',
      'Split Ingrid Sand',
    ]);
  });

  it('compares the answer, votes and paths, matching paths by their words', () => {
    const after = changed(
      before,
      { without: ['f3'] },
      {
        answer: { text: null, facts: [], verdict: 'unsupported' },
        candidates: [before.candidates[1]],
        paths: [{ ...before.paths[2], id: 'p1' }],
      },
    );
    const { summary, results, tables } = present(after, {}, { before }).whatIf;
    assert.equal(summary, 'The answer changed.');
    assert.deepEqual(results.after, { text: 'The text does not say.', verdict: 'unsupported' });
    assert.deepEqual(
      tables.map(({ rows }) => rows.items.map((row) => `${row.before} ${row.after}`)),
      [
        ['2 undefined', '1 1'],
        ['1.62 undefined', '1.40 undefined', '0.90 0.90'],
      ],
    );
  });

  it('does not call a failed run a changed answer', () => {
    const after = { ...before, answer: undefined, status: 'failed' };
    assert.equal(present(after, {}, { before }).whatIf.summary, 'There is no answer to compare.');
  });

  it('puts the steps of a check that changed first', () => {
    const after = checkRecord();
    after.steps[3].verdict = 'unsupported';
    const { summary, tables } = present(after, {}, { before: checkRecord() }).whatIf;
    assert.equal(summary, '1 step changed its verdict.');
    assert.deepEqual(tables[0].rows.items[0], {
      name: '4. A crane fell.',
      before: 'unverified',
      after: 'unsupported',
    });
  });
});

describe('Compare Methods', () => {
  it('sets runs side by side, with who rests on which sentence', () => {
    const answer = { text: 'Skarvik', facts: ['f3'], verdict: 'unsupported' };
    const failed = { answer: undefined, status: 'failed', problems: [{ message: 'No model.' }] };
    const compared = [
      askRecord(),
      changed(askRecord(), { method: 'direct' }, { answer }),
      changed(askRecord(), { method: 'paths' }, failed),
    ];
    const { summary, contenders, evidence } = present(
      compared[0],
      { view: 'compare' },
      { compared },
    ).body;
    assert.equal(summary, '2 runs gave 2 different answers.');
    assert.deepEqual(
      contenders.map(({ method, outcome, problem }) => [method, outcome?.text ?? problem]),
      [
        ['auto', 'Ingrid Sand'],
        ['direct', 'Skarvik'],
        ['paths', 'No model.'],
      ],
    );
    assert.deepEqual(
      [evidence.items[0].quote.id, evidence.items[0].citedBy],
      ['f3', [true, true, false]],
    );
  });
});

describe("the page's messages", () => {
  it('are accepted without any field that the protocol lacks', () => {
    const target = { kind: 'fact', id: 'f1' };
    const message = { type: 'select', target: { ...target, path: 'notes.md' } };
    assert.deepEqual(parseViewMessage(message), { type: 'select', target });
  });

  it('are refused when malformed', () => {
    const refused = [
      null,
      { type: 'command', command: 'workbench.action.quit' },
      { type: 'query', ticket: 1, query: { page: -1 } },
      { type: 'whatIf', edit: { kind: 'threshold', value: 2 } },
      { type: 'whatIf', edit: { kind: 'merge', entities: ['e1'] } },
    ];
    for (const message of refused) assert.equal(parseViewMessage(message), undefined);
  });
});
