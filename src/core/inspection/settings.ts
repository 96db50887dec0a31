import { z } from 'zod';
import { InputError } from '../errors';

const count = (fallback: number, least = 1) => z.int().min(least).default(fallback);
const share = (fallback: number) => z.number().min(0).max(1).default(fallback);

/** Every parameter that `--set` takes. */
export const settingsSchema = z.strictObject({
  narrow: z.boolean().default(true).describe('Give the method only the facts near the question.'),
  decline: z.boolean().default(true).describe('Allow the answer "the text does not say".'),
  check: z.boolean().default(true).describe('Check the answer and its reasoning against the text.'),
  scoreRelations: z.boolean().default(false).describe('In map, score implicit relations.'),
  mergeEntities: z
    .array(z.array(z.string()).min(2))
    .default([])
    .describe('Groups of entity ids to treat as one entity.'),
  splitEntities: z
    .array(z.string())
    .default([])
    .describe('Entity ids whose different names become separate entities.'),

  samples: count(5).describe('Replies united for entities and relations.'),
  implicitPerPair: count(2, 0).describe('Most implicit relations between two entities.'),
  relationThreshold: share(0.7).describe('Least score of an implicit relation that is kept.'),
  keyEntities: count(4).describe('Key entities that paths start from.'),
  maxHops: count(5).describe('Longest path.'),
  paths: count(5).describe('Paths kept.'),
  temperature: z.number().min(0).max(2).default(0.3).describe('Asked of a chat model.'),
});

export type Settings = z.infer<typeof settingsSchema>;

export function resolveSettings(set: Record<string, unknown>): Settings {
  const parsed = settingsSchema.safeParse(set);
  if (parsed.success) return parsed.data;
  throw new InputError(`A setting is wrong: ${z.prettifyError(parsed.error)}`);
}
