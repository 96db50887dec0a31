import assert from 'node:assert/strict';
import { evidenceOf, jsonLines, useFolder } from '../../support/evaluation';

const CONTEXT = [
  ['Tern (ferry)', ['The Tern is a ferry.', ' Edda Voss built it.']],
  ['Edda Voss', ['Edda Voss was born in Kiel.']],
];
const HOTPOT = {
  _id: 'h1',
  question: "Where was the Tern's builder born?",
  answer: 'Kiel',
  type: 'bridge',
  context: CONTEXT,
  supporting_facts: [
    ['Tern (ferry)', 1],
    ['Edda Voss', 0],
  ],
};

describe('public data sets', () => {
  const { read } = useFolder();

  it('reads HotpotQA as a source a paragraph, in either layout', async () => {
    const original = await read([HOTPOT]);
    assert.equal(original.format, 'hotpotqa');
    assert.deepEqual(original.request, {
      task: 'ask',
      question: HOTPOT.question,
      sources: [
        { name: 'Tern (ferry)', text: 'The Tern is a ferry. Edda Voss built it.' },
        { name: 'Edda Voss', text: 'Edda Voss was born in Kiel.' },
      ],
    });
    assert.deepEqual(evidenceOf(original), ['Edda Voss built it.', 'Edda Voss was born in Kiel.']);
    const title = CONTEXT.map(([name]) => name);
    const columns = {
      ...HOTPOT,
      context: { title, sentences: CONTEXT.map(([, sentences]) => sentences) },
      supporting_facts: { title, sent_id: [1, 0] },
    };
    assert.deepEqual((await read(jsonLines(columns))).items, original.items);
  });

  it('keeps a supporting fact that points past its paragraph, as one that cannot be found', async () => {
    const item = await read([{ ...HOTPOT, supporting_facts: [['Edda Voss', 9]] }]);
    assert.deepEqual(item.gold.evidence.sets, [[[]]]);
  });

  it("reads 2Wiki's relations", async () => {
    const evidences = [['Edda Voss', 'place of birth', 'Kiel']];
    const { format, gold } = await read([{ ...HOTPOT, evidences }]);
    assert.deepEqual([format, gold.relations], ['2wiki', evidences]);
  });

  it("reads MuSiQue's aliases, hops and paragraphs, even under one title", async () => {
    const item = await read(
      jsonLines({
        id: 'm1',
        question: 'Where is the yard?',
        answer: 'Kiel',
        answer_aliases: ['Kiel city'],
        question_decomposition: [{}, {}],
        paragraphs: [
          { title: 'Yard', paragraph_text: 'It is old.', is_supporting: false },
          { title: 'Yard', paragraph_text: 'It is in Kiel. It is big.', is_supporting: true },
        ],
      }),
    );
    assert.deepEqual([item.gold.answers, item.gold.depth], [['Kiel', 'Kiel city'], 2]);
    assert.deepEqual(evidenceOf(item), ['It is in Kiel. It is big.']);
  });

  it('gives a bAbI question its story so far, without earlier questions or stories', async () => {
    const lines = [
      ...['1 Ola ran to the shed.', '2 Where is Ola? \tshed\t1', '3 Ola ran to the pier.'],
      ...['4 Where is Ola? \tpier\t3', '1 Pim ran to the loft.', '2 Where is Pim? \tloft\t1'],
    ];
    const { items } = await read(`\uFEFF${lines.join('\r\n')}`);
    assert.deepEqual(
      items.map(({ request }) => request.sources[0].text),
      [
        'Ola ran to the shed.',
        'Ola ran to the shed.\nOla ran to the pier.',
        'Pim ran to the loft.',
      ],
    );
    assert.deepEqual(
      [items[1].gold.answer, evidenceOf(items[1])],
      ['pier', ['Ola ran to the pier.']],
    );
  });

  it("asks ProofWriter's statements as questions, in all three layouts", async () => {
    const lists = await read([
      {
        linelist: ['The elk is shy.', 'Shy things are calm.'],
        questions: ['The elk is calm.', 'The elk is not shy.', 'Ola is calm.'],
        answers: [true, false, 'Unknown'],
      },
    ]);
    assert.deepEqual(
      lists.items.map(({ request, gold }) => [request.question, gold.answer, gold.label]),
      [
        ['Is it true that the elk is calm?', 'yes', 'true'],
        ['Is it true that the elk is not shy?', 'no', 'false'],
        ['Is it true that Ola is calm?', 'unknown', 'unknown'],
      ],
    );
    const proofs = '[(((triple1) -> rule1))]';
    const original = await read(
      jsonLines({
        id: 't',
        theory: '',
        triples: { triple1: { text: 'The elk is shy.' } },
        rules: { rule1: { text: 'Shy things are calm.' } },
        questions: { Q1: { question: 'The elk is calm.', answer: true, QDep: 1, proofs } },
      }),
    );
    assert.deepEqual([original.request, original.gold.depth], [lists.request, 1]);
    assert.deepEqual(evidenceOf(original), ['The elk is shy.', 'Shy things are calm.']);
    const context = lists.request.sources[0].text;
    const question = 'Is this true, false, or unknown? The elk is calm.';
    const logicLm = await read([{ id: 'l', context, question, options: [], answer: 'C' }]);
    assert.deepEqual([logicLm.request, logicLm.gold.answer], [lists.request, 'unknown']);
  });

  it("reads RAGTruth's three kinds of source, and its offsets in code points", async () => {
    const responses = [{ response: '🚢 It sank.', labels: [{ start: 5, end: 9 }] }];
    const passages = 'passage 1:It floats.\n\npassage 2:It is red.\n\n';
    const sources = [{ question: 'Does it float?', passages }, { stars: 4 }, 'It floats.'];
    const { items } = await read(
      jsonLines(...sources.map((source, source_id) => ({ source_id, source, responses }))),
    );
    assert.deepEqual(
      items.map(({ request }) => request.sources.map(({ name, text }) => `${name}=${text}`)),
      [
        ['passage 1=It floats.', 'passage 2=It is red.'],
        ['record.json={\n  "stars": 4\n}'],
        ['text=It floats.'],
      ],
    );
    const [{ start, end }] = items[0].gold.faults;
    assert.equal(items[0].request.answer.slice(start, end), 'sank');
  });

  it("takes only FaithBench's unwanted spans as faults", async () => {
    const annotations = [
      { label: ['Benign'], summary_start: 0, summary_end: 2 },
      { label: ['Questionable', 'Unwanted.Intrinsic'], summary_start: 3, summary_end: 7 },
    ];
    const sample = { source: 'It floats.', summary: 'It sank.', annotations };
    const { id, gold } = await read({ samples: [{ ...sample, metadata: { raw_sample_id: 15 } }] });
    assert.deepEqual([id, gold.faults], ['15', [{ start: 3, end: 7 }]]);
  });

  it('takes a partly supported WiCE claim as one not to pass', async () => {
    const evidence = ['Menu', 'It floats.'];
    const claim = { claim: 'It floats well.', label: 'partially_supported', evidence };
    const item = await read(jsonLines({ ...claim, supporting_sentences: [[1]] }));
    assert.deepEqual([item.gold.supported, evidenceOf(item)], [false, ['It floats.']]);
  });

  it("finds a treebank sentence's main subject, past an earlier use of the word", async () => {
    const word = (id, form, head, relation) =>
      [id, form, '_', '_', '_', '_', head, relation, '_', '_'].join('\t');
    const { items, gold } = await read(
      [
        ...['# text = Row', word(1, 'Row', 0, 'root'), '', '# text = Like gulls gulls fly'],
        ...[word(1, 'Like', 2, 'case'), word(2, 'gulls', 4, 'obl'), word(3, 'gulls', 4, 'nsubj')],
        word(4, 'fly', 0, 'root'),
      ].join('\n'),
    );
    assert.deepEqual([items.length, gold.head], [1, { start: 11, end: 16 }]);
  });

  const question = 'Which floats?';
  const options = ['lead', 'cork'];
  const choices = (...labels) => labels.map((label, i) => ({ label, text: options[i] }));
  const CHOICE_SETS = {
    commonsenseqa: jsonLines({
      answerKey: 'B',
      question: { stem: question, question_concept: 'float', choices: choices('A', 'B') },
    }),
    arc: jsonLines({ answerKey: '2', question: { stem: question, choices: choices('1', '2') } }),
    aqua: jsonLines({ question, options: ['A)lead', 'B)cork'], correct: 'B' }),
    'ar-lsat': [{ passage: 'A pond.', questions: [{ id: 'a', question, options, answer: 'B' }] }],
    reclor: [{ context: 'A pond.', question, answers: options, label: 1 }],
    bbh: {
      canary: 'none',
      examples: [{ input: `${question}\nOptions:\n(A) lead\n(B) cork`, target: '(B)' }],
    },
  };
  for (const [name, content] of Object.entries(CHOICE_SETS)) {
    it(`reads ${name}'s choices without their letters`, async () => {
      const { format, request, gold } = await read(content);
      assert.deepEqual([format, request.question, request.choices], [name, question, options]);
      assert.deepEqual(gold, { kind: 'choice', choice: 1 });
    });
  }

  it("takes LogiQA's options by position, whatever they start with", async () => {
    const { request, gold } = await read(
      '\nc\nA pond.\nWhich?\nA.lead\nB.iron\nA cork\nDr.D.Voss\n',
    );
    assert.deepEqual([request.choices, gold.choice], [['lead', 'iron', 'A cork', 'Dr.D.Voss'], 2]);
  });

  it('keeps worked solutions and explanations out of the request', async () => {
    const gsm8k = await read(jsonLines({ question, answer: 'Add them.\n#### 1,200' }));
    const strategy = await read([{ qid: 's', question, answer: false, facts: ['It sinks.'] }]);
    assert.deepEqual([gsm8k.gold.value, strategy.gold.answer], [1200, 'no']);
    for (const { request } of [gsm8k, strategy]) {
      assert.deepEqual(request, { task: 'ask', sources: [], question });
    }
  });

  it('reads SVAMP and Last Letters', async () => {
    const svamp = await read([{ ID: 's', Body: 'Ola has 2 oars.', Question: question, Answer: 2 }]);
    assert.deepEqual([svamp.request.sources[0].text, svamp.gold.value], ['Ola has 2 oars.', 2]);
    const examples = [{ question: 'Take the last letters of "Ola Pim".', answer: 'am' }];
    assert.deepEqual((await read({ examples })).gold, { kind: 'letters', answer: 'am' });
  });

  it('names the line, record and field of a fault, and refuses a file that is cut short', async () => {
    const damaged = `[\n${JSON.stringify(HOTPOT)},\n${JSON.stringify({ ...HOTPOT, answer: undefined })}]`;
    await assert.rejects(read(damaged), /data:3: in record 2, answer is missing/);
    await assert.rejects(read(`[${JSON.stringify(HOTPOT)},{"a`), /data:1: the file ends before/);
    await assert.rejects(read([HOTPOT], { format: 'musique' }), /id is missing/);
    await assert.rejects(read('Dear diary'), /not recognised; name it with --input-format/);
    await assert.rejects(read(' \n'), /is empty/);
  });
});
