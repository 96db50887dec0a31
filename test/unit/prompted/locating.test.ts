import assert from 'node:assert/strict';
import { estimateTokens, transcript } from '../../../src/core/ports/transcript';
import { promptedRun, propose, relationsByWords } from '../../support/prompted';
import { answered, dataOf, linesOf, scored, triples } from '../../support/scripted-chat';

async function extract(text, script, { set = {}, question, ...options } = {}) {
  const opened = promptedRun(text, script, { set: { samples: 1, ...set }, ...options });
  const scope = { facts: opened.facts, question };
  const subgraph = await opened.run.extractor.findRelations(scope, opened.run);
  return { ...opened, scope, subgraph, relations: relationsByWords(subgraph) };
}

describe('what a chat model extracts', () => {
  const TEXT = 'Ines Duarte built the dam. She admires Raul. The canal is Dry.';
  const SCRIPT = {
    entities: { entities: ['ines duarte', 'The dam', 'dry', 'Zeno', '?!'] },
    relations: triples(
      'Ines Duarte | admires | Raul | She admires Raul',
      'Ines Duarte | built | dam | Ines put up a dam',
      'Raul | dug | canal | Raul dug the canal.',
      'Zeno | built | dam | Ines Duarte built the dam.',
    ),
  };

  it("keeps the text's spelling and ranges, and the tagger's ids", async () => {
    const { subgraph, run } = await extract(TEXT, SCRIPT);
    const found = subgraph.entities.slice(0, 4);
    const spelling = ({ start, end }) => TEXT.slice(start, end).replace(/^the /, '');
    assert.deepEqual(
      found.map(({ name, mentions }) => [name, ...mentions.map(spelling)]),
      [['Ines Duarte', 'Ines Duarte', 'She'], ['dam', 'dam'], ['Dry', 'Dry'], ['Zeno']],
    );
    assert.equal(found[0].id, run.corpus.facts[0].subjectEntity);
  });

  it('is located by its quote or its ends, and else kept, marked and out of the graph', async () => {
    const relations = [...(await extract(TEXT, SCRIPT)).relations.values()];
    assert.deepEqual(
      relations.map(({ facts, kept }) => [facts, kept]),
      [
        [['f2'], true],
        [['f1'], true],
        [[], false],
        [[], false],
      ],
    );
    assert.ok(relations.every(({ verdict }) => verdict === 'unverified'));
    assert.match(relations[2].details.reason, /^Not located/);
    assert.match(relations[3].details.reason, /does not name "Zeno"/);
  });

  it('joins the graph unlocated as published, still citing nothing', async () => {
    const { relations } = await extract(TEXT, SCRIPT, { set: { locatedOnly: false } });
    const { kept, facts } = relations.get('Raul | dug | canal');
    assert.deepEqual([kept, facts], [true, []]);
  });

  it('may come from the question, which is no evidence', async () => {
    const question = { text: 'If Zeno hires Raul, who is paid?' };
    const { subgraph } = await extract(
      TEXT,
      { relations: triples('Zeno | hires | Raul | Zeno hires Raul') },
      { question },
    );
    assert.deepEqual(
      subgraph.relations.map(({ kept, facts }) => [kept, facts]),
      [[true, []]],
    );
  });

  it('is asked for without a question when the scope has none', async () => {
    const { chat } = await extract(TEXT, SCRIPT);
    for (const { messages } of chat.requests) assert.doesNotMatch(transcript(messages), /question/);
  });

  it('keeps entities apart when their qualifiers differ, unless as published', async () => {
    const script = {
      entities: {
        entities: ['Saltmarsh (song)', 'saltmarsh (Film)', 'Saltmarsh (film)', 'Saltmarsh'],
      },
    };
    const names = async (keepQualifiers) =>
      (
        await extract('Saltmarsh is a song. Saltmarsh is also a film.', script, {
          set: { keepQualifiers },
        })
      ).subgraph.entities.map(({ name }) => name);
    assert.deepEqual(await names(true), ['Saltmarsh (song)', 'Saltmarsh (Film)']);
    assert.deepEqual(await names(false), ['Saltmarsh']);
  });

  it('keeps for each pair the implicit relations proposed most often', async () => {
    const implicit = ({ sample }) =>
      triples(`Raul | guess ${sample} | dam`, 'dam | is known to | Raul', 'Zeno | knows | Raul');
    const { run, scope, subgraph } = await extract(
      TEXT,
      { ...SCRIPT, 'implicit-relations': implicit },
      { set: { samples: 3 } },
    );
    const inferred = await run.extractor.inferRelations(subgraph, scope, run);
    assert.deepEqual(
      inferred.map(({ label, kept }) => [label, kept]),
      [
        ['is known to', false],
        ['guess 0', false],
      ],
    );
  });

  it('requires one score under each number, and takes no reply that skips one', async () => {
    const score = async (reply) => {
      const { run, scope, subgraph } = await extract(TEXT, { ...SCRIPT, 'score-relations': reply });
      return run.extractor.scoreRelations(subgraph.relations, subgraph, scope, run);
    };
    const whole = ({ schema }) => {
      assert.deepEqual(schema.properties.scores.required, ['1', '2', '3', '4']);
      return scored(90, 10, 0, 55);
    };
    assert.deepEqual(await score(whole), [0.9, 0.1, 0, 0.55]);
    await assert.rejects(score(scored(90, 10, 0)), { failure: 'malformed' });
  });

  it('cites for an answer only the quotes that are in the text', async () => {
    const { run, facts, record } = promptedRun(TEXT, {
      answer: answered('Ines', 'built the dam', 'Ines owns the canal.', 'the'),
    });
    const reading = await run.answerer.answer({ question: { text: 'Who built it?' }, facts }, run);
    assert.deepEqual(reading.facts, ['f1']);
    assert.match(record.details.notes.join('\n'), /"Ines owns the canal\.", which was not found/);
  });

  it('works in a script without spaces', async () => {
    const { relations } = await extract('李明建造了水坝。水坝连接运河。', {
      relations: triples('水坝 | 连接 | 运河 | 水坝连接运河'),
    });
    assert.deepEqual(relations.get('水坝 | 连接 | 运河').facts, ['f2']);
  });
});

