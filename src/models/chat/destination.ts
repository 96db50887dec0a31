import { isOnThisMachine } from '../fetch';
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
  /** The server passes the text on. */
  isRelayed?: boolean;
  sentence: string;
}

/** Ollama sends a model with such a tag to its maker's servers, without even having pulled it. */
export const isCloudName = (model: string): boolean => /[:-]\s*cloud\s*$/i.test(model);
const OLLAMA_CLOUD = 'https://ollama.com';

/** By the address and the model's name, and by `relay`: the host that `findRoute` was told of. */
export function describeDestination(
  config: ChatServer & { model?: string },
  relay?: string,
): Destination {
  const { url, origin, preset } = endpointOf(config);
  const remote = (recipient: string, route: string, isRelayed = false): Destination => ({
    url,
    origin,
    recipient,
    leavesMachine: true,
    isRelayed,
    sentence: `Your text leaves this machine for ${route}.`,
  });

  const local = isOnThisMachine(url);
  const isCloud = isCloudName(config.model ?? '') && (local || preset === 'ollama');
  if (relay || isCloud) {
    const onward = relay ? originOf(relay) : OLLAMA_CLOUD;
    // Agreeing to Ollama's cloud is not agreeing to another machine on the way there.
    const recipient = local ? onward : `${origin} and ${onward}`;
    const name = onward === OLLAMA_CLOUD ? "Ollama's cloud" : onward;
    return remote(recipient, `${name}, by way of ${origin}`, true);
  }
  if (local) {
    const sentence = `Your text goes to ${origin}, on this machine.`;
    return { url, origin, recipient: origin, leavesMachine: false, sentence };
  }
  const service = preset ? `${PRESETS[preset].label} at ${origin}` : origin;
  return remote(origin, url.startsWith('http:') ? `${service}, unencrypted` : service);
}

const originOf = (host: string) =>
  /^http/.test(host) && URL.canParse(host) ? new URL(host).origin : host;
