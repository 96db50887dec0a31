import assert from 'node:assert/strict';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { parseRecord } from '../../src/core/record/parse';
import { useWorkspace } from '../support/cli';
import { docxOf, pdfOf, wordParagraph } from '../support/documents';

describe('files on the command line', () => {
  const workspace = useWorkspace();

  it('reads a folder of mixed files, names pages, and says what it skipped', async () => {
    workspace.write(
      'docs/a.pdf',
      pdfOf([[[72, 700, 'Ana keeps bees.']], [[72, 700, 'Ben sells honey.']]]),
    );
    workspace.write('docs/b.docx', docxOf(wordParagraph('Cleo buys wax.')));
    workspace.write('docs/c.html', '<p>Dev makes <b>candles</b>.');
    workspace.write('docs/d.png', '\0');
    const { code, stdout, stderr } = await workspace.run(['map', 'docs', '--out', 'run.json']);
    assert.equal(code, 0, stderr);
    assert.match(stdout, /a\.pdf, page 2 \[f2\] Ben sells honey\./);
    assert.match(stdout, /b\.docx:1 \[f3\] Cleo buys wax\./);
    assert.match(stdout, /c\.html:1 \[f4\] Dev makes candles\./);
    assert.match(stderr, /^Note: Skipped: ".*d\.png" is a binary file.*\n$/);
    assert.match(parseRecord(workspace.read('run.json')).details.notes[0], /d\.png/);
  });

  it('writes over no input, and over no earlier results when the input is missing', async () => {
    const file = workspace.write('notes.md', 'Ana keeps bees.');
    for (const args of [
      ['map', file, '--out', `./${file}`],
      ['check', file, '--source', file, '--sarif', file],
      ['batch', 'gone.jsonl', '--out', file],
    ]) {
      assert.equal((await workspace.run(args)).code, 2);
      assert.equal(workspace.read(file), 'Ana keeps bees.');
    }
  });

  it('does not take a file for the question', async () => {
    const { code, stderr } = await workspace.run(['ask', workspace.write('notes.md', 'Hi.')]);
    assert.equal(code, 2);
    assert.match(stderr, /is a file, not a question/);
  });

  it('ends at Ctrl-C while it waits for standard input', async () => {
    const { child, done } = workspace.start(['map', '-'], { input: null });
    // More than a pipe holds, so the command is reading by the time this is written.
    child.stdin.write('word '.repeat(400_000), () => child.kill('SIGINT'));
    assert.equal((await done).code, 130);
  });

  describe('past a limit, with little memory', () => {
    const env = { NODE_OPTIONS: '--max-old-space-size=256' };
    async function refused(done, message) {
      const { code, stderr } = await done;
      assert.equal(code, 2, stderr);
      assert.match(stderr, message);
    }
    const run = (...args) => workspace.run([...args, '--offline'], { env });

    it('refuses 3 GB as a source or as an answer', async () => {
      truncateSync(join(workspace.folder, workspace.write('huge.txt', '')), 3e9);
      await refused(run('map', 'huge.txt'), /limit of 5 MB/);
      await refused(run('check', 'huge.txt', '--question', 'Why?'), /limit of 5 MB/);
    });

    it('refuses a standard input that never ends', async () => {
      const { child, done } = workspace.start(['map', '-'], { input: null, env });
      const endless = new Readable({ read: () => endless.push('word '.repeat(10_000)) });
      endless.pipe(child.stdin);
      await refused(
        done.finally(() => endless.destroy()),
        /limit of 5 MB/,
      );
    });

    it('counts the text of a page, not its markup', async () => {
      const page = (body) => workspace.write('page.html', body);
      assert.equal(
        (await run('map', page(`<p title="${'x'.repeat(6e6)}">Ana keeps bees.`))).code,
        0,
      );
      await refused(run('map', page(`<p>${'words '.repeat(1e6)}`)), /limit of 5 MB/);
    });

    const nested = {
      'quotes.md': `${'> '.repeat(10_000)}Deep.`,
      'arrays.json': `${'['.repeat(100_000)}1${']'.repeat(100_000)}`,
      'lists.html': `${'<ul><li>Deep.'.repeat(70)}`,
    };
    for (const [name, text] of Object.entries(nested)) {
      it(`refuses the nesting of ${name}`, () =>
        refused(run('map', workspace.write(name, text)), /more than 64 levels/));
    }

    it('refuses an answer of more than 500 steps', async () => {
      workspace.write('answer.md', 'Ana keeps bees. '.repeat(100_000));
      await refused(run('check', 'answer.md', '--question', 'Who?'), /500/);
    });

    it('fails one huge line of a batch, and runs the next', async () => {
      const input = `${'x'.repeat(40e6)}\n{"task": "map", "contexts": ["Ana keeps bees."]}`;
      const { stdout } = await workspace.run(['batch'], { input, env });
      const [huge, next] = stdout.trim().split('\n').map(parseRecord);
      assert.match(huge.problems[0].message, /limit of 5 MB/);
      assert.equal(next.status, 'complete');
    });
  });
});
