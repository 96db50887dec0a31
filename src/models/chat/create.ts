import { InputError } from '../../core/errors';
import type { ChatModel } from '../../core/ports/models';
import { chatModelOver } from './chat-model';
import { withConcurrency } from './concurrency';
import { endpointOf, type ChatConfig } from './config';
import { describeDestination } from './destination';
import { ollamaTransport } from './ollama';
import { openAiTransport } from './openai';

const REMOTE_CONCURRENCY = 5;

/** Contacts nothing until the model is used. */
export function createChatModel(config: ChatConfig): ChatModel {
  const { provider, window, timing } = config;
  const endpoint = endpointOf(config);
  const model = config.model.trim();
  if (!model) throw new InputError('No chat model is named; name one that the server has.');
  // A local server works through calls one by one, or shares one window among them.
  const parallel = provider === 'openai' && describeDestination(config).leavesMachine;
  const concurrency = config.concurrency ?? (parallel ? REMOTE_CONCURRENCY : 1);
  for (const [name, value] of Object.entries({ window, concurrency })) {
    if (value !== undefined && !(Number.isInteger(value) && value > 0)) {
      throw new InputError(`The ${name} is ${value}; make it a whole number above zero.`);
    }
  }

  const { apiKey } = endpoint;
  const chat =
    provider === 'ollama'
      ? // Ollama is told the window, and holds it to what the model was trained for.
        chatModelOver(ollamaTransport(endpoint, model, window), { apiKey, timing })
      : chatModelOver(openAiTransport(endpoint, model), { apiKey, timing, window });
  return withConcurrency(chat, concurrency);
}
