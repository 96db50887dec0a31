// Every request that Hoplight makes goes through here. Node's own fetch ignores the proxy variables.
import type { Dispatcher } from 'undici';
import { InputError } from '../core/errors';

/** The URL parser has already reduced other spellings of these addresses. */
const LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f[\da-f]{2}:[\da-f]+\])$/;

export const isOnThisMachine = (url: string | URL): boolean => LOOPBACK.test(new URL(url).hostname);

const dispatchers = new Map<string, Promise<Dispatcher>>();

/** As in curl, the lower-case name wins, and the scheme may be left out. */
function proxyIn(name: string): string {
  const value = (process.env[name.toLowerCase()] || process.env[name] || '').trim();
  return !value || value.includes('://') ? value : `http://${value}`;
}

async function openDispatcher(httpProxy: string, httpsProxy: string): Promise<Dispatcher> {
  const { Agent, EnvHttpProxyAgent } = await import('undici');
  const direct = new Agent();
  let proxied: Dispatcher | undefined;
  const throughProxy = () => {
    try {
      // Many proxies open a tunnel only for HTTPS.
      return (proxied ??= new EnvHttpProxyAgent({ httpProxy, httpsProxy, proxyTunnel: false }));
    } catch {
      // The address is not repeated, as it may hold a password.
      throw new InputError('HTTPS_PROXY or HTTP_PROXY is not an address like http://proxy:3128');
    }
  };
  // Decided for each hop, since a redirect may lead off this machine.
  return direct.compose(
    (dispatch) => (request, handler) =>
      isOnThisMachine(request.origin ?? '')
        ? dispatch(request, handler)
        : throughProxy().dispatch(request, handler),
  );
}

/** Honours HTTPS_PROXY, HTTP_PROXY and NO_PROXY, but always reaches this machine directly. */
export async function fetch(url: string | URL | Request, init?: RequestInit): Promise<Response> {
  const proxies = [proxyIn('HTTP_PROXY'), proxyIn('HTTPS_PROXY')] as const;
  if (!proxies.some(Boolean)) return globalThis.fetch(url, init);
  const key = proxies.join(' ');
  const dispatcher = dispatchers.get(key) ?? openDispatcher(...proxies);
  dispatchers.set(key, dispatcher);
  return globalThis.fetch(url, { ...init, dispatcher: (await dispatcher) as never });
}
