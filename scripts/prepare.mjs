// Builds the package when npm installs it from a git URL.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { env, platform } = process;
const isTemporaryClone = /_cacache[\\/]tmp[\\/]git-clone/.test(process.cwd());

// npm first runs an install inside the clone, and then this script again, to pack it.
if (!(isTemporaryClone && env._PACOTE_NO_PREPARE_)) {
  // `npm install --global` hands that flag down, and so the clone gets no dependencies.
  const local = { ...env, npm_config_global: 'false', npm_config_location: 'project' };
  for (const script of ['install', 'build']) {
    // `npm pack` prints its result on standard output, so all else goes to standard error.
    execSync(`node scripts/${script}.mjs`, { env: local, stdio: ['ignore', 2, 2] });
  }
  if (isTemporaryClone && env.npm_config_global_prefix) dropLinkToClone();
}

/**
 * That inner install also puts a link to the clone where the package is about to be unpacked.
 * The clone is then deleted, and the package would go with it.
 */
function dropLinkToClone() {
  const modules = platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const home = join(env.npm_config_global_prefix, modules, env.npm_package_name);
  if (!existsSync(home) || realpathSync(home) !== realpathSync('.')) return;
  unlinkSync(home);
  mkdirSync(home);
}
