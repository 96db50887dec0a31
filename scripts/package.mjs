// Builds a VSIX for each platform, and a universal one without the built-in models' runtime.
//   --current        only this machine's
//   --universal      with --current, the universal one too
//   --install        then installs it
//   --editor NAME    with this command instead of `code`, such as `codium`
import { spawnSync } from 'node:child_process';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { createVSIX, listFiles, PackageManager } from '@vscode/vsce';
import { copyRuntime, runtimeTargets } from './native-runtime.mjs';

const UNIVERSAL = 'universal';

const { values: options } = parseArgs({
  options: {
    current: { type: 'boolean' },
    universal: { type: 'boolean' },
    install: { type: 'boolean' },
    editor: { type: 'string', default: 'code' },
  },
});
const { name, version } = JSON.parse(await readFile('package.json', 'utf8'));
const fileFor = (target) => `${name}-${target}-${version}.vsix`;

/**
 * The extension's page shows only pictures and links that have a web address. So the README's
 * pictures go, with any table that only holds them, and a link gives the path of its file instead.
 */
const forExtensionPage = (markdown) =>
  markdown
    .split('\n\n')
    .filter((block) => !/!\[[^\]]*\]\((?!https:)/.test(block))
    .join('\n\n')
    .replace(/\[([^\]]+)\]\((?!https?:|#)([^)#]+)[^)]*\)/g, '$1 (`$2`)');

/** Each target is packed from a copy, since dist/ holds this machine's runtime. */
async function pack(target, files) {
  const stage = await mkdtemp(join(tmpdir(), 'hoplight-vsix-'));
  try {
    for (const file of [...files, '.vscodeignore']) await cp(file, join(stage, file));
    const where = 'The pages under `docs/` are installed in the folder of this extension.';
    for (const page of ['README.md', 'CHANGELOG.md']) {
      const text = forExtensionPage(await readFile(page, 'utf8'));
      await writeFile(join(stage, page), `${text}\n${where}\n`);
    }
    if (target !== UNIVERSAL) await copyRuntime(target, join(stage, 'dist'));
    await createVSIX({
      cwd: stage,
      packagePath: resolve(fileFor(target)),
      target: target === UNIVERSAL ? undefined : target,
      dependencies: false,
      allowMissingRepository: true,
    });
  } finally {
    await rm(stage, { recursive: true });
  }
}

function install(file) {
  // On Windows the editor's command is a batch file, which needs a shell.
  const command = `${options.editor} --install-extension ${file} --force`;
  if (spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0) return;
  console.error(
    `"${options.editor}" could not install ${file}; in the editor, run "Extensions: Install from VSIX…" and choose that file.`,
  );
  process.exitCode = 1;
}

await import('./build.mjs');
const listed = await listFiles({ packageManager: PackageManager.None });
const files = listed.filter((file) => !file.startsWith('dist/node_modules/'));
const targets = runtimeTargets();
const own = targets.find((target) => target === `${process.platform}-${process.arch}`) ?? UNIVERSAL;
const wanted = new Set(options.current ? [own] : targets);
if (options.universal || !options.current) wanted.add(UNIVERSAL);
for (const target of wanted) await pack(target, files);
if (options.install) install(fileFor(own));
