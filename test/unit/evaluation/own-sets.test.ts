import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { evidenceOf, jsonLines, useFolder } from '../../support/evaluation';

const text = 'Edda Voss built the Tern, a ferry.';
const question = 'Who built the Tern?';

describe("a user's own data set", () => {
  const { path, read, write } = useFolder();

  const CSV_FORMS = {
    plain: `question,answer,text\n${question},Edda Voss|Voss,"${text}"\n`,
    'a BOM, CRLF and semicolons': `\uFEFFQuestion;Answer;Text\r\n${question};Edda Voss|Voss;${text}\r\n`,
    'tabs and other headings': `Context\tQuestion\tGround truth\n${text}\t${question}\tEdda Voss | Voss`,
    'a title and empty rows': `Ferry quiz,,\n,,\nquestion,answer,text\n\n${question},"[""Edda Voss"",""Voss""]","${text}"\n,,\n`,
  };
  for (const [form, csv] of Object.entries(CSV_FORMS)) {
    it(`reads CSV as it reads JSON Lines: ${form}`, async () => {
      const { items } = await read(jsonLines({ question, answers: ['Edda Voss', 'Voss'], text }));
      assert.deepEqual(items[0].gold.answers, ['Edda Voss', 'Voss']);
      assert.deepEqual((await read(csv)).items, items);
    });
  }

  it('tells the kinds of item apart, line by line', async () => {
    const { items } = await read(
      jsonLines(
        { text, question, answers: [] },
        { text, question, answer: 'Unknown' },
        { text, question, choices: ['Ola', 'Edda'], answer: 'b' },
        { text, claim: 'It is a ferry.', supported: true },
        { text, question, answer: 'It flew. So it has wings.', firstBroken: 'it flew' },
        { text, question, answer: 'It is a ferry.', firstBroken: null },
      ),
    );
    assert.deepEqual(JSON.parse(JSON.stringify(items.map(({ gold }) => gold))), [
      { kind: 'words', scorer: 'overlap', answers: [] },
      { kind: 'truth', answer: 'unknown' },
      { kind: 'choice', choice: 1 },
      { kind: 'claim', supported: true },
      { kind: 'trace', firstBroken: { start: 0, end: 7 } },
      { kind: 'trace', firstBroken: null },
    ]);
    const checked = items.map(({ request }) => request.answer !== undefined);
    assert.deepEqual(checked, [false, false, false, true, true, true]);
  });

  it('finds a document beside the file or in a folder, and evidence through its wraps', async () => {
    const line = jsonLines({
      document: 'a.txt',
      question,
      answer: 'Edda',
      evidence: ['Voss built'],
    });
    await assert.rejects(read(line), /data:1: document .* --documents/);
    mkdirSync(path('texts'));
    write('texts/a.txt', 'Edda Voss\r\nbuilt it.');
    const apart = await read(line, { documents: path('texts') });
    assert.deepEqual(evidenceOf(apart), ['Voss\r\nbuilt']);
    write('a.txt', 'Edda Voss\r\nbuilt it.');
    assert.deepEqual((await read(line)).items, apart.items);
  });

  const good = jsonLines({ text, question, answer: 'Edda' });
  const FAULTS = [
    [`${good}\n{"question":`, /data:3: it is not JSON/],
    [good + jsonLines({ text, question }), /data:2: answer is missing/],
    [
      good + jsonLines({ text, claim: 'It sank.', supported: 'maybe' }),
      /data:2: supported is wrong/,
    ],
    [
      jsonLines({ text, question, answer: 'x', evidence: ['a raft'] }),
      /evidence\[0\] is not a quote/,
    ],
    [jsonLines({ question, choices: ['a', 'b'], answer: 'z' }), /one of the choices/],
    [`question,answer,text\n${question},Edda,${text}\n`, /data:2: it has more cells than headings/],
    [`question,answer\n"${question},Edda\n`, /it is not CSV/],
    ['question,answer\n', /has no records/],
  ];
  for (const [content, message] of FAULTS) {
    it(`says ${message.source}`, () =>
      assert.rejects(read(content), { name: 'InputError', message }));
  }
});
