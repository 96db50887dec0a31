import { CATALOGUE, type ModelId, needsPreparing } from '../models/onnx/catalogue';
import { openBuiltInModels } from '../models/onnx/client';
import type { ModelStore } from '../models/onnx/store';
import type { Shell } from './shell';

export const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;

export async function downloadWithBar(store: ModelStore, ids: readonly ModelId[], shell: Shell) {
  await store.download(ids, {
    signal: shell.signal,
    onProgress({ id, received, total, waiting, pauseSeconds }) {
      if (pauseSeconds)
        return shell.say(`The hub is limiting downloads; waiting ${pauseSeconds} seconds.`);
      const label = `${waiting ? 'Waiting for' : 'Downloading'} ${CATALOGUE[id].name}`;
      shell.progress(label, received, total, `of ${megabytes(total)}`);
    },
  });
  const large = ids.filter(needsPreparing);
  if (large.length === 0) return;
  shell.say(`Preparing the ${large.join(' and the ')} for this machine…`);
  const models = openBuiltInModels(store);
  await models.prepare(large, shell.signal).finally(() => models.close());
}
