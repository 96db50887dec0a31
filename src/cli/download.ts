import { CATALOGUE, type ModelId } from '../models/onnx/catalogue';
import { openBuiltInModels } from '../models/onnx/client';
import type { ModelStore } from '../models/onnx/store';
import type { Shell } from './shell';

export const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;

export async function downloadWithBar(store: ModelStore, ids: readonly ModelId[], shell: Shell) {
  await store.download(ids, {
    signal: shell.signal,
    onProgress({ id, received, total, waiting }) {
      const label = `${waiting ? 'Waiting for' : 'Downloading'} ${CATALOGUE[id].name}`;
      shell.progress(label, received, total, `of ${megabytes(total)}`);
    },
  });
  if (!ids.includes('reader')) return;
  shell.say('Preparing the reader for this machine…');
  const models = openBuiltInModels(store);
  await models.prepare(shell.signal).finally(() => models.close());
}
