import assert from 'node:assert/strict';
import dns from 'node:dns';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { mock } from 'node:test';
import { fetch } from '../../../src/models/fetch';
import { failsWith, requestFor } from '../../support/chat-requests';
import { useServers } from './mocks';

const VARIABLES = ['HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY'].flatMap((name) => [
  name,
  name.toLowerCase(),
]);

describe('a proxy in the environment', () => {
  const { connect, serve } = useServers();
  const environment = process.env;
  let proxy, address, seen;

  /** The same loopback server, under a name that is not this machine's. */
  const afar = ({ url }) => url.replace('127.0.0.1', 'chat.example.test');
  const connectAfar = async (scheme = 'http:') => {
    const server = await serve();
    const baseUrl = afar(server).replace('http:', scheme);
    return { server, model: (await connect({}, { baseUrl })).model };
  };

  beforeEach(async () => {
    process.env = { ...environment };
    for (const name of VARIABLES) Reflect.deleteProperty(process.env, name);
    // Every name leads to loopback, so no request can leave the machine.
    const { lookup } = dns;
    mock.method(dns, 'lookup', (_, options, done) => lookup('127.0.0.1', options, done));
    seen = [];
    proxy = createServer((incoming, response) => {
      const { url, method, headers } = incoming;
      seen.push(`${method} ${url} ${headers['proxy-authorization'] ?? ''}`);
      const onward = request(url, { method, headers }, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
      );
      incoming.pipe(onward);
    }).on('connect', ({ url, headers }, socket) => {
      seen.push(`CONNECT ${url} ${headers.authorization ?? ''}`.trim());
      socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    address = `127.0.0.1:${proxy.address().port}`;
  });
  afterEach(() => {
    process.env = environment;
    mock.restoreAll();
    proxy.closeAllConnections();
    proxy.close();
  });

  it('carries the calls to another machine, with its own login', async () => {
    process.env.http_proxy = `me:pw@${address}`;
    const { server, model } = await connectAfar();
    await model.complete(requestFor());
    assert.equal(seen.length, server.requests.length);
    assert.equal(seen.at(-1), `POST ${afar(server)}/v1/chat/completions Basic ${btoa('me:pw')}`);
  });

  it('is asked for a tunnel to an HTTPS server, and its refusal is named', async () => {
    process.env.HTTPS_PROXY = `http://${address}`;
    const { server, model } = await connectAfar('https:');
    const { message } = await failsWith('unreachable', model.complete(requestFor()));
    assert.match(message, /Proxy response \(407\)/);
    assert.deepEqual(seen, [`CONNECT ${new URL(afar(server)).host}`]);
  });

  it('is passed over for this machine, and for what NO_PROXY lists', async () => {
    Object.assign(process.env, { HTTP_PROXY: `http://${address}`, NO_PROXY: 'a, .example.test' });
    for (const { model } of [await connect({}), await connectAfar()]) {
      await model.complete(requestFor());
    }
    assert.deepEqual(seen, []);
  });

  it('carries the hop of a redirect that leaves this machine', async () => {
    process.env.HTTP_PROXY = `http://${address}`;
    const location = `${afar(await serve())}/v1/models`;
    const near = await serve({ reply: () => ({ status: 302, headers: { location } }) });
    assert.equal((await fetch(`${near.url}/api/chat`)).status, 200);
    assert.deepEqual(seen, [`GET ${location} `]);
  });

  it('is refused without its password if it is no address, but only where it is needed', async () => {
    process.env.HTTP_PROXY = 'http://me:secret@:x';
    await (await connect({})).model.complete(requestFor());
    const { server, model } = await connectAfar();
    const { message } = await failsWith('unreachable', model.complete(requestFor()));
    assert.match(message, /HTTP_PROXY is not an address/);
    assert.doesNotMatch(message, /secret/);
    assert.equal(server.requests.length, 0);
  });
});
