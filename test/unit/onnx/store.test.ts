import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { mkdir, mkdtemp, open, readdir, readFile, rm, utimes, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { mock } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_HUB, tokenFor } from '../../../src/models/onnx/hub';
import { ModelStore } from '../../../src/models/onnx/store';
import { catalogue, contentOf, startHub } from './mock-hub';

const WEIGHTS = 'onnx/weights.bin';
const PART = 20_000;

describe('ModelStore', () => {
  let home, hub, store, environment;
  const storeWith = (options) => new ModelStore({ home, endpoint: hub.url, catalogue, ...options });
  const weights = () => join(home, 'models/reader', WEIGHTS);
  const partial = () => `${weights()}.partial`;
  const offsets = () => hub.requests.filter(({ path }) => path === WEIGHTS).map(({ from }) => from);
  const failure = (message) => ({ name: 'ModelError', failure: 'download', message });
  const child = () =>
    fork(join(__dirname, 'download-in-child.ts'), [home, hub.url], {
      execArgv: ['--require', 'tsx/cjs'],
    });

  async function put(path, content) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  }

  async function assertInstalled() {
    assert.ok(store.isInstalled('reader'));
    assert.deepEqual(await readFile(weights()), contentOf('reader', WEIGHTS));
    assert.deepEqual(await readdir(dirname(weights())), ['weights.bin']);
  }

  /** The hub sends the first part of the weights and falls silent. Returns a way to finish. */
  function holdWeights() {
    const held = {};
    hub.fault = ({ path, from, body, head, response }) => {
      if (path !== WEIGHTS || from) return false;
      head().write(body.subarray(0, PART));
      held.finish = () => response.end(body.subarray(PART));
      held.drop = () => response.destroy();
      return true;
    };
    return held;
  }

  async function partArrives() {
    while (statSync(partial(), { throwIfNoEntry: false })?.size !== PART) await sleep(10);
  }

  beforeEach(async () => {
    environment = process.env;
    process.env = {
      ...environment,
      HOPLIGHT_MODELS: '',
      HF_TOKEN: '',
      HF_HUB_DISABLE_IMPLICIT_TOKEN: '',
    };
    home = await mkdtemp(join(tmpdir(), 'hoplight store é '));
    hub = await startHub();
    store = storeWith();
  });

  afterEach(async () => {
    process.env = environment;
    mock.restoreAll();
    hub.close();
    await rm(home, { recursive: true });
  });

  it('downloads small models first, reports progress and fetches nothing twice', async () => {
    const events = [];
    await store.download(['reader', 'embedder'], { onProgress: (event) => events.push(event) });
    await store.download(['reader', 'embedder']);
    await assertInstalled();
    assert.deepEqual(
      hub.requests.map(({ id }) => id),
      ['embedder', 'embedder', 'reader', 'reader'],
    );
    assert.deepEqual(
      store.list().map(({ installed }) => installed),
      [true, false, false, true],
    );
    const received = events.filter(({ id }) => id === 'reader').map((event) => event.received);
    assert.deepEqual(
      received,
      received.toSorted((a, b) => a - b),
    );
    assert.deepEqual([received[0], received.at(-1)], [0, store.list()[3].bytes]);
  });

  it('takes its home and mirror from the environment', async () => {
    Object.assign(process.env, { HOPLIGHT_HOME: home, HF_ENDPOINT: `${hub.url}/` });
    await new ModelStore({ catalogue }).download(['reader']);
    await assertInstalled();
  });

  it('refuses a mirror that is not a web address', async () => {
    await assert.rejects(storeWith({ endpoint: 'my mirror' }).download(['reader']), {
      name: 'InputError',
      message: /HF_ENDPOINT/,
    });
  });

  it('asks for the pinned commit, then for main', async () => {
    hub.fault = ({ revision, response }) => revision !== 'main' && response.writeHead(404).end();
    await store.download(['reader']);
    await assertInstalled();
    assert.deepEqual(
      hub.requests.map(({ revision }) => revision),
      ['c0ffee', 'main', 'c0ffee', 'main'],
    );
  });

  it('resumes after a dropped connection', async () => {
    const held = holdWeights();
    await Promise.all([store.download(['reader']), partArrives().then(() => held.drop())]);
    await assertInstalled();
    assert.deepEqual(offsets(), [0, PART]);
  });

  it('reopens a connection that has stalled', async () => {
    holdWeights();
    await storeWith({ stallMs: 500 }).download(['reader']);
    await assertInstalled();
    assert.equal(offsets().at(-1), PART);
  });

  it('can be cancelled, shows no unfinished model, and resumes later', async () => {
    holdWeights();
    const controller = new AbortController();
    const reason = new Error('enough');
    void partArrives().then(() => controller.abort(reason));
    await assert.rejects(
      store.download(['reader'], { signal: controller.signal }),
      (error) => error === reason,
    );
    assert.ok(!store.isInstalled('reader') && !existsSync(weights()));
    await store.download(['reader']);
    await assertInstalled();
    assert.deepEqual(offsets(), [0, PART]);
  });

  it('starts again when the server ignores the range', async () => {
    await put(partial(), contentOf('reader', WEIGHTS).subarray(0, PART));
    hub.fault = ({ id, path, response }) => response.end(contentOf(id, path));
    await store.download(['reader']);
    await assertInstalled();
    assert.deepEqual(offsets(), [PART]);
  });

  it('starts again when the part on disk was damaged', async () => {
    await put(partial(), Buffer.alloc(PART));
    await store.download(['reader']);
    await assertInstalled();
    assert.deepEqual(offsets(), [PART, 0]);
  });

  it('discards a file that fails its checksum', async () => {
    hub.fault = ({ path, body, head }) => path === WEIGHTS && head().end(Buffer.alloc(body.length));
    await assert.rejects(
      store.download(['reader']),
      failure(/weights\.bin .* checksum.*try again/),
    );
    assert.deepEqual(await readdir(dirname(weights())), []);
  });

  it('keeps the downloaded part when a sign-in page answers', async () => {
    await put(partial(), contentOf('reader', WEIGHTS).subarray(0, PART));
    hub.fault = ({ path, response }) =>
      path === WEIGHTS &&
      response.writeHead(200, { 'content-type': 'text/html' }).end('<h1>Sign in</h1>');
    await assert.rejects(store.download(['reader']), failure(/something other than .*sign in/));
    assert.equal(statSync(partial()).size, PART);
  });

  it('retries a busy server', async () => {
    hub.fault = ({ response }) => hub.requests.length <= 2 && response.writeHead(503).end();
    await store.download(['reader']);
    await assertInstalled();
  });

  it('names the status when the hub lacks a file', async () => {
    hub.fault = ({ response }) => response.writeHead(404).end();
    await assert.rejects(store.download(['reader']), failure(/tokenizer\.json \(HTTP 404\); set/));
  });

  it('names the upgrade step when the judge is missing, or cannot be downloaded', async () => {
    const step = /earlier versions .* "hoplight models download judge" on another machine/;
    assert.throws(() => store.locate('judge'), { failure: 'missing', message: step });
    assert.throws(
      () => storeWith({ folder: join(home, 'mine') }).locate('judge'),
      /folder to .*mine.judge\.$/,
    );
    hub.fault = ({ response }) => response.destroy();
    await assert.rejects(store.download(['judge']), failure(step));
    await assert.rejects(store.download(['reader']), failure(/to a mirror\.$/));
  });

  describe("at the hub's rate limit", () => {
    const refuse = (response, seconds) =>
      response.writeHead(429, { ratelimit: `"resolvers";r=0;t=${seconds}` }).end();

    it('says so, asks nothing until the limit ends, and goes on', async () => {
      const times = [];
      const pauses = [];
      hub.fault = ({ response }) => times.push(Date.now()) === 1 && refuse(response, 1);
      await store.download(['reader'], { onProgress: (event) => pauses.push(event.pauseSeconds) });
      assert.ok(times[1] - times[0] >= 1000);
      assert.deepEqual(pauses.filter(Boolean), [1]);
      await assertInstalled();
    });

    it('can be cancelled while it waits', async () => {
      const controller = new AbortController();
      hub.fault = ({ response }) => refuse(response, 200);
      const onProgress = (event) => event.pauseSeconds && controller.abort(new Error('enough'));
      await assert.rejects(
        store.download(['reader'], { signal: controller.signal, onProgress }),
        /enough/,
      );
    });

    it('fails at once if the wait is very long', async () => {
      hub.fault = ({ response }) => refuse(response, 3600);
      await assert.rejects(store.download(['reader']), failure(/in 3600 seconds, or set HF_TOKEN/));
      assert.equal(hub.requests.length, 1);
    });
  });

  describe('with HF_TOKEN', () => {
    const sentTo = ({ requests }) => [...new Set(requests.map((each) => each.authorization))];
    beforeEach(() => Object.assign(process.env, { HF_TOKEN: 'hf_test', HF_ENDPOINT: hub.url }));

    it('signs in to the hub, but not to where it redirects', async () => {
      const storage = await startHub();
      hub.fault = ({ id, path, response }) =>
        response
          .writeHead(302, { location: `${storage.url}/maker/${id}/resolve/main/${path}` })
          .end();
      await store.download(['reader']).finally(() => storage.close());
      assert.deepEqual([sentTo(hub), sentTo(storage)], [['Bearer hf_test'], [undefined]]);
    });

    it('goes on without a token that is refused', async () => {
      hub.fault = ({ response }) =>
        hub.requests.at(-1).authorization && response.writeHead(401).end();
      await store.download(['reader']);
      assert.deepEqual(sentTo(hub), ['Bearer hf_test', undefined]);
      await assertInstalled();
    });

    it('keeps it from any other mirror, and from plain HTTP', () => {
      const [mirror, plain] = ['https://mirror.example', 'http://mirror.example'];
      const token = (endpoint, env = {}) => tokenFor(endpoint, { HF_TOKEN: 'hf_test\n', ...env });
      assert.equal(token(DEFAULT_HUB), 'hf_test');
      assert.equal(token(mirror, { HF_ENDPOINT: `${mirror}/` }), 'hf_test');
      assert.equal(token(mirror), undefined);
      assert.equal(token(plain, { HF_ENDPOINT: plain }), undefined);
      assert.equal(token(DEFAULT_HUB, { HF_HUB_DISABLE_IMPLICIT_TOKEN: '1' }), undefined);
      assert.equal(token(DEFAULT_HUB, { HF_TOKEN: 'hf_a\nb' }), undefined);
    });
  });

  it('gives up on a server that never answers', async () => {
    hub.fault = () => true;
    await assert.rejects(
      storeWith({ stallMs: 50 }).download(['reader']),
      failure(/nothing arrived.*check the connection/),
    );
  });

  it('says when the disk is full, and succeeds once there is room', async () => {
    const handle = await open(__filename);
    await handle.close();
    mock.method(Object.getPrototypeOf(handle), 'appendFile', () =>
      Promise.reject(Object.assign(new Error('no space left on device'), { code: 'ENOSPC' })),
    );
    await assert.rejects(store.download(['reader']), failure(/is full; free some space/));
    assert.equal(hub.requests.length, 1);
    mock.restoreAll();
    await store.download(['reader']);
    await assertInstalled();
  });

  it('says when its home cannot be written to', async () => {
    await put(join(home, 'file'), '');
    await assert.rejects(
      storeWith({ home: join(home, 'file') }).download(['reader']),
      failure(/cannot write to .*HOPLIGHT_HOME/),
    );
  });

  it('waits for another process, shows its progress and downloads nothing itself', async () => {
    const held = holdWeights();
    const exit = once(child(), 'exit');
    await partArrives();
    let seen;
    await store.download(['reader'], {
      onProgress: (event) => {
        if (seen) return;
        seen = event;
        held.finish();
      },
    });
    assert.deepEqual(await exit, [0, null]);
    assert.equal(seen.waiting, true);
    assert.equal(seen.received, catalogue.reader.files.tokenizer.bytes + PART);
    assert.deepEqual(offsets(), [0]);
    await assertInstalled();
  });

  it('takes over from a process that was killed', async () => {
    holdWeights();
    const holder = child();
    await partArrives();
    holder.kill('SIGKILL');
    await once(holder, 'exit');
    const minuteAgo = new Date(Date.now() - 60_000);
    await utimes(join(home, 'models/reader.lock'), minuteAgo, minuteAgo);
    await store.download(['reader']);
    await assertInstalled();
    assert.deepEqual(offsets(), [0, PART]);
  });

  it("reads a user's folder in place, and never removes from it", async () => {
    const folder = join(home, 'mine');
    for (const path of ['tokenizer.json', WEIGHTS])
      await put(join(folder, 'reader', path), contentOf('reader', path));
    store = storeWith({ folder });
    await store.download(['reader']);
    await store.remove(['reader']);
    assert.equal(store.locate('reader').folder, join(folder, 'reader'));
    assert.deepEqual(hub.requests, []);
    assert.throws(() => store.locate('ranker'), { failure: 'missing', message: /mine.ranker/ });
  });

  it('replaces a file that was cut short, and removes a model', async () => {
    await store.download(['reader', 'ranker']);
    await writeFile(weights(), 'cut');
    assert.equal(store.isInstalled('reader'), false);
    await store.download(['reader']);
    await assertInstalled();
    await store.remove(['reader', 'embedder']);
    assert.deepEqual(await readdir(join(home, 'models')), ['ranker']);
  });
});
