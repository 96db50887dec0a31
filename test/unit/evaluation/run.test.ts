import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { resolveSettings } from '../../../src/core/record/settings';
import { validateMethod } from '../../../src/core/tasks/validate-request';
import { gateFaults, parseGate } from '../../../src/evaluation/gates';
import { prepare } from '../../../src/evaluation/plan';
import { buildReport } from '../../../src/evaluation/report/build';
import { writeReportPage } from '../../../src/evaluation/report/page';
import { reportText } from '../../../src/evaluation/report/text';
import { runPlan } from '../../../src/evaluation/run';
import { readSuite } from '../../../src/evaluation/suite';
import { answerOf, jsonLines, recordOf, useFolder } from '../../support/evaluation';

const ITEMS = Array.from({ length: 30 }, (_, i) => ({
  id: i,
  text: 'A pier.',
  question: `Pier ${i}?`,
  answer: 'secret',
  label: i % 2 ? 'odd' : 'even',
  depth: i % 3,
}));

/** `direct` gets the first 12 right, and any other method the first 18. */
const answering = (request) => {
  const right = Number(request.id) < (request.method === 'direct' ? 12 : 18);
  return recordOf(request, { answer: answerOf(right ? 'secret' : '</script><img src=x>') });
};

/** The time that a run takes is the one thing that differs between runs. */
const timeless = (report) =>
  JSON.parse(JSON.stringify(report, (key, value) => (key === 'seconds' ? undefined : value)));

