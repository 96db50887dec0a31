import assert from 'node:assert/strict';
import { parseRecord } from '../../src/core/record/parse';
import { useWorkspace } from '../support/cli';
import { NOTES, QUESTION, useChat } from '../support/cli-chat';

describe('where a command writes', () => {
  const workspace = useWorkspace();
  const chat = useChat();
  beforeEach(() => workspace.write('docs/notes.md', NOTES));

  for (const [out, message, ...more] of [
    ['gone/run.json', /no such file or folder/],
    ['docs', /it is a folder/],
    ['docs/notes.md/run.json', /not a folder/],
    ['-', /--out needs a file's name/],
    ['docs/notes.md', /would erase the input/, '--force'],
    ['docs/notes.md', /holds something other than what --out writes/],
  ]) {
    it(`is refused before any model is called: ${[out, ...more].join(' ')}`, async () => {
      const args = [
        'ask',
        QUESTION,
        'docs',
        '--out',
        out,
        '--model',
        'mock',
        ...chat.flags,
        ...more,
      ];
      const { code, stderr } = await workspace.run(args);
      assert.equal(code, 2);
      assert.match(stderr, message);
      assert.equal(chat.server.calls.length, 0);
      assert.equal(workspace.read('docs/notes.md'), NOTES);
    });
  }

  it('is never the record that a what-if starts from', async () => {
    await workspace.run(['map', 'docs', '--out', 'a.json']);
    const saved = workspace.read('a.json');
    const args = ['what-if', 'a.json', '--without', 'f1', '--out', './a.json'];
    assert.match((await workspace.run(args)).stderr, /would erase the input/);
    assert.equal(workspace.read('a.json'), saved);
  });

  it('may lie in the folder that is read, and is no source on the next run', async () => {
    const args = ['map', 'docs', '--out', 'docs/a.json'];
    await workspace.run(args);
    assert.equal((await workspace.run(args)).code, 0);
    assert.equal(parseRecord(workspace.read('docs/a.json')).sources.length, 1);
  });

  it('replaces only an earlier output of the same kind, unless forced', async function () {
    this.timeout(120_000);
    const request = JSON.stringify({ task: 'map', contexts: [NOTES] });
    workspace.write('two.jsonl', `${request}\n${request}\n`);
    workspace.write(
      'items.jsonl',
      JSON.stringify({ question: QUESTION, answer: 'x', text: NOTES }),
    );
    await workspace.run(['map', 'docs', '--out', 'run.json']);
    const evaluate = ['eval', 'items.jsonl', '--method', 'direct', ...chat.flags];
    const commands = [
      ['map', 'docs', '--out'],
      ['batch', 'two.jsonl', '--sarif'],
      [...evaluate, '--out'],
      [...evaluate, '--html'],
      ['export', 'run.json', '--format', 'html', '--out'],
      ['export', 'run.json', '--format', 'markdown', '--out'],
      ['batch', 'two.jsonl', '--out'],
    ];
    const codeOf = async (...args) => (await workspace.run(args)).code;
    workspace.write('out', '# My thesis\n');
    for (const command of commands) {
      const before = workspace.read('out');
      assert.deepEqual([await codeOf(...command, 'out'), workspace.read('out')], [2, before]);
      const codes = [await codeOf(...command, 'out', '--force'), await codeOf(...command, 'out')];
      assert.deepEqual(codes, [0, 0], command.join(' '));
    }
    assert.equal(await codeOf(...commands[0], 'out'), 2);
  });

  it('is never a document that an item names, even if forced', async () => {
    const item = { question: QUESTION, answer: 'Ingrid Moe', document: 'docs' };
    workspace.write('items.jsonl', JSON.stringify(item));
    for (const flag of ['--html', '--out']) {
      const args = ['eval', 'items.jsonl', flag, 'docs/notes.md', '--force', ...chat.flags];
      assert.match((await workspace.run(args)).stderr, /would erase the input/);
      assert.equal(workspace.read('docs/notes.md'), NOTES);
    }
  });
});
