import type { ChatModel } from '../core/ports/models';
import type { Ports } from '../core/ports';
import type { ModelId } from '../models/onnx/catalogue';
import { type BuiltInModels, openBuiltInModels } from '../models/onnx/client';
import type { ModelStore } from '../models/onnx/store';
import { createBuiltInReasoner } from '../reasoners/built-in/reasoner';
import { createPromptedReasoner } from '../reasoners/prompted/reasoner';

export interface PortOptions {
  store: ModelStore;
  /** Models that are open already, to share between runs. */
  models?: BuiltInModels;
  /** Absent: the built-in reasoner. */
  chat?: ChatModel;
  /** Awaited before each use of a built-in model, so that only those in use are downloaded. */
  ensure?: (id: ModelId, signal?: AbortSignal) => Promise<void>;
}

export interface OpenPorts {
  ports: Ports;
  close(): Promise<void>;
}

/** Nothing is loaded or started until a run calls for it. */
export function openPorts(options: PortOptions): OpenPorts {
  const { store, chat, ensure, models = openBuiltInModels(store) } = options;
  const ready = async <Id extends ModelId>(id: Id, signal?: AbortSignal) => {
    await ensure?.(id, signal);
    return models[id];
  };
  const reasoner = chat
    ? createPromptedReasoner(chat)
    : createBuiltInReasoner(
        {
          name: models.reader.name,
          generate: async (prompts, maxTokens, signal) =>
            (await ready('reader', signal)).generate(prompts, maxTokens, signal),
          score: async (tasks, signal) => (await ready('reader', signal)).score(tasks, signal),
        },
        {
          name: models.judge.name,
          entail: async (pairs, signal) => (await ready('judge', signal)).entail(pairs, signal),
        },
      );
  return {
    ports: {
      reasoner,
      embedder: {
        name: models.embedder.name,
        embed: async (texts, signal) => (await ready('embedder', signal)).embed(texts, signal),
      },
      ranker: {
        name: models.ranker.name,
        rank: async (query, passages, signal) =>
          (await ready('ranker', signal)).rank(query, passages, signal),
      },
    },
    close: () => models.close(),
  };
}
