// The Hugging Face hub's conventions, as its own client, huggingface_hub, follows them.
import { isOnThisMachine } from '../fetch';

export const DEFAULT_HUB = 'https://huggingface.co';

/**
 * `HF_TOKEN`, if `endpoint` is the hub that it is for. That is `HF_ENDPOINT` where one is set, since
 * a private mirror signs in by the same variable. A mirror named anywhere else does not get it.
 */
export function tokenFor(endpoint: string, env = process.env): string | undefined {
  const token = env.HF_TOKEN?.trim() ?? '';
  const hub = env.HF_ENDPOINT?.trim() || DEFAULT_HUB;
  const { origin, protocol } = new URL(endpoint);
  const isWanted = !/^(1|on|yes|true)$/i.test(env.HF_HUB_DISABLE_IMPLICIT_TOKEN ?? '');
  const isItsHub = URL.canParse(hub) && new URL(hub).origin === origin;
  const isPrivate = protocol === 'https:' || isOnThisMachine(endpoint);
  // `fetch` quotes a header that it cannot send, which would put the token in an error.
  return isWanted && isItsHub && isPrivate && /^[!-~]+$/.test(token) ? token : undefined;
}

/** The seconds until a refused request may be made again, as in `RateLimit: "resolvers";r=0;t=55`. */
export function secondsToWait(headers: Headers): number | undefined {
  const spent = /;\s*r\s*=\s*0\s*;\s*t\s*=\s*(\d+)/.exec(headers.get('ratelimit') ?? '');
  const seconds = (spent ?? /^(\d+)$/.exec(headers.get('retry-after') ?? ''))?.[1];
  return seconds === undefined ? undefined : Number(seconds);
}
