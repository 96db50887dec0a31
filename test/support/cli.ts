import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const CLI = resolve('dist/cli.js');

/** Starts the built command. `done` gives its exit code and all that it wrote. */
export function startCli(args, { input = '', cwd = undefined, env = {} } = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env: { ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  child.stdin.on('error', () => undefined);
  if (input !== null) child.stdin.end(input);
  const done = new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output })));
  return { child, output, done };
}

export const runCli = (args, options = {}) => startCli(args, options).done;

/** A scratch folder for each test, in which the command has no model and cannot fetch one. */
export function useWorkspace() {
  const workspace = {
    folder: '',
    write(name, content) {
      mkdirSync(dirname(join(workspace.folder, name)), { recursive: true });
      writeFileSync(join(workspace.folder, name), content);
      return name;
    },
    read: (name) => readFileSync(join(workspace.folder, name), 'utf8'),
    start(args, { env = {}, ...options } = {}) {
      const isolated = {
        HOPLIGHT_HOME: join(workspace.folder, 'home'),
        HOPLIGHT_MODELS: '',
        HOPLIGHT_API_KEY: '',
        HOPLIGHT_API_KEY_ORIGIN: '',
        // Not an address, so a download that a test did not mean is refused before it starts.
        HF_ENDPOINT: 'none',
      };
      return startCli(args, { cwd: workspace.folder, env: { ...isolated, ...env }, ...options });
    },
    run: (args, options = {}) => workspace.start(args, options).done,
  };
  beforeEach(() => (workspace.folder = mkdtempSync(join(tmpdir(), 'hoplight-'))));
  afterEach(() => rmSync(workspace.folder, { recursive: true, force: true }));
  return workspace;
}
