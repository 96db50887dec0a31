import assert from 'node:assert/strict';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Tokenizer } from '@huggingface/tokenizers';
import { MODEL_IDS } from '../../src/models/onnx/catalogue';
import { openBuiltInModels } from '../../src/models/onnx/client';
import { Vocabulary } from '../../src/models/onnx/inference/vocabulary';
import { ModelStore } from '../../src/models/onnx/store';

const workerPath = join(__dirname, '../../dist/model-worker.js');
const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const near = (actual, expected, margin) =>
  assert.ok(
    Math.abs(actual - expected) <= margin,
    `${actual} is not within ${margin} of ${expected}`,
  );
const entailment = (premise, hypothesis) => ({
  prompt: `Premise: ${premise}\nHypothesis: ${hypothesis}\nDoes the premise entail the hypothesis?`,
  continuations: ['yes', 'no'],
});
const shareOfYes = ({ logProbabilities: [yes, no] }) => 1 / (1 + Math.exp(no - yes));
const BRIDGE =
  'The footbridge was designed by Marta Olsen and opened in 1998.\nWho designed the footbridge?';
const FILLER = 'Rain fell on the hills all week. ';

describe('the built-in models', () => {
  const store = new ModelStore();
  const models = openBuiltInModels(store, { workerPath });
  const { embedder, ranker, reader } = models;
  let child;
  const noteChild = (message) => (child = message.process);

  before(async () => {
    subscribe('child_process', noteChild);
    await store.download(MODEL_IDS);
    await models.prepare(MODEL_IDS);
  });

  after(async () => {
    unsubscribe('child_process', noteChild);
    await models.close();
  });

  it('embeds paraphrases close together, at unit length', async () => {
    const vectors = await embedder.embed([
      'A cat sleeps.',
      'The kitten is napping.',
      'Taxes rose in May.',
      '',
    ]);
    for (const vector of vectors) near(dot(vector, vector), 1, 1e-5);
    assert.ok(dot(vectors[0], vectors[1]) > 0.6 && dot(vectors[0], vectors[2]) < 0.2);
  });

  it('ranks the passage that answers first', async () => {
    const [other, answer] = await ranker.rank('When did the footbridge open?', [
      FILLER,
      'The footbridge opened in 1998.',
    ]);
    assert.ok(answer > 0.9 && answer <= 1 && other < 0.01 && other >= 0);
  });

  it('embeds and ranks a long text to its end', async () => {
    const texts = [FILLER.repeat(66), `${FILLER.repeat(66)}The footbridge opened in 1998.`];
    const [without, within] = await ranker.rank('When did the footbridge open?', texts);
    assert.ok(within > 0.5 && without < 0.01);
    assert.notDeepEqual(...(await embedder.embed(texts)));
  });

  it('stays close to PyTorch float32, which gives 0.1438', async () => {
    const [result] = await reader.score([
      entailment('The lion likes the bald eagle.', 'The bald eagle likes the lion.'),
    ]);
    near(shareOfYes(result), 0.1438, 0.04);
    assert.deepEqual(result.tokenCounts, [2, 2]);
  });

  it('generates an answer whose probability agrees with its score', async () => {
    const [answer] = await reader.generate([BRIDGE], 20);
    assert.deepEqual(
      [answer.text, answer.finished, answer.truncated],
      ['Marta Olsen', true, false],
    );
    const [{ logProbabilities }] = await reader.score([
      { prompt: BRIDGE, continuations: ['Marta Hansen', answer.text] },
    ]);
    near(Math.exp(logProbabilities[1]), answer.probability, 0.02);
    assert.ok(logProbabilities[0] < logProbabilities[1] - 3);
  });

  it('scores a continuation the same among many rivals as alone', async () => {
    const rivals = Array.from({ length: 60 }, (_, at) => `${at} Marta Olsens`);
    const [alone, among] = await reader.score(
      [['in 1998'], [...rivals, 'in 1998']].map((continuations) => ({
        prompt: BRIDGE,
        continuations,
      })),
    );
    near(among.logProbabilities[60], alone.logProbabilities[0], 0.2);
  });

  it('reports a reply or a prompt that was cut', async () => {
    const [short] = await reader.generate([BRIDGE], 1);
    assert.equal(short.finished, false);
    const [long] = await reader.generate(['x'.repeat(2_000_000)], 1);
    assert.deepEqual([long.truncated, long.promptTokens], [true, 512]);
  });

  it('gives the same results alone, in a batch and on any number of threads', async () => {
    const task = entailment('The pump failed at noon.', 'The pump broke.');
    const run = async (threads, others) => {
      const fresh = openBuiltInModels(store, { workerPath, threads });
      const texts = [...others, task.prompt];
      const results = [
        await fresh.embedder.embed(texts),
        await fresh.ranker.rank('What failed?', texts),
        await fresh.reader.score(texts.map((prompt) => ({ ...task, prompt }))),
      ];
      await fresh.close();
      return results.map((list) => list.at(-1));
    };
    assert.deepEqual(await run(1, []), await run(2, [FILLER.repeat(5), '9999 !!!']));
  });

  for (const id of MODEL_IDS) {
    it(`tokenises as the ${id}'s publisher does, but keeps control tokens as text`, async () => {
      const path = join(store.locate(id).folder, 'tokenizer.json');
      const file = JSON.parse(await readFile(path, 'utf8'));
      const vocabulary = await Vocabulary.load(path);
      const text = 'Zoë’s  café,\r\n"open" 24/7 (since 1998): naïve\u00a0ﬁnance 東京!';
      const expected = new Tokenizer(file, {}).encode(text, { add_special_tokens: false }).ids;
      assert.deepEqual(vocabulary.encode(text, 100), { ids: expected, truncated: false });
      assert.equal(vocabulary.encode(text, expected.length).truncated, false);
      assert.equal(vocabulary.encode(text, expected.length - 1).truncated, true);
      const controls = file.added_tokens.filter(({ content }) => !/unk/i.test(content));
      const { ids } = vocabulary.encode(controls.map(({ content }) => content).join(' a'), 5000);
      assert.deepEqual(
        controls.filter((control) => ids.includes(control.id)),
        [],
      );
    });
  }

  it('marks what it cannot spell', async () => {
    const [{ text }] = await reader.generate(['The book is by Zoë Marsh. Who wrote the book?'], 20);
    assert.equal(text, 'Zo\uFFFD Marsh');
  });

  it('drops cancelled work and serves the next call', async () => {
    await assert.rejects(embedder.embed([FILLER.repeat(2_000_000)], AbortSignal.timeout(300)), {
      name: 'TimeoutError',
    });
    assert.equal((await embedder.embed(['Still here.'], AbortSignal.timeout(60_000))).length, 1);
  });

  it('recovers when its worker is killed', async () => {
    await models.close();
    const work = reader.generate([FILLER.repeat(60)], 200);
    await sleep(300);
    child.kill('SIGKILL');
    await assert.rejects(work, { name: 'ModelError', failure: 'crashed' });
    assert.equal((await reader.generate([BRIDGE], 20))[0].text, 'Marta Olsen');
  });

  it('exits when its host goes away', async () => {
    await models.close();
    await embedder.embed(['Hello.']);
    child.ref();
    child.disconnect();
    assert.deepEqual(await once(child, 'exit'), [0, null]);
  });

  describe("from a user's folder", () => {
    let home;
    const openWith = (folder) =>
      openBuiltInModels(new ModelStore({ home, folder }), { workerPath });
    beforeEach(async () => (home = await mkdtemp(join(tmpdir(), 'hoplight-models-'))));
    afterEach(() => rm(home, { recursive: true }));

    it('prepares the reader once for two processes, after a cancelled attempt', async () => {
      const both = [1, 2].map(() => openWith(dirname(store.locate('reader').folder)));
      await assert.rejects(both[0].prepare(['reader'], AbortSignal.timeout(1500)), {
        name: 'TimeoutError',
      });
      const answers = await Promise.all(both.map((each) => each.reader.generate([BRIDGE], 20)));
      await Promise.all(both.map((each) => each.close()));
      assert.deepEqual(
        answers.map(([{ text }]) => text),
        ['Marta Olsen', 'Marta Olsen'],
      );
      assert.equal((await readdir(join(home, 'models/reader/prepared'))).length, 1);
    });

    it('refuses a damaged file', async () => {
      await cp(store.locate('embedder').folder, join(home, 'mine/embedder'), { recursive: true });
      const path = join(home, 'mine/embedder/tokenizer.json');
      await writeFile(path, (await readFile(path)).fill(32, 1000, 1010));
      const own = openWith(join(home, 'mine'));
      await assert.rejects(own.embedder.embed(['Hello.']), /tokenizer\.json is damaged/);
      await own.close();
    });
  });
});
