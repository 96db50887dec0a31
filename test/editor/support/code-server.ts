// A real VS Code, served by code-server, with the built VSIX installed.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

export interface CodeServer {
  url: string;
  stop(): Promise<void>;
}

export interface ServerOptions {
  settings?: Record<string, unknown>;
  env?: Record<string, string>;
  /** Which VSIX to install. Default: this machine's. */
  target?: string;
  /** Leaves the workspace untrusted. */
  restricted?: boolean;
}

const QUIET_SETTINGS = {
  'security.workspace.trust.startupPrompt': 'never',
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  // A reopened file would have an earlier test's selection, and Ask would read only that.
  'workbench.editor.restoreViewState': false,
  'chat.disableAIFeatures': true,
  'files.autoSave': 'off',
  'remote.autoForwardPorts': false,
  'workbench.reduceMotion': 'on',
  'editor.cursorBlinking': 'solid',
  'git.enabled': false,
  'editor.minimap.enabled': false,
  'editor.wordWrap': 'on',
  'editor.quickSuggestions': { other: 'off' },
  // Choose Model looks only where a test tells it to.
  'hoplight.chat.localServers': [],
  'hoplight.chat.cacheMegabytes': 0,
};

async function builtVsix(target: string): Promise<string> {
  const { name, version } = JSON.parse(await readFile('package.json', 'utf8')) as Record<
    string,
    string
  >;
  const vsix = resolve(`${name}-${target}-${version}.vsix`);
  assert.ok(existsSync(vsix), `${vsix} is missing; run "npm run package".`);
  return vsix;
}

export async function startCodeServer(
  folder: string,
  otherVsix: string,
  { env, settings, target = `${process.platform}-${process.arch}`, restricted }: ServerOptions,
): Promise<CodeServer> {
  const prefix = process.env.HOPLIGHT_CODE_SERVER;
  assert.ok(prefix, 'Set HOPLIGHT_CODE_SERVER to the conda prefix that code-server is in.');
  // Its `code-server` wrapper would run the Node on PATH, on which the extension host dies.
  const node = join(prefix, 'bin/node');
  const common = [
    join(prefix, 'share/code-server/out/node/entry.js'),
    ...['--config', join(folder, 'config.yaml')],
    ...['--user-data-dir', join(folder, 'data')],
    ...['--extensions-dir', join(folder, 'extensions')],
  ];
  const environment = { ...process.env, ...env, EXTENSIONS_GALLERY: '{}' };

  await mkdir(join(folder, 'data/User'), { recursive: true });
  await writeFile(
    join(folder, 'data/User/settings.json'),
    JSON.stringify({ ...QUIET_SETTINGS, ...settings }),
  );
  await writeFile(join(folder, 'config.yaml'), 'auth: none\nbind-addr: 127.0.0.1:0\n');
  const installs = [await builtVsix(target), otherVsix].flatMap((one) => [
    '--install-extension',
    one,
  ]);
  await promisify(execFile)(node, [...common, ...installs], { env: environment });

  const switches = [
    'telemetry',
    'update-check',
    'proxy',
    ...(restricted ? [] : ['workspace-trust']),
  ];
  const server = spawn(node, [...common, ...switches.map((name) => `--disable-${name}`)], {
    env: environment,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(server, 'exit');
  // It has children, so its whole process group goes.
  const kill = () => server.pid && server.exitCode === null && process.kill(-server.pid, 'SIGKILL');
  const interrupted = () => process.exit(1);
  process.once('exit', kill).once('SIGINT', interrupted).once('SIGTERM', interrupted);

  let url: string | undefined;
  for await (const line of createInterface(server.stdout)) {
    url = /listening on (http:\/\/\S+)/.exec(line)?.[1];
    if (url) break;
  }
  assert.ok(url, 'code-server ended without listening.');
  server.stdout.resume();
  return {
    url,
    async stop() {
      process.off('exit', kill).off('SIGINT', interrupted).off('SIGTERM', interrupted);
      kill();
      await exited;
    },
  };
}