describe('an evaluation run', () => {
  const { path, write } = useFolder();

  async function run(name, options = {}) {
    const { methods = ['direct'], items = ITEMS, set = {}, inspect = answering } = options;
    const { seed = 1, repeats = 1, concurrency = 1, shard, filters } = options;
    const variants = methods.map((method) => ({ name: method, method, set }));
    const files = [write('data.jsonl', jsonLines(...items))];
    const models = [{ name: 'fake', isChat: true }];
    const sets = [{ name: 'piers', files, variants, ...filters }];
    const requests = [];
    const watched = async (request) => (requests.push(request), inspect(request));
    await runPlan(await prepare({ sets, models, repeats, seed }), path(name), {
      shard,
      signal: options.signal ?? new AbortController().signal,
      withRunner: (_pass, _left, work) => work({ inspect: watched, concurrency }),
      onProgress: () => undefined,
    });
    const report = await buildReport([path(name)]);
    return {
      report,
      runs: report.sets[0].runs,
      requests,
      ids: requests.map(({ id }) => Number(id)),
    };
  }

  it('never shows the pipeline the gold answer or the label', async () => {
    const { requests } = await run('out');
    assert.equal(requests.length, 30);
    assert.doesNotMatch(JSON.stringify(requests), /secret|odd|even/);
  });

  it('pairs methods item by item, which shows a difference that their intervals hide', async () => {
    const [direct, paths] = (await run('out', { methods: ['direct', 'paths'] })).runs;
    assert.deepEqual([direct.measures.accuracy.value, paths.measures.accuracy.value], [0.4, 0.6]);
    assert.ok(direct.measures.accuracy.interval[1] > paths.measures.accuracy.interval[0]);
    assert.equal(paths.differences.accuracy.value.toFixed(6), '0.200000');
    assert.ok(paths.differences.accuracy.interval[0] > 0);
  });

  it('samples by its seed, with a smaller sample inside a larger one', async () => {
    const sample = async (limit, seed) =>
      (await run(`${limit}-${seed}`, { seed, filters: { limit } })).ids;
    const [five, ten] = [await sample(5, 1), await sample(10, 1)];
    assert.deepEqual([five.length, ten.length, (await sample(99, 1)).length], [5, 10, 30]);
    assert.ok(five.every((id) => ten.includes(id)));
    assert.notDeepEqual(await sample(5, 2), five);
  });

  it('says when items have no text, as when its field is misnamed', async () => {
    const items = [{ question: 'Who?', answer: 'Ola', body: 'Ola did.' }];
    assert.match(reportText((await run('bare', { items })).report), /with no text/);
    assert.doesNotMatch(reportText((await run('out')).report), /with no text/);
    const slip = [{ question: 'Who?', answer: 'Ola', contxt: 'Ola did.' }];
    await assert.rejects(run('slip', { items: slip }), /:1: "contxt" is no field/);
  });

  it('filters by label and depth', async () => {
    const { ids } = await run('out', { filters: { labels: ['ODD'], depths: [0] } });
    assert.deepEqual(ids, [3, 9, 15, 21, 27]);
    await assert.rejects(run('none', { filters: { depths: [7] } }), /loosen the filter/);
  });

  it('lists a failed item and counts it wrong', async () => {
    const inspect = (request) =>
      request.id === '0' ? assert.fail('It broke.') : answering(request);
    const [{ failures, measures }] = (await run('out', { inspect })).runs;
    assert.deepEqual(failures, [{ id: '0', message: 'It broke.' }]);
    assert.equal(measures.accuracy.value, 11 / 30);
  });

  it('runs failed items again on resuming, and keeps each in its place', async () => {
    const options = { methods: ['direct', 'paths'], repeats: 2, items: ITEMS.slice(9, 14) };
    const whole = await run('whole', options);
    let calls = 0;
    const stop = new AbortController();
    const inspect = (request) => {
      if (++calls === 16) stop.abort();
      return calls % 6 === 2 ? assert.fail('It crashed.') : answering(request);
    };
    await run('out', { ...options, inspect, signal: stop.signal });
    const resumed = await run('out', options);
    const again = [1, 7, 13, 15, 16, 17, 18, 19].map((number) => whole.requests[number]);
    assert.deepEqual(resumed.requests, again);
    assert.deepEqual(timeless(resumed.report), timeless(whole.report));
    assert.deepEqual((await run('out', options)).requests, []);
  });

  it('merges shards, in any order, into the report of the whole run', async () => {
    const methods = ['direct', 'paths'];
    const { report } = await run('whole', { methods });
    for (const index of [1, 2, 3, 4])
      await run(`s${index}`, { methods, shard: { index, count: 4 } });
    const merge = (...names) => buildReport(names.map(path));
    assert.deepEqual(timeless(await merge('s3', 's1', 's4', 's2')), timeless(report));
    assert.deepEqual((await merge('s3', 's1')).shards, { present: [1, 3], count: 4 });
    await assert.rejects(merge('s1', 's1'), /repeats shard 1/);
    await run('other', { shard: { index: 2, count: 4 } });
    await assert.rejects(merge('s1', 'other'), /other methods or settings/);
  });

  it('resumes from any point, a torn line included, with nothing lost or repeated', async () => {
    const options = { methods: ['direct', 'paths'], repeats: 2, items: ITEMS.slice(9, 14) };
    const whole = await run('whole', options);
    const lines = readFileSync(path('whole'), 'utf8').split(/(?<=\n)/);
    for (const done of [0, 3, 5, 10, 13, 19, 20]) {
      const torn = lines[done + 1]?.slice(0, done % 2 ? -1 : 25) ?? '';
      writeFileSync(path('killed'), lines.slice(0, done + 1).join('') + torn);
      const resumed = await run('killed', options);
      assert.deepEqual(resumed.requests, whole.requests.slice(done));
      assert.deepEqual(timeless(resumed.report), timeless(whole.report));
    }
  });

  it('refuses to resume with other settings or data, and leaves the file alone', async () => {
    await run('out');
    const before = readFileSync(path('out'), 'utf8');
    await assert.rejects(run('out', { set: { paths: 2 } }), /other methods or settings/);
    await assert.rejects(run('out', { items: ITEMS.with(3, ITEMS[4]) }), /other data/);
    await assert.rejects(run('out', { filters: { limit: 3 } }), /another limit/);
    await assert.rejects(run('out', { shard: { index: 1, count: 2 } }), /another shard/);
    assert.equal(readFileSync(path('out'), 'utf8'), before);
    write('notes', 'My notes');
    await assert.rejects(run('notes'), /not a results file/);
    assert.equal(readFileSync(path('notes'), 'utf8'), 'My notes');
  });

  it('keeps no item that a cancellation or an outage cut short', async () => {
    const stop = new AbortController();
    const cancelling = async (request) => {
      await sleep(request.id === '1' ? 10 : 1);
      if (request.id === '7') stop.abort();
      return stop.signal.aborted ? recordOf(request, { status: 'cancelled' }) : answering(request);
    };
    const first = await run('out', { inspect: cancelling, signal: stop.signal, concurrency: 3 });
    assert.deepEqual(gateFaults(first.report, [parseGate('min', 'accuracy=0')]), [
      'The run is unfinished.',
    ]);
    const calls = [{ task: 'answer', cached: false, details: { failure: 'unreachable' } }];
    const down = (request) =>
      recordOf(request, { status: 'failed', problems: [{ message: 'Down.' }], calls });
    await assert.rejects(run('out', { inspect: down }), { name: 'ModelError', message: 'Down.' });
    const { ids, runs } = await run('out');
    assert.deepEqual(
      [ids[0], runs[0].failures, runs[0].measures.accuracy.value],
      [first.report.scored, [], 0.4],
    );
  });

  it('holds every run to a gate, and fails one that nothing measures', async () => {
    const { report } = await run('out', { methods: ['direct', 'paths'] });
    const faults = (bound, pair) => gateFaults(report, [parseGate(bound, pair)]);
    assert.deepEqual(faults('min', 'accuracy=40%'), []);
    assert.deepEqual(faults('min', 'accuracy=0.5'), [
      'accuracy of direct on piers is 40.0, below 50.0.',
    ]);
    assert.deepEqual(faults('max', 'accuracy=0.5'), [
      'accuracy of paths on piers is 60.0, above 50.0.',
    ]);
    assert.deepEqual(faults('min', 'response-f1=0'), ['No item gives the measure response-f1.']);
    assert.throws(() => parseGate('min', 'accuracy=60'), /or as 60%/);
    assert.throws(() => parseGate('min', 'acuracy=0.6'), /no measure "acuracy"/);
  });

  it("writes a page that holds each miss's record, in which text stays text", async () => {
    const { report } = await run('out');
    await writeReportPage(path('page'), report, [path('out')], { script: '', style: '' });
    const page = readFileSync(path('page'), 'utf8');
    assert.doesNotMatch(page, /<img/);
    const records = [...page.matchAll(/data-record="([^"]+)"/g)].map(([, packed]) =>
      JSON.parse(gunzipSync(Buffer.from(packed, 'base64')).toString()),
    );
    assert.deepEqual([records.length, records[0].request.question], [18, 'Pier 12?']);
    assert.equal(JSON.parse(/id="viewer">(.*)<\/script>/.exec(page)[1]).length, 2);
  });
});

describe('suites', () => {
  const { path, write } = useFolder();

  it('layers settings from the preset down to the variant', async () => {
    const suite = write('suite.json', {
      preset: 'paper',
      set: { paths: 1, rounds: 1 },
      variants: [{ method: 'paths', set: { paths: 3 } }],
      sets: [{ file: 'a.csv', set: { paths: 2, decline: true } }],
    });
    const [{ files, variants }] = (await readSuite(suite, path('data'))).sets;
    const { paths, rounds, decline, check } = variants[0].set;
    assert.deepEqual([files, variants[0].name], [[path('data/a.csv')], 'paths paths=3']);
    assert.deepEqual([paths, rounds, decline, check], [3, 1, true, false]);
    await assert.rejects(readSuite(write('bad.yaml', 'sets:\n  - name: a')), /sets\[0\]\.file/);
  });

  for (const name of readdirSync('suites')) {
    it(`ships ${name} with methods and settings that exist`, async () => {
      const { sets } = await readSuite(`suites/${name}`);
      for (const { method, set } of sets.flatMap(({ variants }) => variants)) {
        assert.doesNotThrow(() => [validateMethod(method, true), resolveSettings(set)]);
      }
    });
  }
});
