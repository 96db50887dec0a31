// What each kind of OpenAI-compatible server is known to take. A refusal corrects it: see dialect.ts.

export type JsonMode = 'schema' | 'object' | 'prompt';

export interface Preset {
  label: string;
  /** Recognises a hosted service. Servers that people run themselves are asked instead. */
  host?: RegExp;
  baseUrl?: string;
  limitField: 'max_tokens' | 'max_completion_tokens';
  /** The ways to ask for JSON, strictest first. */
  json: readonly JsonMode[];
  /** It turns a schema into a grammar for decoding. */
  grammar?: boolean;
  seed: boolean;
  /** Assumed when the server does not say. */
  window: number;
  /** Further request fields. */
  extra?: (model: string) => Record<string, unknown>;
}

const BASE = {
  limitField: 'max_tokens',
  json: ['schema', 'object', 'prompt'],
  seed: true,
  window: 8192,
} as const;

const LOCAL = { ...BASE, grammar: true, window: 4096 } as const;
const HOSTED = { ...BASE, window: 32_768 } as const;

/** Thinking is switched off model by model, as some models answer nothing without it. */
const withoutThinking = (model: string) =>
  /qwen3/i.test(model) ? { chat_template_kwargs: { enable_thinking: false } } : {};

const presets = {
  openai: {
    ...HOSTED,
    label: 'OpenAI',
    host: /^api\.openai\.com$/,
    baseUrl: 'https://api.openai.com/v1',
    limitField: 'max_completion_tokens',
  },
  azure: {
    ...HOSTED,
    label: 'Azure OpenAI',
    host: /\.(openai|services\.ai|cognitiveservices)\.azure\.com$/,
    baseUrl: 'https://RESOURCE.openai.azure.com/openai/v1',
    limitField: 'max_completion_tokens',
  },
  openrouter: {
    ...HOSTED,
    label: 'OpenRouter',
    host: /^openrouter\.ai$/,
    baseUrl: 'https://openrouter.ai/api/v1',
    // With require_parameters, a seed would rule out every upstream that lacks seeds.
    seed: false,
    // By default it drops fields that an upstream lacks, and the middle of a long prompt.
    extra: () => ({
      provider: { require_parameters: true },
      plugins: [{ id: 'context-compression', enabled: false }],
    }),
  },
  gemini: {
    ...HOSTED,
    label: 'Gemini',
    host: /^generativelanguage\.googleapis\.com$/,
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai',
    seed: false,
  },
  anthropic: {
    ...HOSTED,
    label: 'Anthropic',
    host: /^api\.anthropic\.com$/,
    baseUrl: 'https://api.anthropic.com/v1',
    json: ['schema', 'prompt'],
    seed: false,
  },
  deepseek: {
    ...HOSTED,
    label: 'DeepSeek',
    host: /^api\.deepseek\.com$/,
    baseUrl: 'https://api.deepseek.com/v1',
    json: ['object', 'prompt'],
    seed: false,
    // While it thinks, it ignores the temperature.
    extra: () => ({ thinking: { type: 'disabled' } }),
  },
  'llama-server': { ...LOCAL, label: 'llama-server', extra: withoutThinking },
  'lm-studio': { ...LOCAL, label: 'LM Studio', json: ['schema', 'prompt'] },
  vllm: { ...LOCAL, label: 'vLLM', extra: withoutThinking },
  ollama: { ...LOCAL, label: 'Ollama' },
  generic: { ...BASE, label: 'OpenAI-compatible server' },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof presets;
export const PRESETS: Record<PresetName, Preset> = presets;

export function hostedPreset(url: URL): PresetName | undefined {
  const names = Object.keys(PRESETS) as PresetName[];
  return names.find((name) => PRESETS[name].host?.test(url.hostname));
}
