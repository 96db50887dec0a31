import { jsonrepair } from 'jsonrepair';
import { z } from 'zod';
import { parseJson } from './server-error';

export type Extraction = { json: string } | { failure: 'cut-off' | 'malformed'; why: string };

/** The one JSON value in a finished reply that meets the schema, through fences, chatter and slips. */
export function extractJson(text: string, schema: Record<string, unknown>): Extraction {
  const shape = z.fromJSONSchema(schema);
  const { spans, unclosed } = outermost(text, schema.type === 'array' ? '[]' : '{}');
  // Mending would close it, and pass half a list for the whole.
  if (unclosed) return { failure: 'cut-off', why: 'its JSON is never closed' };

  const valid = new Set<string>();
  let why = 'it holds no JSON';
  for (const span of spans) {
    const value = parseJson(span) ?? mend(span);
    if (value === undefined) continue;
    const issue = shape.safeParse(value).error?.issues[0];
    if (issue) why = `${issue.path.join('.') || 'its JSON'}: ${issue.message}`;
    else valid.add(JSON.stringify(value));
  }
  const [json, ...others] = valid;
  if (others.length > 0) return { failure: 'malformed', why: 'it holds several different answers' };
  return json === undefined ? { failure: 'malformed', why } : { json };
}

function mend(span: string): unknown {
  try {
    return JSON.parse(jsonrepair(span));
  } catch {
    return undefined;
  }
}

function outermost(text: string, [open, close]: string): { spans: string[]; unclosed: boolean } {
  const spans: string[] = [];
  let depth = 0;
  let start = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (quoted) {
      if (character === '\\') at++;
      else if (character === '"') quoted = false;
    } else if (character === open) {
      if (depth++ === 0) start = at;
    } else if (depth > 0) {
      if (character === '"') quoted = true;
      else if (character === close && --depth === 0) spans.push(text.slice(start, at + 1));
    }
  }
  return { spans, unclosed: depth > 0 };
}
