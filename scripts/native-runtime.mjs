// onnxruntime-node cannot be bundled, and its install script needs the internet, so the files
// that one platform needs are shipped beside the bundles.
import { existsSync, readdirSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';

const BINARIES = 'onnxruntime-node/bin/napi-v6';

/** The platforms that onnxruntime-node has a build for, named as VS Code names them. */
export function runtimeTargets() {
  const list = (...path) => readdirSync(join('node_modules', BINARIES, ...path));
  return list().flatMap((system) => list(system).map((processor) => `${system}-${processor}`));
}

/** Copies the runtime for `target` (such as `linux-x64`) into `folder`, if there is one. */
export async function copyRuntime(target, folder) {
  const binaries = join(BINARIES, ...target.split('-'));
  if (!existsSync(join('node_modules', binaries))) return;
  const parts = [
    binaries,
    'onnxruntime-node/package.json',
    'onnxruntime-node/dist',
    'onnxruntime-common/package.json',
    'onnxruntime-common/dist/cjs',
  ];
  for (const part of parts) {
    await cp(join('node_modules', part), join(folder, 'node_modules', part), { recursive: true });
  }
}
