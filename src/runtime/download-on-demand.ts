import type { ModelId } from '../models/onnx/catalogue';
import type { ModelStore } from '../models/onnx/store';

/** Downloads each model when it is first needed. One that failed is not tried for every call. */
export function downloadOnDemand(
  store: ModelStore,
  download: (id: ModelId) => Promise<void>,
): (id: ModelId) => Promise<void> {
  const attempts = new Map<ModelId, Promise<void>>();
  let queue: Promise<unknown> = Promise.resolve();
  const attempt = (id: ModelId) => {
    const done = queue.then(async () => {
      if (!(await store.isInstalled(id))) await download(id);
    });
    queue = done.catch(() => undefined);
    attempts.set(id, done);
    return done;
  };
  return (id) => attempts.get(id) ?? attempt(id);
}
