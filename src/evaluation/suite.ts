// A suite file: sets by variants, in YAML or JSON.
import { dirname, resolve } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { InputError, messageOf } from '../core/errors';
import { fieldFault } from '../core/record/field-fault';
import { PAPER_PRESET } from '../core/record/settings';
import { readText } from '../files/read-sources';
import type { SetSpec } from './plan';

const text = z.string();
const count = z.int().min(1);
const settings = z.record(text, z.unknown()).optional();
const variants = z
  .array(z.strictObject({ name: text.optional(), method: text, set: settings }))
  .min(1);

const suiteSchema = z.strictObject({
  preset: z.literal('paper').optional(),
  set: settings,
  repeats: count.optional(),
  limit: count.optional(),
  variants: variants.default([{ method: 'auto' }]),
  sets: z
    .array(
      z.strictObject({
        name: text.optional(),
        file: z.union([text.transform((path) => [path]), z.array(text).min(1)]),
        format: text.optional(),
        documents: text.optional(),
        labels: z.array(z.coerce.string()).optional(),
        depths: z.array(z.int()).optional(),
        limit: count.optional(),
        /** Left out, with a notice, when its file is absent. */
        optional: z.boolean().optional(),
        set: settings,
      }),
    )
    .min(1),
});

export interface Suite {
  sets: (SetSpec & { optional?: boolean })[];
  repeats?: number;
}

/** Paths are relative to `data`, else to the suite's own folder. The narrowest setting wins. */
export async function readSuite(path: string, data = dirname(path)): Promise<Suite> {
  const source = await readText(path);
  let value: unknown;
  try {
    value = parse(source);
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error).split('\n')[0]?.replace(/:$/, '')}.`);
  }
  const parsed = suiteSchema.safeParse(value);
  if (!parsed.success) throw new InputError(`${path}: ${fieldFault(parsed.error)}.`);
  const suite = parsed.data;
  const sets = suite.sets.map(({ file, documents, set, ...rest }) => ({
    ...rest,
    name: rest.name ?? file.join(', '),
    files: file.map((name) => resolve(data, name)),
    documents: documents && resolve(data, documents),
    limit: rest.limit ?? suite.limit,
    variants: suite.variants.map(({ name, method, set: own }) => ({
      name: name ?? [method, ...Object.entries(own ?? {}).map((pair) => pair.join('='))].join(' '),
      method,
      set: { ...(suite.preset && PAPER_PRESET), ...suite.set, ...set, ...own },
    })),
  }));
  return { sets, repeats: suite.repeats };
}
