import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRecord } from '../../src/core/record/parse';
import { startChatServer } from '../support/chat-server';
import { useWorkspace } from '../support/cli';
import { CAPTAINS, NOTES, QUESTION, useChat } from '../support/cli-chat';
import { answered } from '../support/scripted-chat';

describe('ask, through a chat provider', () => {
  const workspace = useWorkspace();
  const chat = useChat();
  beforeEach(() => workspace.write('notes.md', NOTES));
  const args = (...more) => ['ask', QUESTION, 'notes.md', ...chat.flags, ...more];
  async function ask(argv, options = {}) {
    const result = await workspace.run([...argv, '--json'], options);
    return { ...result, record: parseRecord(result.stdout) };
  }

  it('answers in at most 6 calls, and repeats no extraction for a second question', async () => {
    const { code, record, stderr } = await ask(args());
    assert.equal(code, 0, stderr);
    assert.equal(record.answer.text, 'Ingrid Moe');
    assert.ok(record.answer.facts.includes('f2'));
    assert.ok(chat.server.calls.length <= 6, `${chat.server.calls.length} calls`);

    const extractions = () =>
      chat.server.calls.filter(({ schema }) => schema?.properties.relations);
    assert.equal(extractions().length, 1);
    const second = ['ask', 'Who captains the Petrel?', 'notes.md', ...chat.flags];
    assert.equal((await ask(second)).record.answer.text, 'Ingrid Moe');
    assert.equal(extractions().length, 1);
    await ask([...second, '--no-cache']);
    assert.equal(extractions().length, 2);
  });

  it('replays a record with no server and no model', async () => {
    const { record } = await ask(args('--out', 'run.hoplight.json'));
    await chat.server.close();
    const replay = await ask(['ask', '--replay', 'run.hoplight.json'], {
      env: { HOPLIGHT_HOME: join(workspace.folder, 'empty') },
    });
    assert.equal(replay.code, 0, replay.stderr);
    for (const part of ['answer', 'relations', 'paths', 'candidates', 'steps']) {
      assert.deepEqual(replay.record[part], record[part]);
    }
    assert.match(replay.stderr, /Word overlap stood in/);
    assert.deepEqual(new Set(replay.record.details.notes), new Set(record.details.notes));
    const other = await workspace.run(['check', '--replay', 'run.hoplight.json']);
    assert.match(other.stderr, /is a record of ask; replay it with that/);
  });

  it('stops at a cap on calls or tokens, and names it', async () => {
    const calls = await ask(args('--max-calls', '1', '--no-cache'));
    assert.equal(calls.code, 3);
    assert.match(calls.stderr, /cap of 1 model call/);
    assert.match((await ask(args('--max-tokens', '10', '--no-cache'))).stderr, /cap of 10 tokens/);
    assert.equal(chat.server.calls.length, 1);
  });

  it('keeps what was finished at Ctrl-C', async () => {
    const { child, done } = workspace.start(args('--out', 'run.hoplight.json'));
    chat.override = ({ schema }) => {
      if (!schema.properties.answer) return undefined;
      child.kill('SIGINT');
      return { content: '{', finish: 'stall' };
    };
    assert.equal((await done).code, 130);
    const record = parseRecord(workspace.read('run.hoplight.json'));
    assert.equal(record.status, 'cancelled');
    assert.equal(record.relations.length, 2);
    assert.equal(record.answer, undefined);
  });

  it('sends the key, and writes it nowhere, even when the server repeats it', async () => {
    const key = 'sk-test-0123456789';
    const env = { HOPLIGHT_API_KEY: key };
    const good = await ask(args(), { env });
    assert.equal(chat.server.calls[0].headers.authorization, `Bearer ${key}`);
    chat.override = () => ({ status: 401, body: { error: { message: `Bad key ${key}` } } });
    const bad = await ask(args('--no-cache'), { env });
    assert.equal(bad.code, 3);
    const saved = readdirSync(workspace.folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'));
    assert.ok(saved.length > 1, 'the cache is among the files');
    assert.equal(JSON.stringify([good, bad, saved]).includes(key), false);
  });

  it('sends a key that is tied to an origin to no other', async () => {
    const sent = async (origin) => {
      const env = { HOPLIGHT_API_KEY: 'sk-test', HOPLIGHT_API_KEY_ORIGIN: origin };
      await workspace.run(['models', ...chat.flags], { env });
      return chat.server.requests.at(-1).headers.authorization;
    };
    assert.equal(await sent(`${chat.server.url}/v1`), 'Bearer sk-test');
    assert.equal(await sent('https://models.example'), undefined);
  });

  it('asks the hub for the small models, and never for the judge or the reader', async () => {
    const hub = await startChatServer();
    const online = args().filter((flag) => flag !== '--offline');
    const { record } = await ask(online, { env: { HF_ENDPOINT: hub.url } }).finally(hub.close);
    assert.equal(record.answer.text, 'Ingrid Moe');
    const paths = hub.requests.map(({ path }) => path).join(' ');
    assert.match(paths, /MiniLM/);
    assert.doesNotMatch(paths, /flan|DeBERTa/);
  });

  it('runs a method as published, so that nothing is checked', async () => {
    const { record } = await ask(
      args('--method', 'direct', '--preset', 'paper', '--set', 'shots=0'),
    );
    assert.deepEqual([record.request.set.narrow, record.request.set.shots], [false, 0]);
    assert.deepEqual([record.answer.text, record.answer.verdict], ['Ingrid Moe', 'unverified']);
    assert.equal(chat.server.calls.length, 1);
  });

  it("shows the model the user's demonstrations, and names a line that is not JSON", async () => {
    const example = { facts: ['Quill feeds the geese.'], question: 'Who feeds?', answer: 'Quill' };
    workspace.write('shots.jsonl', JSON.stringify(example));
    await ask(args('--method', 'direct', '--examples', 'shots.jsonl'));
    assert.match(chat.server.calls[0].prompt, /Quill feeds the geese/);
    workspace.write('shots.jsonl', '\n{');
    const { code, stderr } = await workspace.run(args('--examples', 'shots.jsonl'));
    assert.equal(code, 2);
    assert.match(stderr, /shots.jsonl:2: The line is not JSON/);
  });

  it('answers a question with no text from memory, says so, and does not pass it', async () => {
    chat.override = ({ schema }) => schema.properties.answer && JSON.stringify(answered('Oslo'));
    const { code, record, stderr } = await ask(['ask', 'Which city is largest?', ...chat.flags]);
    assert.equal(code, 0, stderr);
    assert.equal(record.answer.text, 'Oslo');
    assert.match(record.answer.verdict, /^un/);
    assert.match(stderr, /No text was given/);
  });

  describe('what-if', () => {
    const whatIf = (...more) => workspace.run(['what-if', 'run.hoplight.json', ...more]);
    beforeEach(() => workspace.run(args('--out', 'run.hoplight.json')));

    it('finds the one sentence that the answer needs', async () => {
      const { code, stdout, stderr } = await whatIf('--minimal', ...chat.flags);
      assert.equal(code, 0, stderr);
      const [minimal] = stdout.split('None of these can be dropped');
      assert.deepEqual(minimal.match(/(?<=^ +“).*(?=”$)/gm), [CAPTAINS]);
    });

    it('warns of an answer that needs no evidence', async () => {
      chat.override = ({ schema }) =>
        schema.properties.answer && JSON.stringify(answered('Ingrid Moe'));
      const { stderr } = await whatIf('--without', 'f2', ...chat.flags);
      assert.match(stderr, /Warning: .*model's memory/);
    });

    it('never takes the server from the record', async () => {
      const before = chat.server.requests.length;
      const { code, stderr } = await whatIf('--without', 'f2');
      assert.equal(code, 2);
      assert.match(stderr, /name it again with --provider/);
      assert.equal(chat.server.requests.length, before);
    });
  });
});
