import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { openBuiltInModels } from '../../../src/models/onnx/client';
import { explainCrash } from '../../../src/models/onnx/explain-crash';
import { threadCount, whyModelsCannotRun } from '../../../src/models/onnx/platform';
import { ModelStore } from '../../../src/models/onnx/store';
import { catalogue, startHub } from './mock-hub';

describe('openBuiltInModels', () => {
  let home, hub, store, models;
  const ask = async (prompt, signal) => (await models.reader.generate([prompt], 1, signal))[0];

  beforeEach(async () => {
    home = await mkdtemp(join(tmpdir(), 'hoplight-client-'));
    hub = await startHub();
    store = new ModelStore({ home, endpoint: hub.url, catalogue });
    await store.download(['reader']);
    models = openBuiltInModels(store, { workerPath: join(__dirname, 'fake-worker.mjs') });
  });

  afterEach(async () => {
    await models.close();
    hub.close();
    await rm(home, { recursive: true });
  });

  it('keeps long lists, and callers side by side, in order', async () => {
    const lists = ['a', 'b'].map((name) => Array.from({ length: 21 }, (_, at) => name + at));
    const results = await Promise.all(lists.map((list) => models.reader.generate(list, 1)));
    assert.deepEqual(
      results.map((list) => list.map(({ text }) => text)),
      lists,
    );
  });

  it('turns telemetry off', async () => {
    assert.equal((await ask('hello')).noTelemetry, '1');
  });

  it('says that a model is missing, and uses it once it is installed', async () => {
    await store.remove(['reader']);
    await assert.rejects(ask('hello'), { failure: 'missing', message: /hoplight models download/ });
    await store.download(['reader']);
    assert.equal((await ask('hello')).text, 'hello');
  });

  it('fails every waiting call on a crash, and restarts for the next', async () => {
    const before = await ask('hello');
    const crashed = { name: 'ModelError', failure: 'crashed' };
    await Promise.all(['hang', 'crash'].map((order) => assert.rejects(ask(order), crashed)));
    assert.notEqual((await ask('hello')).pid, before.pid);
  });

  it('reports a worker that cannot start', async () => {
    models = openBuiltInModels(store, { workerPath: join(__dirname, 'absent.js') });
    await assert.rejects(ask('hello'), {
      failure: 'crashed',
      message: /exit code 1: Error: Cannot find module/,
    });
  });

  it('reports a runtime that cannot be loaded, in the words of the system', async () => {
    await assert.rejects(ask('load'), {
      failure: 'missing',
      message: /could not be loaded .*absent-runtime/,
    });
  });

  it("keeps the judge's results for a later process, until the judge is removed", async () => {
    const pairs = ['short', 'long'].map((premise) => ({ premise, hypothesis: 'It rained.' }));
    const withNoWorker = (options) =>
      openBuiltInModels(store, { workerPath: join(__dirname, 'absent.js'), ...options }).judge;
    await store.download(['judge']);
    const results = await models.judge.entail(pairs);
    assert.deepEqual(
      results.map(({ truncated }) => truncated),
      [false, true],
    );
    assert.deepEqual(await withNoWorker().entail(pairs), results);
    await assert.rejects(withNoWorker({ diskCache: false }).entail(pairs), { failure: 'crashed' });
    await store.remove(['judge']);
    await assert.rejects(withNoWorker().entail(pairs), { failure: 'missing' });
  });

  it("passes on the worker's own failures", async () => {
    await assert.rejects(ask('fail'), {
      name: 'ModelError',
      failure: 'failed',
      message: 'It broke.',
    });
  });

  it('cancels without waiting for the worker, and keeps it', async () => {
    const before = await ask('hello');
    const controller = new AbortController();
    const hanging = ask('hang', controller.signal);
    controller.abort(new Error('enough'));
    await assert.rejects(hanging, /enough/);
    await assert.rejects(ask('hello', controller.signal), /enough/);
    const after = await ask('hello');
    assert.deepEqual([after.pid, after.cancelled.length], [before.pid, 1]);
  });

  it('ends the worker and its calls on close', async () => {
    const { pid } = await ask('hello');
    await Promise.all([assert.rejects(ask('hang'), /closed/), models.close()]);
    assert.throws(() => process.kill(pid, 0), { code: 'ESRCH' });
  });

  it('holds its host while it works, and no longer', async () => {
    const script = join(__dirname, 'forgetful-host.ts');
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ['--require', 'tsx/cjs', script, home],
      { timeout: 25_000 },
    );
    assert.equal(stdout, 'done\n');
  });
});

describe('the platform', () => {
  const why = (changes) =>
    whyModelsCannotRun({ target: 'linux-x64', musl: false, hasRuntime: true, ...changes });

  it('says why the models cannot run', () => {
    assert.equal(why({}), undefined);
    assert.match(why({ hasRuntime: false }), /install the linux-x64 package/);
    assert.match(why({ target: 'darwin-x64', hasRuntime: false }), /Intel Mac/);
    assert.match(why({ target: 'linux-arm', hasRuntime: false }), /cannot run on linux-arm/);
    assert.match(why({ musl: true }), /musl/);
    assert.match(why({ target: 'darwin-arm64', kernel: '22.6.0' }), /macOS older than 14/);
    assert.equal(why({ target: 'darwin-arm64', kernel: '23.0.0' }), undefined);
  });

  it('names the Visual C++ runtime where Windows lacks it or has an old one', () => {
    const output =
      "  return process.dlopen(module);\r\n\r\nError: Das angegebene Modul wurde nicht gefunden.\r\n    at load {\r\n  code: 'ERR_DLOPEN_FAILED'\r\n}\r\n";
    assert.match(
      explainCrash('exit code 1', output, 'win32').message,
      /nicht gefunden\.\); install .* Visual C\+\+/,
    );
    assert.doesNotMatch(explainCrash('exit code 1', output, 'linux').message, /Visual/);
    assert.match(explainCrash('exit code 3221225477', '', 'win32').message, /Visual C\+\+/);
  });

  it('suits the thread count to the machine, unless one is set', () => {
    assert.deepEqual(
      [1, 2, 6, 12, 64].map((count) => threadCount('', count)),
      [1, 2, 4, 6, 8],
    );
    assert.deepEqual([threadCount('12', 64), threadCount('12', 2)], [12, 2]);
    for (const bad of ['0', '1.5', 'all'])
      assert.throws(() => threadCount(bad, 4), { name: 'InputError' });
  });
});
