import assert from 'node:assert/strict';
import { asPassage, inContext } from '../../../src/core/document/context';
import { FactIndex } from '../../../src/core/document/fact-index';
import { analyse } from '../../../src/core/graph/analyse';
import { editCorpus } from '../../../src/core/graph/edit-corpus';
import { quotesOf, read } from './read';

const lastOf = (corpus) => inContext(corpus.facts.at(-1), corpus);
const linesOf = (corpus) => asPassage(corpus.facts, corpus).split('\n');

describe('a fact in context', () => {
  for (const [what, name, text, expected] of [
    ['nested headings', 'a.md', '# 2.0\n## Removed\n- Fax', '2.0: Removed: Fax.'],
    [
      'a wiki heading',
      'a.txt',
      '== Tern ==\n=== Crew ===\nFour sail it.',
      'Tern: Crew: Four sail it.',
    ],
    ['a line in bold', 'a.md', '**Myths**\n\nTides stop.\n\nFish sleep.', 'Myths: Fish sleep.'],
    ["its source's title", 'Port Ellery', 'Fishing pays.', 'Port Ellery: Fishing pays.'],
    [
      'parent items',
      'a.md',
      'Banned:\n- Deck\n  - Night\n    - Grills',
      'Banned: Deck: Night: Grills.',
    ],
    ['a header line', 'a.txt', 'Tern:\n Crew: 4\nSkua:\n Crew: 6\n Flag: red', 'Skua: Flag: red.'],
    [
      'the record that its paragraph is',
      'a.txt',
      'Boat: Tern\nCrew: 4\n\nBoat: Skua\nCrew: 6',
      'For Boat Skua, Crew: 6.',
    ],
    [
      'its speaker',
      'a.txt',
      '[09:10] Ida: over to you\n[09:11] Per: Right. I steer.',
      '[09:11] Per: I steer.',
    ],
    [
      'its sender',
      'a.eml',
      'From: Ida <ida@example.org>\nSubject: Oars\n\nI paid.',
      'Ida writes: I paid.',
    ],
    [
      'the writer whom a reply quotes',
      'a.eml',
      'From: Ida\nSubject: Oars\n\nPer wrote:\n> I paid\n> twice.',
      'Per wrote: I paid twice.',
    ],
    [
      'its question',
      'a.txt',
      'Q: Is it deep?\nA: No.\nQ: Is it cold?\nA: Yes. Very.',
      'Q: Is it cold? A: Very.',
    ],
    [
      'its speaker, on a line of several',
      'a.txt',
      'Ida: Who steers? Per: I do. I know it.',
      'Per: I know it.',
    ],
    ['an empty box', 'a.txt', '- [ ] Tar the hull', 'It is not yet the case that: Tar the hull.'],
    ['a ticked box', 'a.md', '- [x] Tar the hull', 'Tar the hull (done).'],
    ['nothing that is struck out', 'context 1', 'It costs ~~4~~ 6 euros.', 'It costs 6 euros.'],
    ['its function', 'a.py', 'def moor():\n    lines = 4', 'def moor(): lines = 4.'],
    [
      'a comment mark',
      'a.ts',
      '// speed = 9;',
      'The line "speed = 9;" is commented out and does not apply.',
    ],
    [
      'a short address',
      'a.md',
      `See https://example.org/${'deep/'.repeat(20)}log.`,
      'See example.org/…/deep/log.',
    ],
    [
      'ticks and blanks',
      'a.md',
      '| Boat | Radio | Raft | Oven |\n|-|-|-|-|\n| Tern | ✓ | ✗ | |',
      'For Boat Tern, Radio: yes; Raft: no; Oven is not ticked.',
    ],
    [
      'a cell that spans rows',
      'a.md',
      '<table><tr><th>Boat<th>Year<th>Crew\n<tr><td rowspan=2>Tern<td>2030<td>4\n\n<tr><td>2031<td>5</table>',
      'For Boat Tern, Year is 2031; Crew is 5.',
    ],
    [
      'its JSON record',
      'context 2',
      '{"berth": "B7", "hasPower": false}',
      'For berth B7, has Power: no.',
    ],
    [
      'a position, where names repeat',
      'a.json',
      '[{"boat":"Tern","crew":4},{"boat":"Tern","crew":5}]',
      'For boat Tern (item 2), crew is 5.',
    ],
    [
      'a null',
      'context 1',
      "{'name': 'Tern', 'radio': None}",
      'For Tern, radio (null) may or may not apply.',
    ],
    ['its list', 'a.yaml', 'tern:\n  flags: [red]', 'For tern, flags includes red.'],
    [
      'its keys in a fence',
      'a.md',
      '- Set:\n  ```yaml\n  tern:\n    crew: 4\n  ```',
      'Set: For tern, crew is 4.',
    ],
    [
      'its TOML table',
      'a.toml',
      '[[boat]]\nname = "Tern"\n[[boat]]\nname = "Skua"\ncrew = 6 # most',
      'For boat Skua, crew is 6.',
    ],
    [
      'its INI section',
      'context 1',
      '[tern]\ncrew=4\n[skua]\nmax_crew=6',
      'For skua, max crew is 6.',
    ],
    ['a quoted value', '.env.local', 'export MOTTO="calm # seas"', 'MOTTO is calm # seas.'],
  ]) {
    it(`is read with ${what}`, () => {
      assert.equal(lastOf(read(text, name)), expected);
      assert.equal(lastOf(read(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`, name)), expected);
    });
  }

  it('is read as text where it only looks like data', () => {
    assert.equal(lastOf(read('{"a": and so on', 'context 1')), '{"a": and so on.');
    assert.equal(lastOf(read('```json\n{"a": ...}\n```')), '{"a": ...}');
  });

  it('takes no sign or bullet for the side of a diff', () => {
    assert.doesNotMatch(
      linesOf(read('-5 at night\n+3 by day\n\n- slow\n+ cheap', 'a.txt')).join(),
      /change/,
    );
  });

  it('loses a lead-in that a what-if leaves out', () => {
    assert.equal(lastOf(editCorpus(read('Banned:\n- Grills'), { without: ['f1'] })), 'Grills.');
  });

  it('is found by the words of its context', () => {
    const corpus = read('- Tern\n  - Four berths\n- Skua\n  - Six berths');
    assert.equal(
      new FactIndex(corpus).search('Skua berths', 3).filter((f) => f.parent)[0].id,
      'f4',
    );
  });

  it('keeps an exact range in a settings file', () => {
    const corpus = read('[tern]\n# Checked in May.\nports = [\n  1,\n]  # two\ncrew: 4\n', 'a.cfg');
    assert.deepEqual(quotesOf(corpus), ['Checked in May.', 'ports = [\n  1,\n]', 'crew: 4']);
  });
});

describe('a passage', () => {
  it('says a lead-in once, and ends its reach with its list', () => {
    assert.deepEqual(linesOf(read('Banned:\n- Grills\n- Drones\n\nDogs are welcome.')), [
      'Banned: Grills; Drones.',
      'Dogs are welcome.',
    ]);
  });

  it('says a short heading again for items that are sentences', () => {
    assert.deepEqual(linesOf(read('# Myths\n- Tides stop.\n- Fish sleep.')), [
      'Myths: Tides stop. Myths: Fish sleep.',
    ]);
  });

  it('names each record once', () => {
    const corpus = read(
      '[{"berth":"B7","depth":3,"free":true},{"berth":"C1","depth":5}]',
      'a.json',
    );
    assert.deepEqual(linesOf(corpus), [
      'For berth B7, depth is 3; free: yes.',
      'For berth C1, depth is 5.',
    ]);
  });

  for (const [name, text] of [
    ['a.patch', '@@ -1,2 +1,2 @@\n-crew = 4\n+crew = 6\n flag = red'],
    ['a.md', '```diff\n- crew = 4\n+ crew = 6\n  flag = red\n```'],
    ['context 1', '-crew = 4\n+crew = 6\n flag = red'],
  ]) {
    it(`gives the sides of a diff in ${name}`, () => {
      assert.deepEqual(linesOf(read(text, name)), [
        'Removed by the change: crew = 4.',
        'Added by the change: crew = 6.',
        'Unchanged: flag = red.',
      ]);
    });
  }

  it('puts a footnote where its mark stands', () => {
    assert.deepEqual(linesOf(read('Mooring is free[^a]. Fuel is not.\n\n[^a]: In winter only.')), [
      'Mooring is free (In winter only). Fuel is not.',
    ]);
  });

  it('names the sources whose names say something', () => {
    const corpus = analyse([
      { name: 'rules/winter.md', text: 'Mooring is free.' },
      { name: 'context 2', text: 'Fuel is dear.' },
    ]);
    assert.deepEqual(linesOf(corpus), [
      'rules/winter: Mooring is free.',
      'Elsewhere: Fuel is dear.',
    ]);
  });

  it('marks a gap before a pronoun that is not resolved', () => {
    const corpus = read('Ida rows. Tomas met Henry. He waved.');
    assert.equal(asPassage([corpus.facts[2], corpus.facts[0]], corpus), 'Ida rows. […] He waved.');
  });
});
