// Writes dist/: one bundle for each process or page, and the native runtime beside them.
import { writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { require } from 'tsx/cjs/api';
import { writeApiTypes } from './api-types.mjs';
import { copyRuntime } from './native-runtime.mjs';
import { writeNotices } from './notices.mjs';

const NODE_ENTRIES = {
  api: 'src/api/index.ts',
  cli: 'src/cli/main.ts',
  extension: 'src/extension.ts',
  'pipeline-worker': 'src/editor/pipeline/worker.ts',
  'model-worker': 'src/models/onnx/worker.ts',
};
const PAGE_ENTRIES = { webview: 'webview/main.ts' };
/** Node reads all of a bundle before it runs any, so these large libraries lie in their own. */
const LAZY_ENTRIES = { unpdf: 'unpdf', mammoth: 'mammoth', jszip: 'jszip' };

const lazyLibraries = {
  name: 'lazy-libraries',
  setup({ onResolve }) {
    onResolve({ filter: /^(unpdf|mammoth|jszip)$/ }, ({ kind, path }) =>
      kind === 'dynamic-import' ? { path: `./${path}.js`, external: true } : undefined,
    );
  },
};

const shared = {
  bundle: true,
  outdir: 'dist',
  logLevel: 'warning',
  sourcemap: 'linked',
  metafile: true,
};

const [programs, pages] = await Promise.all([
  build({
    ...shared,
    entryPoints: { ...NODE_ENTRIES, ...LAZY_ENTRIES },
    plugins: [lazyLibraries],
    supported: { 'dynamic-import': false },
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    external: ['vscode', 'onnxruntime-node'],
  }),
  build({ ...shared, entryPoints: PAGE_ENTRIES, target: 'es2022', minify: true }),
  copyRuntime(`${process.platform}-${process.arch}`, 'dist'),
  writeApiTypes('dist'),
]);
await writeNotices([programs.metafile, pages.metafile], 'dist');

const { recordJsonSchema } = require('../src/core/inspection/parse.ts', import.meta.url);
await writeFile('dist/hoplight.schema.json', JSON.stringify(recordJsonSchema(), null, 2));
