import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { startChatServer } from '../support/chat-server';
import { useWorkspace } from '../support/cli';
import { jsonLines } from '../support/evaluation';

const ITEMS = ['Kiel', 'Kiel', 'Kiel', 'Oslo'].map((answer, i) => ({
  text: `Ferry ${i} sails from ${answer}.`,
  question: `Where does ferry ${i} sail from?`,
  answer,
}));

describe('hoplight eval', function () {
  this.timeout(60_000);
  const workspace = useWorkspace();
  let server;
  let onCall;

  beforeEach(async () => {
    onCall = () => undefined;
    workspace.write('ferries.jsonl', jsonLines(...ITEMS));
    server = await startChatServer({
      models: ['north', 'south'],
      reply: async ({ body }, index) => {
        await onCall(index);
        return body.model === 'north' ? 'Answer: Oslo' : 'Answer: Kiel';
      },
    });
  });
  afterEach(() => server.close());

  const argsWith = (more) => [
    ...['eval', 'ferries.jsonl', '--provider', 'openai', '--base-url', `${server.url}/v1`],
    ...`--offline --method direct --preset paper --json --model south ${more}`.trim().split(' '),
  ];
  const evaluate = (more = '') => workspace.run(argsWith(more));
  const runsIn = ({ stdout }) => JSON.parse(stdout).sets[0].runs;

  it('compares models, writes the page, and exits 1 when one misses the gate', async () => {
    const result = await evaluate('--model north --min accuracy=0.5 --html report.html');
    const [south, north] = runsIn(result);
    assert.deepEqual(
      [south.measures.accuracy.value, north.differences.accuracy.value],
      [0.75, -0.5],
    );
    assert.match(result.stderr, /accuracy of direct on north .* is 25.0, below 50.0/);
    assert.equal(result.code, 1);
    assert.match(readFileSync(join(workspace.folder, 'report.html'), 'utf8'), /ferry 3 sail/);
  });

  it('keeps repeats apart in the cache, and reuses each of them', async () => {
    assert.equal((await evaluate('--repeats 2')).code, 0);
    assert.equal(server.calls.length, 8);
    assert.equal(runsIn(await evaluate('--repeats 2'))[0].measures.cached.value, 1);
    assert.equal(server.calls.length, 8);
  });

  it('works on as many items at once as --concurrency says', async () => {
    let release;
    const allArrived = new Promise((resolve) => (release = resolve));
    onCall = (index) => (index === 3 ? release() : allArrived);
    assert.equal(runsIn(await evaluate('--concurrency 4'))[0].measures.accuracy.value, 0.75);
  });

  it('resumes after being killed', async () => {
    const killed = workspace.start(argsWith('--no-cache --out results.jsonl'));
    onCall = (index) => index === 2 && killed.child.kill('SIGKILL') && killed.done;
    await killed.done;
    const result = await evaluate('--no-cache --out results.jsonl');
    assert.match(result.stderr, /Resuming after 2 of 4/);
    assert.deepEqual([server.calls.length, runsIn(result)[0].measures.accuracy.value], [5, 0.75]);
  });

  it('stops at a cap on calls that spans the repeats, and can go on from there', async () => {
    const capped = await evaluate('--repeats 2 --max-calls 5 --out results.jsonl');
    assert.deepEqual(
      [capped.code, server.calls.length, JSON.parse(capped.stdout).scored],
      [3, 5, 5],
    );
    const rest = await evaluate('--repeats 2 --out results.jsonl');
    assert.deepEqual([rest.code, server.calls.length, runsIn(rest)[0].failures], [0, 8, []]);
  });

  it('merges shards into one report, and passes no gate without all of them', async () => {
    for (const i of [1, 2]) await evaluate(`--shard ${i}/2 --out ${i}.jsonl`);
    const merge = (...files) =>
      workspace.run(['eval', '--merge', ...files, '--min', 'accuracy=0.7']);
    const merged = await merge('1.jsonl', '2.jsonl');
    assert.match(merged.stdout, /accuracy +75\.0 +30\.1 to 95\.4 +4/);
    assert.deepEqual([merged.code, (await merge('1.jsonl')).code], [0, 1]);
  });

  it('refuses a bad line before it calls a model', async () => {
    workspace.write('ferries.jsonl', jsonLines(...ITEMS, { answer: 'Kiel' }));
    const { code, stderr } = await evaluate();
    assert.deepEqual([code, server.calls.length], [2, 0]);
    assert.equal(stderr, 'hoplight: ferries.jsonl:5: question is missing.\n');
  });
});
