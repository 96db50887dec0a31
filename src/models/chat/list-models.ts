import { z } from 'zod';
import { InputError } from '../../core/errors';
import { endpointOf, type ChatServer, type Endpoint } from './config';
import { diagnose } from './diagnose';
import { asServerError, lookUp } from './http';
import { ServerError } from './server-error';
import { listedModels } from './survey';

const ollamaTags = z.object({ models: z.array(z.object({ name: z.string() })) });

/** Lists do not say what a model is for, so this goes by the name. */
const NOT_FOR_CHAT = /embed|rerank|whisper|\btts\b|dall-e|moderation/i;

/** The names of a server's chat models, sorted. */
export async function listModels(server: ChatServer, signal?: AbortSignal): Promise<string[]> {
  const endpoint = endpointOf(server);
  try {
    const names = await (server.provider === 'ollama' ? pulled : listed)(endpoint, signal);
    if (!names) throw new ServerError('what answered is not a chat API', { status: 404 });
    return names.filter((name) => !NOT_FOR_CHAT.test(name)).sort();
  } catch (thrown) {
    signal?.throwIfAborted();
    const refusal = asServerError(thrown);
    const speaker = { where: `The server at ${endpoint.origin}`, apiKey: endpoint.apiKey };
    throw refusal ? diagnose(refusal, speaker).error : thrown;
  }
}

/** The model to use when the user named none. */
export async function onlyModel(server: ChatServer, signal?: AbortSignal): Promise<string> {
  const names = await listModels(server, signal);
  const [first] = names;
  const where = `The server at ${endpointOf(server).origin}`;
  if (first === undefined) throw new InputError(`${where} has no chat model; load or pull one.`);
  if (names.length === 1) return first;
  const some = names.slice(0, 8).join(', ') + (names.length > 8 ? ', …' : '');
  throw new InputError(`${where} has ${names.length} models; name one of them (${some}).`);
}

async function pulled(endpoint: Endpoint, signal?: AbortSignal) {
  const tags = await lookUp(endpoint, `${endpoint.url}/api/tags`, ollamaTags, { signal });
  return tags?.models.map(({ name }) => name);
}

async function listed(endpoint: Endpoint, signal?: AbortSignal) {
  return (await listedModels(endpoint, signal))?.map(({ id }) => id);
}
