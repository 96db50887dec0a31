import assert from 'node:assert/strict';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EntailmentCache } from '../../../src/models/onnx/entailment-cache';

const pairOf = (number) => ({ premise: `Quillon ${number} sank.`, hypothesis: 'It floats.' });
function resultOf(number) {
  const entailment = Math.fround(1 / (number + 3) ** 3);
  return { entailment, neutral: 0.5, contradiction: 0.5 - entailment, truncated: number % 2 === 1 };
}

describe("the judge's results on disk", () => {
  let folder, cache;
  const files = async () => (await readdir(folder)).map((name) => join(folder, name));
  beforeEach(async () => {
    folder = await mkdtemp(join(tmpdir(), 'hoplight-results-'));
    cache = new EntailmentCache(folder);
  });
  afterEach(() => rm(folder, { recursive: true, force: true }));

  it('come back exactly, from writers that share the folder at once', async () => {
    const numbers = [...Array(200).keys()];
    await Promise.all(numbers.map((n) => new EntailmentCache(folder).set(pairOf(n), resultOf(n))));
    assert.deepEqual(
      await Promise.all(numbers.map((n) => cache.get(pairOf(n)))),
      numbers.map(resultOf),
    );
  });

  it('belong to one pair, and hold none of its text', async () => {
    await cache.set({ premise: 'Quillon sank', hypothesis: '.' }, resultOf(0));
    assert.equal(await cache.get({ premise: 'Quillon', hypothesis: ' sank.' }), undefined);
    assert.equal(await cache.get({ premise: '.', hypothesis: 'Quillon sank' }), undefined);
    assert.match(
      await readFile((await files())[0], 'utf8'),
      /^[\da-f]{32}( [\d.e-]+){3} whole;\n$/,
    );
  });

  it('stay within their bound, and keep the newest', async () => {
    const small = new EntailmentCache(folder, 250);
    for (let n = 0; n < 500; n++) {
      await small.set(pairOf(n), resultOf(n));
      assert.deepEqual(await small.get(pairOf(n)), resultOf(n));
    }
    for (const file of await files()) assert.ok((await readFile(file)).length <= 250);
  });

  it('ignore a line that was cut short, and recover from it', async () => {
    await cache.set(pairOf(1), resultOf(1));
    const [file] = await files();
    await writeFile(file, (await readFile(file)).subarray(0, -3));
    assert.equal(await cache.get(pairOf(1)), undefined);
    await cache.set(pairOf(1), resultOf(1));
    assert.deepEqual(await cache.get(pairOf(1)), resultOf(1));
  });

  it('are only missed when the folder cannot be written', async () => {
    await writeFile(join(folder, 'file'), '');
    const broken = new EntailmentCache(join(folder, 'file'));
    await broken.set(pairOf(1), resultOf(1));
    assert.equal(await broken.get(pairOf(1)), undefined);
  });

  it('can be cleared', async () => {
    await cache.set(pairOf(1), resultOf(1));
    await cache.clear();
    assert.equal(await cache.get(pairOf(1)), undefined);
  });
});
