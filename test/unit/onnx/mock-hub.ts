import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';

const IDS = ['embedder', 'ranker', 'judge', 'reader'];

export const contentOf = (id, path) =>
  Buffer.from(Array.from({ length: 5000 }, (_, line) => `${id} ${path} ${line}\n`).join(''));

function fileOf(id, path) {
  const content = contentOf(id, path);
  return {
    path,
    bytes: content.length,
    sha256: createHash('sha256').update(content).digest('hex'),
  };
}

export const catalogue = Object.fromEntries(
  IDS.map((id) => [
    id,
    {
      name: `tiny-${id}`,
      purpose: 'Stands in',
      repository: `maker/${id}`,
      commit: 'c0ffee',
      files: { tokenizer: fileOf(id, 'tokenizer.json'), weights: fileOf(id, 'onnx/weights.bin') },
    },
  ]),
);

/** A hub on loopback. `hub.fault` may answer a request itself, and returns true when it has. */
export async function startHub() {
  const server = createServer((request, response) => {
    const [, id, revision, path] = /^\/maker\/(\w+)\/resolve\/(\w+)\/(.+)$/.exec(request.url);
    const from = Number(/bytes=(\d+)-/.exec(request.headers.range ?? '')?.[1] ?? 0);
    const body = contentOf(id, path).subarray(from);
    const head = () => response.writeHead(from ? 206 : 200, { 'content-length': body.length });
    hub.requests.push({ id, revision, path, from, authorization: request.headers.authorization });
    if (!hub.fault?.({ id, revision, path, from, body, head, response })) head().end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const hub = {
    url: `http://127.0.0.1:${server.address().port}`,
    requests: [],
    fault: undefined,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return hub;
}
