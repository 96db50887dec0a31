import type { ChatRequest } from '../../core/ports/models';
import type { JsonMode, Preset } from './presets';
import { messagesWithShape, portableSchema } from './schema';
import { ServerError } from './server-error';

type Body = Record<string, unknown>;

const JSON_REFUSED =
  /response_format|json[_ ]?(schema|object|mode)|schema|structured output|grammar/i;
const OUT_OF_RANGE = /too large|range|at most|less than|greater than|exceed|context/i;
const NO_UPSTREAM = /no endpoints found that can handle/i;
const OTHER_LIMIT = { max_tokens: 'max_completion_tokens', max_completion_tokens: 'max_tokens' };

/** The request fields that one model on one server takes: its preset, less what it has refused. */
export class Dialect {
  private readonly refused = new Set<string>();
  /** By task, as a server that refuses one schema may take another. */
  private readonly refusedModes = new Map<string, Set<JsonMode>>();

  constructor(
    private readonly preset: Preset,
    private readonly model: string,
  ) {}

  body(request: ChatRequest): Body {
    const { limitField, seed, extra } = this.preset;
    const mode = this.jsonMode(request);
    const optional = {
      stream: true,
      ...(!this.refused.has('stream') && { stream_options: { include_usage: true } }),
      temperature: request.temperature,
      ...(seed && { seed: request.sample + 1 }),
      ...extra?.(this.model),
    };
    return {
      model: this.model,
      messages: messagesWithShape(request, mode === 'schema'),
      [this.refused.has(limitField) ? OTHER_LIMIT[limitField] : limitField]: request.maxTokens,
      ...this.responseFormat(request, mode),
      ...Object.fromEntries(Object.entries(optional).filter(([name]) => !this.refused.has(name))),
    };
  }

  /** Takes note of a refusal of `sent`, and says whether the next body will differ from it. */
  learn(error: unknown, request: ChatRequest, sent: Body): boolean {
    if (!(error instanceof ServerError)) return false;
    const { status = 0, param } = error.details;
    // OpenRouter does not say which field it found no upstream for.
    const unrouted = status === 404 && NO_UPSTREAM.test(error.message);
    if (status !== 400 && status !== 422 && !unrouted) return false;

    const words = `${param ?? ''} ${error.message}`;
    const format = sent.response_format as { type: string } | undefined;
    const named = this.optionalFields(error).filter(
      (field) => field in sent && new RegExp(`\\b${field}\\b`).test(words),
    );
    if (named.length > 0) {
      for (const field of named) this.refused.add(field);
    } else if (format && (unrouted || JSON_REFUSED.test(words))) {
      const modes = this.refusedModes.get(request.task) ?? new Set();
      modes.add(format.type === 'json_schema' ? 'schema' : 'object');
      this.refusedModes.set(request.task, modes);
    } else if (unrouted) {
      this.refused.add('temperature');
    }
    return JSON.stringify(this.body(request)) !== JSON.stringify(sent);
  }

  private optionalFields(error: ServerError): string[] {
    // A limit that is too high is named too, and its other name would not help.
    const limit = OUT_OF_RANGE.test(error.message) ? [] : [this.preset.limitField];
    const thinking = ['thinking', 'chat_template_kwargs'];
    return ['temperature', 'seed', 'stream', 'stream_options', ...thinking, ...limit];
  }

  private jsonMode({ task }: ChatRequest): JsonMode {
    return this.preset.json.find((mode) => !this.refusedModes.get(task)?.has(mode)) ?? 'prompt';
  }

  private responseFormat({ schema }: ChatRequest, mode: JsonMode): Body {
    if (!schema || mode === 'prompt') return {};
    if (mode === 'object') return { response_format: { type: 'json_object' } };
    const portable = portableSchema(schema, this.preset.grammar ?? false);
    const json_schema = { name: 'reply', strict: true, schema: portable };
    return { response_format: { type: 'json_schema', json_schema } };
  }
}
