// Installs the package as its users do, and runs it away from the checkout on the real models.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

const NOTES = 'The ferry Petrel serves the island of Skerra.\nIngrid Moe captains the Petrel.\n';
const QUESTION = 'Who captains the ferry that serves Skerra?';

const PROGRAM = `
import { ask, check, type Inspection } from 'hoplight';
const asked: Inspection = await ask({ question: ${JSON.stringify(QUESTION)}, files: ['notes.md'] });
const checked = await check({ answer: 'Olaf Berg captains the Petrel.', files: ['notes.md'] });
// @ts-expect-error The types are real ones.
asked.verdict = 'certain';
console.log(JSON.stringify([asked.answer?.text, checked.verdict]));
`;

// Under `npm run` these hold the checkout's own settings, which a user's install would not have.
const OWN_SETTINGS =
  /^npm_config_(ignore_scripts|engine_strict|omit_lockfile|local_prefix|loglevel)/i;
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !OWN_SETTINGS.test(name)),
);

describe('an installed package', () => {
  let folder;
  const run = async (command, args, cwd = folder) =>
    (await promisify(execFile)(command, args, { cwd, env })).stdout;
  const install = (...args) =>
    run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...args]);

  before(() => {
    folder = mkdtempSync(join(tmpdir(), 'hoplight install '));
    writeFileSync(join(folder, 'notes.md'), NOTES);
    writeFileSync(join(folder, 'package.json'), '{}');
  });
  after(() => rmSync(folder, { recursive: true, force: true }));

  async function answersFrom(prefix) {
    const hoplight = join(prefix, 'bin', 'hoplight');
    const printed = await run(hoplight, [
      'ask',
      QUESTION,
      'notes.md',
      '--out',
      'run.hoplight.json',
    ]);
    assert.match(printed, /^Ingrid Moe$/m);
    assert.match(printed, /notes\.md:2/);
    assert.match(
      await run(hoplight, ['export', 'run.hoplight.json', '--format', 'html']),
      /Ingrid Moe/,
    );
  }

  describe('from a tarball', () => {
    let tarball;
    before(async () => {
      await run('node', ['scripts/build.mjs'], '.');
      const [{ filename }] = JSON.parse(
        await run('npm', ['pack', '--json', '--pack-destination', folder], '.'),
      );
      tarball = join(folder, filename);
    });

    it('runs the command, with no install script', async () => {
      const prefix = join(folder, 'from tarball');
      await install('--global', '--ignore-scripts', '--prefix', prefix, tarball);
      await answersFrom(prefix);
      const notices = join(prefix, 'lib/node_modules/hoplight/dist/THIRD-PARTY-NOTICES.md');
      assert.match(
        readFileSync(notices, 'utf8'),
        /flan-t5-base[^]*### onnxruntime-node[^]*### wink-nlp/,
      );
    });

    it('has an API whose types need no other package, and lets its process end', async () => {
      await install(tarball);
      writeFileSync(join(folder, 'program.mts'), PROGRAM);
      const compiler = resolve('node_modules/typescript/bin/tsc');
      await run('node', [
        compiler,
        '--strict',
        '--module',
        'nodenext',
        '--target',
        'es2022',
        'program.mts',
      ]);
      const [answer, verdict] = JSON.parse(await run('node', ['program.mjs']));
      assert.equal(answer, 'Ingrid Moe');
      assert.match(verdict, /contradicted|unsupported/);
    });

    it("says why the models cannot run where it lacks the platform's runtime", async () => {
      const copy = join(folder, 'foreign');
      await install('--global', '--prefix', copy, tarball);
      rmSync(join(copy, 'lib/node_modules/hoplight/dist/node_modules/onnxruntime-node/bin'), {
        recursive: true,
      });
      await assert.rejects(run(join(copy, 'bin', 'hoplight'), ['ask', QUESTION, 'notes.md']), {
        code: 3,
        stderr: /no runtime for the built-in models/,
      });
    });
  });

  it('runs the command from a git URL', async () => {
    // A repository of the working tree, so that what is not yet committed is tested too.
    const repository = join(folder, 'repository');
    mkdirSync(repository);
    const files = await run(
      'git',
      ['ls-files', '-z', '--cached', '--others', '--exclude-standard'],
      '.',
    );
    for (const file of files.split('\0').filter(existsSync)) cpSync(file, join(repository, file));
    const git = (...args) =>
      run(
        'git',
        ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args],
        repository,
      );
    await git('init');
    await git('add', '--all');
    await git('commit', '--quiet', '--no-gpg-sign', '--message', 'Test');

    const prefix = join(folder, 'from git');
    await install('--global', '--prefix', prefix, `git+${pathToFileURL(repository).href}`);
    await answersFrom(prefix);
  });
});
