import { type ModelId, SMALL_MODELS } from '../models/onnx/catalogue';
import { whyModelsCannotRun } from '../models/onnx/platform';
import type { ModelStore } from '../models/onnx/store';

/**
 * Downloads a model when it is first needed; the two small ones come together. A download that
 * failed is not tried again for every call.
 */
export function downloadOnDemand(
  store: ModelStore,
  download: (ids: ModelId[]) => Promise<void>,
): (id: ModelId) => Promise<void> {
  const started = new Map<string, Promise<void>>();
  return async (id) => {
    if (store.isInstalled(id) || whyModelsCannotRun()) return;
    const ids = SMALL_MODELS.includes(id) ? [...SMALL_MODELS] : [id];
    const key = ids.join();
    if (!started.has(key)) started.set(key, download(ids));
    await started.get(key);
  };
}
