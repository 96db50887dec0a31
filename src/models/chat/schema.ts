import type { ChatMessage, ChatRequest } from '../../core/ports/models';

type Schema = Record<string, unknown>;

const PORTABLE = [
  'type',
  'enum',
  'const',
  'description',
  'required',
  'additionalProperties',
  '$ref',
];
const LENGTHS = ['minItems', 'maxItems', 'minLength'];

/**
 * The part of a schema that every server takes. Replies are still held to the whole of it.
 * A server that decodes by grammar can keep list lengths, which stop a small model from looping.
 */
export function portableSchema(schema: Schema, keepLengths: boolean): Schema {
  const inner = (child: unknown) => portableSchema(child as Schema, keepLengths);
  const portable: Schema = {};
  for (const [key, value] of Object.entries(schema)) {
    if (key === 'properties' || key === '$defs') {
      const children = Object.entries(value as Schema);
      portable[key] = Object.fromEntries(children.map(([name, child]) => [name, inner(child)]));
    } else if (key === 'anyOf' || key === 'prefixItems') {
      portable[key] = (value as unknown[]).map(inner);
    } else if (key === 'items') {
      portable[key] = typeof value === 'object' ? inner(value) : value;
    } else if (PORTABLE.includes(key) || (keepLengths && LENGTHS.includes(key))) {
      portable[key] = value;
    }
  }
  return portable;
}

/** The messages, ending with the reply's shape unless both server and prompt already give it. */
export function messagesWithShape(request: ChatRequest, enforced: boolean): ChatMessage[] {
  const { messages, schema } = request;
  const last = messages.at(-1);
  if (!schema || !last) return messages;
  if (enforced && messages.some(({ content }) => content.includes('JSON'))) return messages;
  const shape = JSON.stringify(portableSchema(schema, true));
  const content = `${last.content}\n\nReply with only JSON that meets this JSON Schema: ${shape}`;
  return messages.with(-1, { ...last, content });
}
