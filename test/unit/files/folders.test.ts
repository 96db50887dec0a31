import assert from 'node:assert/strict';
import { symlinkSync, truncateSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { readSources } from '../../../src/files/read-sources';
import { useWorkspace } from '../../support/cli';

describe('a folder', () => {
  const workspace = useWorkspace();
  const at = (name) => join(workspace.folder, name);
  const write = (...names) => names.forEach((name) => workspace.write(name, 'Ana keeps bees.'));
  async function read(folder, options = {}) {
    const notes = [];
    const sources = await readSources([at(folder)], { onNote: (n) => notes.push(n), ...options });
    const names = sources.map(({ name }) => relative(workspace.folder, name).replaceAll(sep, '/'));
    return { names, notes: notes.join('\n') };
  }

  it('is read in order, by the .gitignore files in it and above it in its repository', async () => {
    workspace.write('.gitignore', '*.md\n');
    workspace.write('repo/.git/HEAD', 'ref');
    workspace.write('repo/.gitignore', '\uFEFF*.log\r\n/docs/old/\r\nout/\r\n');
    workspace.write('repo/docs/sub/.gitignore', '!keep.log\n!out/\n/a.md\n');
    const names =
      'b.md a.md x.log old/c.md out/d.md sub/a.md sub/keep.log sub/out/e.md sub/out/f.log';
    write(...names.split(' ').map((name) => `repo/docs/${name}`));
    assert.deepEqual(await read('repo/docs'), {
      names: ['a.md', 'b.md', 'sub/keep.log', 'sub/out/e.md'].map((name) => `repo/docs/${name}`),
      notes: '',
    });
    assert.deepEqual((await read('repo/docs/old')).names, ['repo/docs/old/c.md']);
  });

  it('names each file that it leaves out', async () => {
    write('d/a.md', 'd/.env', 'd/answer.md', 'd/run.hoplight.json');
    workspace.write('d/latin.txt', Buffer.from('Zoë', 'latin1'));
    workspace.write('d/broken.pdf', 'no');
    truncateSync(at(workspace.write('d/film.mp4', '')), 20e6);
    symlinkSync(at('nowhere'), at('d/dangling.md'));
    const { names, notes } = await read('d', { except: at('d/answer.md') });
    assert.deepEqual(names, ['d/a.md']);
    const skipped = '.env answer.md run.hoplight.json latin.txt broken.pdf film.mp4 dangling.md';
    for (const name of skipped.split(' ')) assert.ok(notes.includes(`${name}"`), name);
  });

  it('follows links once, and out of its roots never', async () => {
    write('d/a.md', 'elsewhere/b.md');
    symlinkSync(at('d'), at('d/loop'));
    symlinkSync(workspace.folder, at('d/up'));
    symlinkSync(at('elsewhere'), at('d/more'));
    assert.deepEqual((await read('d')).names, ['d/a.md', 'd/more/b.md']);
    const confined = await read('d', { roots: [at('d')] });
    assert.deepEqual(confined.names, ['d/a.md']);
    assert.match(confined.notes, /more": it links to a place outside/);
  });

  it('is refused when it has no text, or too much', async () => {
    workspace.write('none/a.png', '\0');
    await assert.rejects(read('none'), /holds no text/);
    for (const name of ['a', 'b']) workspace.write(`much/${name}.txt`, 'word '.repeat(600_000));
    await assert.rejects(read('much'), /limit of 5 MB/);
    write('one/a.md');
    workspace.write('one/b.txt', 'word '.repeat(1_100_000));
    await assert.rejects(read('one'), /limit of 5 MB/);
  });
});
