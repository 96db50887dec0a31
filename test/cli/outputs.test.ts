import assert from 'node:assert/strict';
import { parseRecord } from '../../src/core/record/parse';
import { useWorkspace } from '../support/cli';
import { NOTES, QUESTION, useChat } from '../support/cli-chat';

describe('where a command writes', () => {
  const workspace = useWorkspace();
  const chat = useChat();
  beforeEach(() => workspace.write('docs/notes.md', NOTES));

  for (const [out, message] of [
    ['gone/run.json', /no such file or folder/],
    ['docs', /it is a folder/],
    ['docs/notes.md/run.json', /not a folder/],
    ['-', /--out needs a file's name/],
    ['docs/notes.md', /would erase the input/],
  ]) {
    it(`is refused before any model is called: ${out}`, async () => {
      const args = ['ask', QUESTION, 'docs', '--out', out, '--model', 'mock', ...chat.flags];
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
});
