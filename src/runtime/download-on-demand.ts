import type { ModelId } from '../models/onnx/catalogue';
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
  let small: Promise<void> | undefined;
  let reader: Promise<void> | undefined;
  return async (id) => {
    if (store.isInstalled(id) || whyModelsCannotRun()) return;
    if (id === 'reader') await (reader ??= download(['reader']));
    else await (small ??= download(['embedder', 'ranker']));
  };
}
