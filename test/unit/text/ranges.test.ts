import assert from 'node:assert/strict';
import fc from 'fast-check';
import { read, written } from './read';

const PIECES = [
  ...['Ana', 'the pump', 'she', 'it', 'failed', 'is', "isn't", "Bo's", 'Dr.', '12:30', 'if', 'of'],
  ...[
    ' ',
    ' ',
    ' ',
    '. ',
    '? ',
    ', ',
    ': ',
    '\n',
    '\r\n',
    '\n\n',
    '\t',
    '\u00a0',
    '\ufeff',
    '\u00ad',
  ],
  ...[
    '- ',
    '  1. ',
    '> ',
    '# ',
    '**',
    '_',
    '`',
    '```',
    '[',
    '](https://example.org)',
    '|',
    '|-|-|',
  ],
  ...[
    '"',
    '’',
    '(',
    ')',
    '\\',
    '&amp;',
    '<b>',
    '// ',
    '<table><tr><td>',
    '<td rowspan=2>',
    '<tr>',
    '</table>',
    ' = ',
    '\n+',
    '\n-',
    '"""',
    '[^1]',
    '\n```ini\n',
    '/*',
    '*/',
    'e\u0301',
    'ß',
    '天气',
    '。',
    '👩‍👩‍👦',
  ],
];
const texts = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 60, size: 'max' })
  .map((pieces) => pieces.join(''));
const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
const records = fc
  .dictionary(texts, fc.oneof(texts, fc.array(texts, { maxLength: 2 })), { maxKeys: 3 })
  .map((value) => JSON.stringify(value));
const tables = fc
  .array(fc.tuple(texts, texts), { maxLength: 3 })
  .map((rows) => ['a,b', ...rows.map((row) => row.map(quoted).join())].join('\r\n'));

function assertRanges(corpus) {
  let cursor = 0;
  for (const fact of corpus.facts) {
    const { start, end } = fact.span;
    assert.ok(
      cursor <= start && start < end && end <= corpus.sources[0].text.length,
      'facts are in order',
    );
    assert.ok(written(corpus, fact.span).isWellFormed(), 'no character is cut in two');
    assert.match(fact.text, /^\S(?:.*\S)?$/);
    cursor = end;
    const inner = [
      ...fact.tokens,
      ...fact.mentions.map((mention) => mention.span),
      fact.subject ?? fact.span,
    ];
    for (const range of inner)
      assert.ok(
        start <= range.start && range.start <= range.end && range.end <= end,
        'inside its fact',
      );
    for (const token of fact.tokens.filter((t) => t.text === 'pump' && t.end - t.start === 4)) {
      assert.equal(written(corpus, { ...token, source: 0 }), 'pump');
    }
    for (const { entity } of fact.mentions)
      assert.ok(corpus.entityById.get(entity).facts.includes(fact.id));
  }
}

describe('ranges', () => {
  for (const [name, inputs] of [
    ['a.md', texts],
    ['a.txt', texts],
    ['a.ts', texts],
    ['a.toml', texts],
    ['a.diff', texts],
    ['context 1', texts],
    ['a.json', records],
    ['a.csv', tables],
  ]) {
    it(`are exact and never overlap in ${name}`, () => {
      fc.assert(
        fc.property(inputs, (text) => assertRanges(read(text, name))),
        { seed: 7, numRuns: 400 },
      );
    });
  }
});
