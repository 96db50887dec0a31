import { endpointOf, type ChatServer } from './config';
import { PRESETS } from './presets';

export interface Destination {
  /** The base URL, in one spelling. */
  url: string;
  /** What a key is tied to. */
  origin: string;
  /** Who reads the text in the end. */
  recipient: string;
  leavesMachine: boolean;
  sentence: string;
}

/** The URL parser has already reduced other spellings of these addresses. */
const LOOPBACK = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

/** A local Ollama passes calls to such a model on to its maker's servers. */
const OLLAMA_CLOUD_MODEL = /[:-]cloud$/;
const OLLAMA_CLOUD = 'https://ollama.com';

export function describeDestination(config: ChatServer & { model?: string }): Destination {
  const { url, origin, preset } = endpointOf(config);
  const { hostname, protocol } = new URL(url);
  const remote = (recipient: string, route: string): Destination => ({
    url,
    origin,
    recipient,
    leavesMachine: true,
    sentence: `Your text leaves this machine for ${route}.`,
  });

  const local = LOOPBACK.test(hostname);
  if (OLLAMA_CLOUD_MODEL.test(config.model ?? '') && (local || preset === 'ollama')) {
    // Agreeing to Ollama's cloud is not agreeing to another machine on the way there.
    const recipient = local ? OLLAMA_CLOUD : `${origin} and ${OLLAMA_CLOUD}`;
    return remote(recipient, `Ollama's cloud, by way of ${origin}`);
  }
  if (local) {
    const sentence = `Your text goes to ${origin}, on this machine.`;
    return { url, origin, recipient: origin, leavesMachine: false, sentence };
  }
  const service = preset ? `${PRESETS[preset].label} at ${origin}` : origin;
  return remote(origin, protocol === 'http:' ? `${service}, unencrypted` : service);
}
