import { InputError } from '../../core/errors';
import { endpointOf, type ChatServer } from './config';
import { explained } from './diagnose';
import { ServerError } from './server-error';
import { listedModels, ollamaTags } from './survey';

/** Lists do not say what a model is for, so this goes by the name. */
const NOT_FOR_CHAT = /embed|rerank|whisper|\btts\b|dall-e|moderation/i;

/** The names of a server's chat models, sorted. */
export async function listModels(server: ChatServer, signal?: AbortSignal): Promise<string[]> {
  const endpoint = endpointOf(server);
  const list = async () => {
    const names =
      server.provider === 'ollama'
        ? (await ollamaTags(endpoint, signal))?.map(({ name }) => name)
        : (await listedModels(endpoint, signal))?.map(({ id }) => id);
    if (!names) throw new ServerError('what answered is not a chat API', { status: 404 });
    return names.filter((name) => !NOT_FOR_CHAT.test(name)).sort();
  };
  const speaker = { where: `The server at ${endpoint.origin}`, apiKey: endpoint.apiKey };
  return explained(list(), speaker, signal);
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
