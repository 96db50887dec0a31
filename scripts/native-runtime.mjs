// onnxruntime-node cannot be bundled, and its install script needs the internet, so the files
// that one platform needs are shipped beside the bundles.
import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';

/** Copies the runtime for `target` (such as `linux-x64`) into `folder`, if there is one. */
export async function copyRuntime(target, folder) {
  const binaries = join('onnxruntime-node/bin/napi-v6', ...target.split('-'));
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
