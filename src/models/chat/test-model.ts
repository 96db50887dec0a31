import type { ChatModel, ChatRequest } from '../../core/ports/models';

const PROBE: ChatRequest = {
  task: 'test',
  messages: [{ role: 'user', content: 'Reply with this JSON and nothing else: {"ready": true}' }],
  schema: {
    type: 'object',
    properties: { ready: { type: 'boolean' } },
    required: ['ready'],
    additionalProperties: false,
  },
  temperature: 0,
  maxTokens: 64,
  sample: 0,
};

/** Shows in one call, which holds none of the user's text, that a model answers in JSON. */
export async function testModel(
  model: ChatModel,
  signal?: AbortSignal,
): Promise<{ window: number; ms: number }> {
  const window = await model.window(signal);
  const started = performance.now();
  await model.complete(PROBE, signal);
  return { window, ms: Math.round(performance.now() - started) };
}
