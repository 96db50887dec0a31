import { once } from 'node:events';
import { createReadStream, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { CATALOGUE, MODEL_IDS } from '../../../src/models/onnx/catalogue';
import type { ModelId } from '../../../src/models/onnx/catalogue';
import { ModelStore } from '../../../src/models/onnx/store';

/** Serves the installed models as the hub would, holding the reader back until it is released. */
export async function startMirror() {
  const asked: ModelId[] = [];
  let releaseReader = () => {};
  const released = new Promise<void>((resolve) => (releaseReader = resolve));
  const server = createServer(async ({ url = '' }, response) => {
    const [, repository, file = ''] = /^\/(.+)\/resolve\/[^/]+\/(.+)$/.exec(url) ?? [];
    const id = MODEL_IDS.find((each) => CATALOGUE[each].repository === repository);
    if (!id) return void response.writeHead(404).end();
    asked.push(id);
    if (id === 'reader') await released;
    const path = join(new ModelStore().locate(id).folder, file);
    createReadStream(path, { highWaterMark: 1 << 22 }).pipe(
      response.writeHead(200, { 'content-length': statSync(path).size }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    asked,
    releaseReader,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
