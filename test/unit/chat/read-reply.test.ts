import assert from 'node:assert/strict';
import fc from 'fast-check';
import { ModelError } from '../../../src/core/errors';
import { readReply } from '../../../src/models/chat/read-reply';
import { requestFor } from '../../support/chat-requests';

const schema = {
  type: 'object',
  properties: { quotes: { type: 'array', items: { type: 'string' } } },
  required: ['quotes'],
  additionalProperties: false,
};
const read = (content, request = requestFor('Quote.', { schema })) =>
  readReply({ content, reasoning: '', finish: 'stop' }, request, 'mock');

const awkward = fc.constantFrom('{', '}', '"', '\\', '\n', '```', '<think>', '</think>', '😀', 'a');
const values = fc.record({ quotes: fc.array(fc.string({ unit: awkward })) });
const seeded = { seed: 4, numRuns: 300 };

describe('reading a reply', () => {
  it('gives back the same value however it is wrapped', () => {
    const wrappings = fc.constantFrom(
      (json) => json,
      (json) => `\`\`\`json\n${json}\n\`\`\``,
      (json) => `Here is the "answer" {as asked}: ${json} Done.`,
      (json) => `<think>{"quotes": ["no"]}</think>\n${json}`,
    );
    const property = fc.property(values, wrappings, (value, wrap) => {
      assert.equal(read(wrap(JSON.stringify(value, null, 1))), JSON.stringify(value));
    });
    fc.assert(property, seeded);
  });

  it('never passes part of a value for the whole', () => {
    const property = fc.property(values, fc.nat(), (value, cut) => {
      const json = JSON.stringify(value);
      assert.throws(() => read(json.slice(0, cut % json.length)), ModelError);
    });
    fc.assert(property, seeded);
  });

  it('does not choose between two different answers', () => {
    assert.throws(() => read('{"quotes": []} or {"quotes": ["a"]}'), /several different answers/);
  });

  it('leaves tags alone that free text only mentions', () => {
    const text = 'Its reasoning sits between <think> and </think>\nand is wrong.';
    assert.equal(read(text, requestFor()), text);
  });
});
