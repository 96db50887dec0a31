import assert from 'node:assert/strict';
import { bySource, inHalf } from '../../../bench/halves';
import { prepare } from '../../../src/evaluation/plan';
import { evidenceOf, jsonLines, useFolder } from '../../support/evaluation';

const TEXT = 'The Tern is a ferry. Edda Voss built it.';
const claim = 'Edda Voss built a ferry.';
const question = 'Who built the Tern?';

describe('labelled samples', () => {
  const { read, write } = useFolder();

  it('reads three labels of a claim, of which one may pass', async () => {
    const labels = ['supported', 'contradicted', 'unsupported'];
    const evidence = ['Edda Voss built it'];
    const { items } = await read(labels.map((label) => ({ source: TEXT, claim, label, evidence })));
    assert.deepEqual(
      items.map(({ gold }) => [gold.label, gold.supported]),
      labels.map((label, i) => [label, i === 0]),
    );
    assert.deepEqual([items[0].request.sources[0].text, items[0].request.answer], [TEXT, claim]);
    assert.deepEqual(evidenceOf(items[0]), evidence);
    await assert.rejects(read([{ source: TEXT, claim, label: 'maybe' }]), /record 1, label/);
  });

  it('reads a pair as two claims on a named text', async () => {
    const pair = { name: 'boats.md', text: TEXT, true: claim, false: 'The Tern is a tug.' };
    const { items, request } = await read(jsonLines(pair));
    assert.deepEqual(request.sources, [{ name: 'boats.md', text: TEXT }]);
    assert.deepEqual(
      items.map(({ request, gold }) => [request.answer, gold.supported]),
      [
        [pair.true, true],
        [pair.false, false],
      ],
    );
  });

  it('takes `source` for the text only where no other field holds it', async () => {
    const asked = { question, answers: [], evidence: [] };
    const alone = await read([{ ...asked, source: TEXT }]);
    const beside = await read([{ ...asked, source: 'the manual', Context: TEXT }]);
    assert.deepEqual([alone.format, beside.format], ['labelled-questions', 'own']);
    assert.deepEqual(alone.items, beside.items);
  });

  it('finds the first broken step by its index, even where its words come twice', async () => {
    const steps = ['It is a ferry.', 'Edda built it.', 'It is a ferry.'];
    const traced = (firstBroken) => read([{ text: TEXT, question, steps, firstBroken }]);
    const { request, gold } = await traced(2);
    assert.equal(request.answer.slice(gold.firstBroken.start), steps[2]);
    assert.equal((await traced(0)).gold.firstBroken.start, 0);
    assert.equal((await traced(null)).gold.firstBroken, null);
    await assert.rejects(traced(3), /firstBroken must be null, or from 0 to 2/);
  });

  it("halves each file by source, and takes a limit's sample within the half", async () => {
    const fileOf = (name, sources) =>
      write(
        name,
        [...sources].map((source) => ({ source, claim, label: 'supported' })),
      );
    const files = [fileOf('one.json', 'abacb'), fileOf('two.json', 'de')];
    const sourcesIn = async (half, limit) => {
      const set = { name: 'set', files, limit, variants: [], filter: () => inHalf(half, bySource) };
      const prepared = await prepare({ sets: [set], models: [], repeats: 1, seed: 1 });
      let found = '';
      for await (const { request } of prepared.items(0)) found += request.sources[0].text;
      return found;
    };
    assert.deepEqual([await sourcesIn('study'), await sourcesIn('report')], ['aacd', 'bbe']);
    assert.match(await sourcesIn('report', 2), /^b[be]$/);
  });
});
