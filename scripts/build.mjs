// Writes dist/: one bundle for each process or page, and the native runtime beside them.
import { writeFile } from 'node:fs/promises';
import { build } from 'esbuild';
import { require } from 'tsx/cjs/api';
import { writeApiTypes } from './api-types.mjs';
import { copyRuntime } from './native-runtime.mjs';
import { writeNotices } from './notices.mjs';

const PROGRAMS = {
  api: 'src/api/index.ts',
  cli: 'src/cli/main.ts',
  'pipeline-worker': 'src/editor/pipeline/worker.ts',
  'model-worker': 'src/models/onnx/worker.ts',
};

// Node reads all of a bundle before it runs any, so large libraries lie in bundles of their own.
const FILE_READERS = { unpdf: 'unpdf', mammoth: 'mammoth', jszip: 'jszip' };
/** The extension needs these only for a chat model, and must start without them. */
const CHAT_LIBRARIES = { openai: 'scripts/openai-entry.mjs', zod: 'zod' };
/** Loaded only behind a proxy, and only for a folder. */
const PROXY = { undici: 'undici' };
const SECRET_RULES = { secretlint: '@secretlint/secretlint-rule-preset-recommend' };

/** Makes a bundle load `libraries` from the files beside it. */
const beside = (libraries) => ({
  name: 'libraries-beside',
  setup({ onResolve }) {
    onResolve({ filter: /^[a-z]+(\/streaming)?$|^@secretlint\// }, ({ path }) => {
      const [name] = path.replace('@', '').split('/');
      return name in libraries ? { path: `./${name}.js`, external: true } : undefined;
    });
  },
});

const shared = {
  bundle: true,
  outdir: 'dist',
  logLevel: 'warning',
  sourcemap: 'linked',
  metafile: true,
};

const forNode = {
  ...shared,
  supported: { 'dynamic-import': false },
  platform: 'node',
  target: 'node20',
  mainFields: ['module', 'main'],
  external: ['vscode', 'onnxruntime-node'],
};

const [bundles] = await Promise.all([
  Promise.all([
    build({
      ...forNode,
      entryPoints: PROGRAMS,
      plugins: [beside({ ...FILE_READERS, ...PROXY, ...SECRET_RULES })],
    }),
    build({
      ...forNode,
      entryPoints: { extension: 'src/extension.ts' },
      plugins: [beside({ ...CHAT_LIBRARIES, ...PROXY })],
    }),
    build({
      ...forNode,
      entryPoints: { ...FILE_READERS, ...CHAT_LIBRARIES, ...PROXY, ...SECRET_RULES },
    }),
    build({
      ...shared,
      entryPoints: { webview: 'webview/main.ts' },
      target: 'es2022',
      minify: true,
    }),
  ]),
  copyRuntime(`${process.platform}-${process.arch}`, 'dist'),
  writeApiTypes('dist'),
]);
await writeNotices(
  bundles.map(({ metafile }) => metafile),
  'dist',
);

const { recordJsonSchema } = require('../src/core/record/parse.ts', import.meta.url);
await writeFile('dist/hoplight.schema.json', JSON.stringify(recordJsonSchema(), null, 2));
