import assert from 'node:assert/strict';
import { ModelError } from '../../../src/core/errors';
import { inspect } from '../../../src/core/inspect';
import { parseRecord } from '../../../src/core/record/parse';
import { askOf, fakePorts } from '../../support/fake-reader';

const TEXT = 'Ines founded Kiln Works. Kiln Works makes tiles.';
const ASK = askOf('Who founded Kiln Works?', TEXT);
const untimed = (record) => JSON.stringify(record, (key, value) => (key === 'ms' ? 0 : value));

describe('inspect', () => {
  it('gives the same record for the same input, whatever ran between', async () => {
    const run = (request) => inspect(request, fakePorts({ answer: () => 'Ines' }));
    const first = await run(ASK);
    await run(askOf('Who is Pia?', 'Pia is a potter.'));
    assert.equal(untimed(await run(ASK)), untimed(first));
  });

  it('maps with no model', async () => {
    const ports = fakePorts();
    const { status, chains } = await inspect({ task: 'map', sources: ASK.sources }, ports);
    assert.equal(status, 'complete');
    assert.equal(chains.length, 2);
    assert.deepEqual(ports.prompts, []);
  });

  it('keeps what was finished when it is cancelled', async () => {
    const cancel = new AbortController();
    const onEvent = (event) => event.type === 'parts' && event.parts.chains && cancel.abort();
    const record = await inspect(ASK, fakePorts(), { signal: cancel.signal, onEvent });
    assert.equal(record.status, 'cancelled');
    assert.equal(record.chains.length, 2);
    assert.equal(record.answer, undefined);
    assert.deepEqual(record.problems, []);
  });

  describe('on a text that takes long to read', () => {
    const mapOf = (name) => ({
      task: 'map',
      sources: [{ name, text: 'Ines repaired the old kiln on Monday.\n\n'.repeat(20_000) }],
    });

    it('can be cancelled while it reads, and reads it whole the next time', async () => {
      const cancel = new AbortController();
      setTimeout(() => cancel.abort());
      const stopped = await inspect(mapOf('a.txt'), fakePorts(), { signal: cancel.signal });
      assert.equal(parseRecord(JSON.stringify(stopped)).status, 'cancelled');
      assert.deepEqual(stopped.facts, []);
      assert.equal((await inspect(mapOf('a.txt'), fakePorts())).facts.length, 20_000);
    });

    it('gives a fault in a later source to each of two runs that overlap', async () => {
      const request = mapOf('b.txt');
      request.sources.push({ name: 'b.json', text: '{"a": ' });
      const run = () => assert.rejects(inspect(request, fakePorts()), /b\.json/);
      await Promise.all([run(), run()]);
    });
  });

  it('keeps the evidence, and gives no answer, when the reader dies', async () => {
    const answer = () => {
      throw new ModelError('crashed', 'The worker died.');
    };
    const record = await inspect(ASK, fakePorts({ answer }));
    assert.equal(record.status, 'partial');
    assert.deepEqual(record.problems, [{ message: 'The worker died.' }]);
    assert.equal(record.details.evidence[0].fact, 'f1');
    assert.equal(record.answer, undefined);
  });

  it('lets word overlap stand in for a small model that fails, and says so', async () => {
    const ranker = {
      name: 'broken',
      rank: () => Promise.reject(new ModelError('crashed', 'It died.')),
    };
    const record = await inspect(ASK, { ...fakePorts({ answer: () => 'Ines' }), ranker });
    assert.equal(record.answer.text, 'Ines');
    assert.ok(
      record.details.notes.includes('Word overlap stood in for the relevance model. It died.'),
    );
  });

  it('takes the question for the text when there is no source, and does not decline', async () => {
    const ports = fakePorts({
      answer: () => 'Lima',
      choose: () => 'unanswerable',
      probability: 0.1,
    });
    const record = await inspect(askOf('What is the capital of Peru?', [], { set: {} }), ports);
    assert.equal(record.sources[0].text, 'What is the capital of Peru?');
    assert.equal(record.answer.text, 'Lima');
    assert.ok(['unsupported', 'unverified'].includes(record.answer.verdict));
  });

  it('ranks the sentences of another language one by one', async () => {
    const text =
      '工厂在河边。工人很多。窑炉很旧。\n\n今天下雨。伊内斯创办了陶瓷厂。\n\n陶瓷厂关门了。';
    const { details } = await inspect(askOf('谁创办了陶瓷厂？', text), fakePorts());
    assert.deepEqual(
      details.evidence.slice(0, 2).map(({ fact }) => fact),
      ['f5', 'f6'],
    );
  });

  it('finds evidence in another language, but says that it reads only English', async () => {
    const ports = fakePorts({ answer: () => 'yes' });
    const record = await inspect(
      askOf('谁创办了陶瓷厂？', '今天下雨。伊内斯创办了陶瓷厂。'),
      ports,
    );
    assert.equal(record.details.evidence[0].fact, 'f2');
    assert.equal(record.answer, undefined);
    assert.match(record.problems[0].message, /reads only English/);
    assert.deepEqual(ports.prompts, []);
  });
});
