import assert from 'node:assert/strict';
import { read, textsOf } from './read';

describe('text as people save it', () => {
  it("leaves out a terminal's colour codes", () => {
    const text = '\u001b[1;32mThe pump\u001b[0m stopped.';
    assert.deepEqual(textsOf(text, 'run.log'), ['The pump stopped.']);
  });

  it('reads YAML whose lines end in a bare carriage return', () => {
    const lines = ['ship: Petrel', 'port: Bergen', ''];
    assert.deepEqual(textsOf(lines.join('\r'), 'a.yaml'), textsOf(lines.join('\n'), 'a.yaml'));
  });

  it('leaves out words that Markdown strikes out', () => {
    assert.deepEqual(textsOf('Fares ~~fell~~ <del>stayed</del> rose.'), ['Fares rose.']);
  });

  it("names a table's columns in a text with no file name", () => {
    const table =
      '| Ship | Port | Cars |\r\n|---|---|--:|\r\n| Petrel | | 40 |\r\nSkua | Cork | 12';
    assert.deepEqual(textsOf(table, 'stdin'), [
      'Ship: Petrel; Cars: 40',
      'Ship: Skua; Port: Cork; Cars: 12',
    ]);
  });

  it('reads data inside a code fence, or under a hint at its separator', () => {
    for (const text of ['```csv\nShip;Cars\nSkua;12\n```\n', 'sep=;\nShip;Cars\nSkua;12'])
      assert.deepEqual(
        read(text, 'a.csv').facts.map(({ text, headings }) => [text, headings]),
        [['Ship: Skua; Cars: 12', ['a.csv']]],
      );
    assert.deepEqual(textsOf('```json\n{"cars": NaN}\n```', 'a.json'), ['cars: NaN']);
  });

  it('takes a first row of data for no header, and a row of years for one', () => {
    assert.deepEqual(textsOf('Petrel,40\nSkua,12', 'a.csv'), ['Petrel: 40', 'Skua: 12']);
    assert.deepEqual(textsOf('Ship,2023\nSkua,12', 'a.csv'), ['Ship: Skua; 2023: 12']);
  });

  it('joins the lines of a comment that end in a bare carriage return', () => {
    assert.deepEqual(textsOf('# It retries\r# twice.\rrun()', 'a.py'), [
      'It retries twice.',
      'run()',
    ]);
  });

  it('parts a title from the line under it, but not a wrapped name or span of dates', () => {
    const sentence = 'Marta Berg sails the ferry Petrel to the island.';
    for (const name of ['a.txt', 'a.md']) {
      for (const title of ['Notes', 'Crew Handbook'])
        assert.deepEqual(textsOf(`${title}\n${sentence}`, name), [sentence]);
      assert.deepEqual(textsOf(sentence.replace(' ', '\n'), name), [sentence]);
      assert.deepEqual(textsOf('Ole Berg (May 7, 1869\n– June 2, 1926) was a pilot.', name), [
        'Ole Berg (May 7, 1869 – June 2, 1926) was a pilot.',
      ]);
    }
  });

  it('can read a sum that stands in another language', () => {
    const text = 'Das Schiff ist nicht im Hafen.\n\nDie Pumpe ist auch nicht neu.\n\n7 + 5 = 12.';
    assert.deepEqual(
      read(text).facts.map(({ english }) => english),
      [false, false, true],
    );
  });
});
