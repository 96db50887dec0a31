import assert from 'node:assert/strict';
import { quotesOf, read, textsOf } from './read';

describe('structured files', () => {
  it('reads JSON as fields that keep their keys', () => {
    const corpus = read(
      '\ufeff{"open": {"Friday": "8-4"}, "note": "It is \\"new\\".\\nCaf\\u00e9 too."}',
      'a.json',
    );
    assert.deepEqual(
      corpus.facts.map((fact) => fact.text),
      ['open Friday: 8-4', 'note: It is "new".', 'note: Café too.'],
    );
    assert.equal(quotesOf(corpus)[0], '"Friday": "8-4"');
  });

  it('tells records apart by name, or by position', () => {
    assert.deepEqual(textsOf('{"name":"Tern","crew":4}\r\n\r\n{"crew":2}\n', 'a.jsonl'), [
      'Tern name: Tern',
      'Tern crew: 4',
      '2 crew: 2',
    ]);
  });

  it('reads YAML scalars of every style', () => {
    const yaml =
      "boat:\n  crew: 4 # at most\n  motto: 'it''s calm'\n  log: |\n    We left. We came\n    back.\n  flags: [red]\n";
    assert.deepEqual(textsOf(yaml, 'a.yml'), [
      'boat crew: 4',
      "boat motto: it's calm",
      'boat log: We left.',
      'boat log: We came back.',
      'boat flags: red',
    ]);
  });

  it('reads CSV with semicolons, quotes and a title', () => {
    const corpus = read(
      '\ufeffFleet, 2031\r\n\r\nBoat;Length\r\n"The ""Tern""\r\nII";7,5\r\n🛶;3\r\n',
      'a.csv',
    );
    assert.deepEqual(
      corpus.facts.map((fact) => fact.text),
      ['Boat: The "Tern" II; Length: 7.5', 'Boat: 🛶; Length: 3'],
    );
    assert.equal(quotesOf(corpus)[1], '🛶;3');
    assert.deepEqual(corpus.facts[0].headings, ['Fleet, 2031']);
  });

  it('reads code by its lines, and comments as prose', () => {
    const { facts } = read(
      '// The cache holds\n// ten items.\nconst url = "a//b";\n/** It is small. */',
      'a.ts',
    );
    assert.deepEqual(
      facts.map((f) => [f.kind, f.text]),
      [
        ['fact', 'The cache holds ten items.'],
        ['other', 'const url = "a//b";'],
        ['fact', 'It is small.'],
      ],
    );
  });

  for (const [name, text] of [
    ['a.json', '{\n"a": }'],
    ['a.jsonl', '{"a":1}\n{oops}'],
    ['a.yaml', 'a: 1\nb: c: d'],
    ['a.csv', 'a,b\n1,"2\n3,4'],
  ]) {
    it(`names the file and line of a fault in ${name}`, () => {
      assert.throws(() => read(text, name), {
        name: 'InputError',
        message: new RegExp(`^${name} .* line 2 `),
      });
    });
  }
});

describe('nesting', () => {
  const indented = (depth, line) =>
    Array.from({ length: depth }, (_, at) => ' '.repeat(at * 2) + line).join('\n');
  for (const [name, nested, deepest] of [
    ['quotes.md', (depth) => `${'> '.repeat(depth)}x`, 50_000],
    ['list.md', (depth) => indented(depth, '- x'), 500],
    ['list.txt', (depth) => indented(depth, '- x'), 500],
    ['a.json', (depth) => `${'['.repeat(depth)}1${']'.repeat(depth)}`, 50_000],
    ['flow.yaml', (depth) => `${'['.repeat(depth)}1${']'.repeat(depth)}`, 50_000],
    ['block.yaml', (depth) => `${indented(depth, 'a:')} 1`, 500],
  ]) {
    it(`takes 64 levels of ${name} and refuses more`, () => {
      assert.ok(read(nested(64), name).facts.length > 0);
      for (const depth of [65, deepest]) {
        assert.throws(() => read(nested(depth), name), {
          name: 'InputError',
          message: /more than 64 levels/,
        });
      }
    });
  }

  it('survives thousands of emphasis marks', () => {
    const marks = '*'.repeat(25_000);
    assert.ok(textsOf(`${marks}word${marks}`).join('').includes('word'));
  });
});
