// Installs the dependencies when they are missing or older than the lockfile.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  const command = 'npm ci --include=dev --ignore-scripts --no-dry-run --no-audit --no-fund';
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  process.exitCode = status ?? 1;
}