describe('a text longer than the window', () => {
  const window = 2048;
  const lines = Array.from({ length: 300 }, (_, at) => `Ines inspected valve V${at}.`);
  const TEXT = lines.with(200, 'Raul replaced the turbine.').join(' ');
  const assertFits = ({ requests }) => {
    for (const { messages, maxTokens } of requests) {
      assert.ok(estimateTokens(transcript(messages)) + maxTokens <= window);
    }
  };

  it('is read in parts, all of it, with entities merged across them', async () => {
    const relations = (request) => {
      const line = linesOf(request, 'text')[1];
      return triples(`Ines | inspected | ${/V\d+/.exec(line)} | ${line}`);
    };
    const { chat, subgraph, record, facts, run, scope } = await extract(
      TEXT,
      { entities: { entities: ['INES'] }, relations },
      { window },
    );
    const parts = chat.requestsFor('entities').map((request) => linesOf(request, 'text').slice(1));
    assert.deepEqual(
      parts.flat(),
      facts.map(({ text }) => text),
    );
    assert.ok(parts.length > 2);
    assert.equal(subgraph.relations.length, parts.length);
    assert.equal(new Set(subgraph.relations.map(({ from }) => from)).size, 1);
    assert.match(record.details.notes[0], /read in \d+ parts: f1–f\d+; .*–f300\./);
    await run.extractor.inferRelations(subgraph, scope, run);
    const last = subgraph.relations.slice(-1);
    assert.deepEqual(await run.extractor.scoreRelations(last, subgraph, scope, run), [0.5]);
    assert.ok(linesOf(chat.requests.at(-1), 'text').includes(parts.at(-1)[0]));
    assertFits(chat);
  });

  it('is narrowed for an answer, and the record names what was seen', async () => {
    const { run, chat, facts, record } = promptedRun(
      TEXT,
      { answer: answered('Raul') },
      { window },
    );
    await run.answerer.answer(
      {
        question: { text: 'Who replaced the turbine?' },
        facts,
        path: { text: 'a path', facts: [facts[299]] },
      },
      run,
    );
    assertFits(chat);
    assert.match(dataOf(chat.requests[0]), /Raul replaced the turbine[^]*V299/);
    assert.match(record.details.notes[0], /"answer" saw \d+ of 300 facts \(f1–f\d+, f201, f300\)/);
  });

  it('shows some facts of a chain whose summary alone is too long', async () => {
    const script = { 'answer-from-chains': { chains: [1], ...answered('Ines') } };
    const { chat, record } = await propose('chains', TEXT, 'Who inspected V123?', script, {
      window,
    });
    assertFits(chat);
    assert.match(record.chains[0].summary, /V0\b.*V299/);
    assert.match(dataOf(chat.requests.at(-1)), /V123/);
  });

  it('takes the room of demonstrations too', async () => {
    const { run, chat, facts, record } = promptedRun(TEXT, { 'answer-freely': 'Raul' }, { window });
    const examples = run.answerer.freeText.examples(run);
    await run.answerer.freeText.answerFreely(
      { question: { text: 'Who?' }, facts, style: 'cot', examples },
      run,
    );
    assertFits(chat);
    assert.match(record.details.notes[0], /had [1-4] of 5 demonstrations/);
  });

  it('is cut within a sentence that alone is too long, and the record says so', async () => {
    const sentence = `The list has ${'bolts, nuts, '.repeat(1500)}a brass turbine, ${'bolts, '.repeat(500)}and washers.`;
    const { run, chat, facts, record } = await extract(
      sentence,
      { answer: answered('brass') },
      { window },
    );
    await run.answerer.answer({ question: { text: 'Which turbine?' }, facts }, run);
    assertFits(chat);
    assert.match(dataOf(chat.requests.at(-1)), /turbine,/);
    assert.match(record.details.notes.at(-1), /"answer" saw/);
  });
});
