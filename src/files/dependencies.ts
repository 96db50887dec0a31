import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';

const NAMES =
  /^(node_modules|bower_components|jspm_packages|(site|dist)-packages|venv|__pycache__)$/;
/** Left in a folder of any name by Python, conda, and Cargo or another tool with a cache. */
const MARKS = ['pyvenv.cfg', 'conda-meta', 'CACHEDIR.TAG'];
/** These may as well hold documents, so they count only in a project of a tool that fills them. */
const BY_PROJECT = new Map([
  ['vendor', ['modules.txt', 'autoload.php', '../go.mod', '../composer.json', '../Gemfile']],
  ['Pods', ['../Podfile']],
  ['deps', ['../mix.exs']],
]);

/** Whether a package manager, and not the user, wrote what a folder holds. */
export function holdsDependencies(folder: string): boolean {
  const name = basename(folder);
  const marks = [...MARKS, ...(BY_PROJECT.get(name) ?? [])];
  return NAMES.test(name) || marks.some((mark) => existsSync(join(folder, mark)));
}
