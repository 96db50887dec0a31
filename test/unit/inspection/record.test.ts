import assert from 'node:assert/strict';
import fc from 'fast-check';
import { inspect } from '../../../src/core/inspect';
import { failedRecord } from '../../../src/core/record/blank';
import { parseRecord, recordJsonSchema } from '../../../src/core/record/parse';
import { askOf, fakePorts } from '../../support/fake-reader';

const TEXT = 'Ines founded Kiln Works. Kiln Works makes tiles.';
const stored = (record) => JSON.parse(JSON.stringify(record));

describe('a stored record', () => {
  let record;
  beforeEach(async () => {
    record = stored(
      await inspect(askOf('Who founded Kiln Works?', TEXT), fakePorts({ answer: () => 'Ines' })),
    );
  });
  const reopen = () => parseRecord(JSON.stringify(record));

  it('opens whole after a round trip, whatever the task and text', async () => {
    const piece = fc.constantFrom(
      ...[
        'Ines founded Kiln Works.',
        'She sold it because it lost money.',
        '# Title',
        '- an item',
        '| a | b |',
      ],
      ...[
        'If it rains, the kiln stays cold.',
        '`code`',
        '😀',
        '窑很热。',
        '\r\n',
        '\n\n',
        ' ',
        '"',
        '\\',
      ],
    );
    const text = fc
      .array(piece, { maxLength: 12 })
      .map((pieces) => `Tiles dry. ${pieces.join(' ')}`);
    const property = fc.asyncProperty(
      text,
      fc.constantFrom('map', 'ask', 'check'),
      async (body, task) => {
        const request = askOf('Who founded Kiln Works?', body, { task, answer: body, set: {} });
        const made = stored(await inspect(request, fakePorts({ answer: () => 'Ines' })));
        assert.deepEqual(parseRecord(JSON.stringify(made)), made);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 60 });
  });

  it('keeps fields that it does not know', () => {
    record.reviewedBy = 'someone';
    record.facts[0].details = { colour: 'teal' };
    assert.deepEqual(reopen(), record);
  });

  it('opens without the details that another release wrote otherwise', () => {
    record.facts[0].details = { mood: 'rumour', heading: 'Tiles' };
    record.details.stages = { reading: 4 };
    const { facts, details } = reopen();
    assert.deepEqual(facts[0].details, { heading: 'Tiles' });
    assert.deepEqual([details.stages, details.model], [undefined, record.details.model]);
  });

  it('is told apart from other files, and from a batch of records', () => {
    const json = JSON.stringify(record);
    for (const other of ['# Notes', '{"name": "kiln"}', '[1]', '']) {
      assert.throws(() => parseRecord(other), /not a record/);
    }
    assert.throws(() => parseRecord(`${json}\r\n${json}\n`), /several records/);
    assert.throws(() => parseRecord(json.slice(0, 99)), /damaged: it is not JSON/);
  });

  it('opens when it failed, or was saved with a BOM', () => {
    const failed = failedRecord('3', 'The line is not JSON.');
    assert.deepEqual(parseRecord(`\uFEFF${JSON.stringify(failed)}`), failed);
  });

  it('is refused by name when its format is newer', () => {
    record = { format: 2 };
    assert.throws(reopen, /format 2.*update Hoplight/);
  });

  const damages = [
    [(r) => delete r.chains, /chains is missing/],
    [(r) => (r.facts[1].span.end = 'far'), /facts\[1\]\.span\.end is wrong/],
    [(r) => (r.facts[1].span.end = 999), /facts\[1\]\.span lies outside its source/],
    [(r) => (r.facts[1].id = 'f1'), /facts\[1\]\.id is used twice/],
    [
      (r) =>
        r.steps.push({
          id: 's9',
          text: 'x',
          start: 0,
          end: 9,
          verdict: 'aside',
          reason: '',
          facts: [],
          steps: [],
        }),
      /\.end lies outside the checked answer/,
    ],
    [(r) => (r.answer.verdict = 'fine'), /answer\.verdict is wrong/],
    [(r) => (r.answer.facts = ['f9']), /answer\.facts names no fact \("f9"\)/],
    [(r) => (r.relations[0].to = 'e99'), /relations\[0\]\.to names no entity/],
  ];
  for (const [damage, message] of damages) {
    it(`names the field at fault: ${message.source}`, () => {
      damage(record);
      assert.throws(reopen, { name: 'InputError', message });
    });
  }

  it('has a JSON schema that requires every array', () => {
    const { required } = recordJsonSchema();
    const arrays = Object.keys(record).filter((key) => Array.isArray(record[key]));
    assert.deepEqual(
      arrays.filter((key) => !required.includes(key)),
      [],
    );
  });
});
