import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { METHOD_CATALOGUE } from '../../../src/core/record/method-names';
import { PAPER_PRESET, resolveSettings, settingsSchema } from '../../../src/core/record/settings';
import { METHODS } from '../../../src/core/methods/published';

const page = readFileSync('docs/methods.md', 'utf8');

/** The rows of the first table under a heading, without their code marks. */
function tableUnder(heading) {
  const table = /^\|[^]*?\|\n(?!\|)/m.exec(page.slice(page.indexOf(heading)))[0];
  const rows = table.trim().split('\n').slice(2);
  return rows.map((row) =>
    row
      .split('|')
      .slice(1, -1)
      .map((cell) => cell.trim().replace(/^`|`$/g, '')),
  );
}

describe('settings', () => {
  it('default to the values that the papers give', () => {
    const settings = resolveSettings({});
    const published = {
      samples: 5,
      relationThreshold: 0.7,
      maxHops: 5,
      semanticThreshold: 0.5,
      extensionFactor: 0.5,
      paths: 5,
      temperature: 0.3,
      support: 2,
      attempts: 3,
      questionWeight: 1,
      contextWeight: 0.5,
      proposedPaths: 3,
      shots: 5,
    };
    assert.deepEqual(settings, { ...settings, ...published });
  });

  for (const [set, message] of [
    [{ sample: 3 }, 'There is no setting "sample": use one of samples.'],
    [{ samples: 0 }, 'The setting samples must be a whole number from 1 to 100, but is 0.'],
    [{ vote: 'no' }, 'The setting vote must be true or false, but is "no".'],
    [
      { relationThreshold: 70 },
      'The setting relationThreshold must be a number from 0 to 1, but is 70.',
    ],
    [
      { answerFrom: 'x' },
      'The setting answerFrom must be one of both, subgraph, paths, but is "x".',
    ],
    [
      { examples: [{ answer: 'a' }] },
      'The setting examples[0].question must be some text, but is missing.',
    ],
    [
      { examples: [{ question: 'q', answer: 'a', fact: [] }] },
      'The setting examples[0] has an unknown field "fact": remove or rename it.',
    ],
  ]) {
    it(`refuse ${JSON.stringify(set)}`, () => {
      assert.throws(() => resolveSettings(set), { name: 'InputError', message });
    });
  }
});

describe('docs/methods.md', () => {
  it('lists every parameter with its default and meaning', () => {
    const defaults = resolveSettings({});
    const rows = Object.entries(settingsSchema.shape).map(([name, { description }]) => [
      name,
      JSON.stringify(defaults[name]).replaceAll('"', ''),
      description,
    ]);
    assert.deepEqual(tableUnder('## Parameters'), rows);
  });

  it('lists as departures exactly what the preset turns off', () => {
    const names = tableUnder('## Departures').map(([name]) => name);
    assert.deepEqual(names.sort(), Object.keys(PAPER_PRESET).sort());
  });

  it('lists every method, and where it runs', () => {
    assert.deepEqual(
      tableUnder('# Methods').map(([name, , builtIn]) => [name, builtIn === 'no']),
      Object.entries(METHOD_CATALOGUE).map(([name, { needsChat }]) => [name, needsChat]),
    );
    assert.deepEqual(['auto', ...Object.keys(METHODS)], Object.keys(METHOD_CATALOGUE));
  });

  it('shows a demonstration that is valid', () => {
    const examples = [JSON.parse(/```json\n([^]*?)```/.exec(page)[1])];
    assert.equal(resolveSettings({ examples }).examples[0].answer, 'no');
  });
});
