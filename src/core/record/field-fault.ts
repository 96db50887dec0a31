import { z } from 'zod';

/** The first thing that a schema found wrong, by its field: `facts[2].span is missing`. */
export function fieldFault({ issues: [issue] }: z.ZodError): string {
  if (!issue) return 'it is not valid';
  const field = z.core.toDotPath(issue.path) || 'it';
  if (issue.message.endsWith('received undefined')) return `${field} is missing`;
  return `${field} is wrong (${issue.message.replace(/^Invalid (input|option): /, '')})`;
}
