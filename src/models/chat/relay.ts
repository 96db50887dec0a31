// Ollama passes some models' calls on to another host, so its own address does not say where text goes.
import { z } from 'zod';
import { ModelError } from '../../core/errors';
import type { ChatModel } from '../../core/ports/models';
import { type ChatConfig, endpointOf } from './config';
import { describeDestination, type Destination } from './destination';
import { explained } from './diagnose';
import { ifAbsent, lookUp } from './http';
import { ServerError } from './server-error';
import { ollamaTags, recognise } from './survey';

const card = z.object({ remote_host: z.string().optional() });

/** Ollama ignores case, and takes a name with no tag as the latest. */
const fullName = (name: string) =>
  name
    .trim()
    .toLowerCase()
    .replace(/:local$/, '')
    .replace(/(^|\/)[^/:]+$/, '$&:latest');

async function askForRelay(config: ChatConfig, signal?: AbortSignal): Promise<string | undefined> {
  const endpoint = endpointOf(config);
  if ((await recognise(endpoint, signal)) !== 'ollama') return undefined;
  const { model } = config;
  const [shown, tags] = await Promise.allSettled([
    lookUp(endpoint, `${endpoint.root}/api/show`, card, { body: { model }, signal }),
    ollamaTags(endpoint, signal),
  ]);
  const listed = tags.status === 'fulfilled' ? tags.value : undefined;
  const entry = listed?.find(({ name }) => fullName(name) === fullName(model));
  if (entry?.remote_host) return entry.remote_host;
  if (shown.status === 'rejected') {
    if (entry) return ifAbsent(shown.reason);
    throw shown.reason;
  }
  if (shown.value || entry) return shown.value?.remote_host;
  throw new ServerError('what answered is not Ollama', { status: 404 });
}

export interface Route {
  destination: Destination;
  /** Keeps text from a server that could not be asked, until it confirms the destination. */
  guard: (model: ChatModel) => ChatModel;
}

/** Where a model's calls end up. It asks the server, but sends it only the model's name. */
export async function findRoute(config: ChatConfig, signal?: AbortSignal): Promise<Route> {
  const apparent = describeDestination(config);
  const { origin, apiKey } = endpointOf(config);
  const speaker = { where: `The server at ${origin}`, model: config.model, apiKey };
  const ask = async (signal?: AbortSignal) =>
    describeDestination(config, await explained(askForRelay(config, signal), speaker, signal));
  const isPlain = apparent.isRelayed || (apparent.leavesMachine && config.provider !== 'ollama');
  const found = isPlain
    ? apparent
    : await ask(signal).catch((error: unknown) => {
        // The run goes on, so that its record holds the failure and what needs no model.
        if (!(error instanceof ModelError)) throw error;
      });
  if (found) return { destination: found, guard: (model) => model };

  let isConfirmed = false;
  const guard = (model: ChatModel): ChatModel => ({
    ...model,
    async complete(request, signal) {
      const { recipient } = isConfirmed ? apparent : await ask(signal);
      isConfirmed = recipient === apparent.recipient;
      if (isConfirmed) return model.complete(request, signal);
      const message = `The model ${config.model} turns out to send text to ${recipient}, so none was sent; run it again.`;
      throw new ModelError('unreachable', message);
    },
  });
  return { destination: apparent, guard };
}
