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

  it('can read a sum that stands in another language', () => {
    const text = 'Das Schiff ist nicht im Hafen.\n\nDie Pumpe ist auch nicht neu.\n\n7 + 5 = 12.';
    assert.deepEqual(
      read(text).facts.map(({ english }) => english),
      [false, false, true],
    );
  });
});
