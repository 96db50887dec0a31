import assert from 'node:assert/strict';
import type { ModelError } from '../../src/core/errors';
import type { ChatRequest } from '../../src/core/ports/models';

export const COLOUR = {
  type: 'object',
  properties: { colour: { type: 'string', enum: ['red', 'green'] } },
  required: ['colour'],
  additionalProperties: false,
};

export function requestFor(
  content = 'Name a colour.',
  rest: Partial<ChatRequest> = {},
): ChatRequest {
  const messages = [{ role: 'user' as const, content }];
  return { task: 'colour', messages, temperature: 0.3, maxTokens: 50, sample: 0, ...rest };
}

export const jsonRequest = (rest: Partial<ChatRequest> = {}) =>
  requestFor('Name a colour, in JSON.', { schema: COLOUR, ...rest });

/** Asserts a failure of this kind, told in one sentence with a remedy, and returns it. */
export async function failsWith(failure: string, work: Promise<unknown>): Promise<ModelError> {
  const error = await work.then(
    (value) => assert.fail(`Expected ${failure}, but got ${JSON.stringify(value)}`),
    (thrown) => thrown,
  );
  assert.equal(error.name, 'ModelError', error);
  assert.equal(error.failure, failure, error.message);
  assert.match(error.message, /^[A-Z].+; .+\.$/);
  return error;
}
