// Writes dist/: one bundle for each process or page, and the native runtime beside them.
import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { require } from 'tsx/cjs/api';
import { copyRuntime } from './native-runtime.mjs';

const NODE_ENTRIES = {
  cli: 'src/cli/main.ts',
  extension: 'src/extension.ts',
  'pipeline-worker': 'src/editor/pipeline/worker.ts',
  'model-worker': 'src/models/onnx/worker.ts',
};
const PAGE_ENTRIES = { webview: 'webview/main.ts' };

const present = (entries) =>
  Object.fromEntries(Object.entries(entries).filter(([, path]) => existsSync(path)));
const shared = { bundle: true, outdir: 'dist', logLevel: 'warning', sourcemap: 'linked' };

await Promise.all([
  build({
    ...shared,
    entryPoints: present(NODE_ENTRIES),
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    external: ['vscode', 'onnxruntime-node'],
  }),
  build({ ...shared, entryPoints: present(PAGE_ENTRIES), target: 'es2022', minify: true }),
  copyRuntime(`${process.platform}-${process.arch}`, 'dist'),
]);

const { recordJsonSchema } = require('../src/core/inspection/parse.ts', import.meta.url);
await writeFile('dist/hoplight.schema.json', JSON.stringify(recordJsonSchema(), null, 2));
