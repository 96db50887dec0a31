// Asks an OpenAI-compatible server what it is, and how large a window it has loaded.
import { z } from 'zod';
import { DEFAULT_TIMING } from './attempts';
import type { Endpoint } from './config';
import { ifAbsent, lookUp } from './http';
import type { PresetName } from './presets';

const tokens = z.int().positive().optional().catch(undefined);

const listing = z.object({
  data: z
    .array(
      z.object({
        id: z.string(),
        owned_by: z.string().optional().catch(undefined),
        max_model_len: tokens,
        context_length: tokens,
        context_window: tokens,
      }),
    )
    // Ollama with no models.
    .nullable()
    .transform((models) => models ?? []),
});

const llamaWindow = z
  .object({ default_generation_settings: z.object({ n_ctx: tokens }) })
  .transform((props) => props.default_generation_settings.n_ctx);
const lmStudioModels = z.object({
  data: z.array(z.object({ id: z.string(), state: z.string(), loaded_context_length: tokens })),
});
const ollamaVersion = z.object({ version: z.string() });
const ollamaPulled = z.object({
  models: z.array(z.object({ name: z.string(), remote_host: z.string().optional() })),
});
const ollamaLoaded = z.object({
  models: z.array(z.object({ name: z.string(), context_length: tokens })),
});

const OWNERS: Record<string, PresetName> = {
  llamacpp: 'llama-server',
  vllm: 'vllm',
  organization_owner: 'lm-studio',
  library: 'ollama',
};

export async function listedModels(endpoint: Endpoint, signal?: AbortSignal) {
  return (await lookUp(endpoint, `${endpoint.url}/models`, listing, { signal }))?.data;
}

export async function ollamaTags(endpoint: Endpoint, signal?: AbortSignal) {
  return (await lookUp(endpoint, `${endpoint.root}/api/tags`, ollamaPulled, { signal }))?.models;
}

export async function recognise(endpoint: Endpoint, signal?: AbortSignal): Promise<PresetName> {
  if (endpoint.preset) return endpoint.preset;
  const models = (await listedModels(endpoint, signal).catch(ifAbsent)) ?? [];
  const owner = Object.entries(OWNERS).find(([name]) => models.some((m) => m.owned_by === name));
  if (owner) return owner[1];
  if (await ask(endpoint, '/api/v0/models', lmStudioModels, signal)) return 'lm-studio';
  return (await ask(endpoint, '/api/version', ollamaVersion, signal)) ? 'ollama' : 'generic';
}

export async function loadedWindow(
  endpoint: Endpoint,
  preset: PresetName,
  model: string,
  signal?: AbortSignal,
): Promise<number | undefined> {
  switch (preset) {
    case 'llama-server': {
      // A router has no window of its own, and loads the model that it is asked about.
      const url = `${endpoint.root}/props?model=${encodeURIComponent(model)}`;
      const question = { signal, timeoutMs: DEFAULT_TIMING.firstTokenMs };
      const own = await ask(endpoint, '/props', llamaWindow, signal);
      return own ?? lookUp(endpoint, url, llamaWindow, question).catch(ifAbsent);
    }
    case 'lm-studio': {
      const models = await ask(endpoint, '/api/v0/models', lmStudioModels, signal);
      return models?.data.find(({ id }) => id === model)?.loaded_context_length;
    }
    case 'ollama': {
      // With no prompt this only loads the model, with the window that calls to /v1 will get.
      const load = { body: { model }, timeoutMs: DEFAULT_TIMING.firstTokenMs };
      const url = `${endpoint.root}/api/generate`;
      await lookUp(endpoint, url, z.unknown(), { ...load, signal }).catch(ifAbsent);
      return ollamaWindow(endpoint, model, signal);
    }
    default: {
      const models = await listedModels(endpoint, signal).catch(ifAbsent);
      const entry = models?.find(({ id }) => id === model);
      return entry?.max_model_len ?? entry?.context_length ?? entry?.context_window;
    }
  }
}

export async function ollamaWindow(endpoint: Endpoint, model: string, signal?: AbortSignal) {
  const loaded = await ask(endpoint, '/api/ps', ollamaLoaded, signal);
  const names = [model, `${model}:latest`];
  return loaded?.models.find(({ name }) => names.includes(name))?.context_length;
}

function ask<T>(endpoint: Endpoint, path: string, shape: z.ZodType<T>, signal?: AbortSignal) {
  return lookUp(endpoint, endpoint.root + path, shape, { signal }).catch(ifAbsent);
}
