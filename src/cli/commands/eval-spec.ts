// From the flags of `eval` to what it runs.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '../../core/errors';
import type { SetSpec, Spec } from '../../evaluation/plan';
import { readSuite, type Suite } from '../../evaluation/suite';
import { onlyModel } from '../../models/chat/list-models';
import { chatServer } from '../../runtime/provider';
import type { RunFlags, Shard } from '../options';
import { settingsFrom } from '../settings';
import type { Shell } from '../shell';

export interface EvalFlags extends Omit<RunFlags, 'model'> {
  inputFormat?: string;
  documents?: string;
  suite?: string;
  data?: string;
  method?: string[];
  model?: string[];
  label?: string[];
  depth?: number[];
  limit?: number;
  seed: number;
  repeats?: number;
  shard?: Shard;
  merge?: boolean;
  html?: string;
  force?: boolean;
  min?: string[];
  max?: string[];
}

const distinct = (names: string[]) => [...new Set(names)];

async function suiteOf(files: string[], flags: EvalFlags): Promise<Suite> {
  if (flags.suite) {
    if (files.length === 0) return readSuite(flags.suite, flags.data);
    throw new InputError('A suite names its own files; give a suite or data sets, not both.');
  }
  if (files.length === 0) throw new InputError('There is no data set; name a file, or a --suite.');
  const variants = distinct(flags.method ?? ['auto']).map((name) => ({
    name,
    method: name,
    set: {},
  }));
  const named = distinct(files.map((file) => basename(file))).length === files.length;
  return {
    sets: files.map((file) => ({ name: named ? basename(file) : file, files: [file], variants })),
  };
}

/** The chat models' names, or nothing for the built-in provider. */
export async function chatModelsOf(flags: EvalFlags, signal: AbortSignal): Promise<string[]> {
  const server = chatServer({ ...flags, model: flags.model?.[0] });
  return server ? distinct(flags.model ?? [await onlyModel(server, signal)]) : [];
}

/** A flag wins over a suite. */
export async function specOf(
  files: string[],
  flags: EvalFlags,
  chatModels: string[],
  shell: Shell,
): Promise<Spec> {
  const suite = await suiteOf(files, flags);
  const settings = await settingsFrom(flags);
  const sets = suite.sets.flatMap(({ optional, ...set }): SetSpec[] => {
    const absent = set.files.find((file) => !existsSync(file));
    if (optional && absent) {
      shell.say(`Leaving out ${set.name}, since "${absent}" is not there.`);
      return [];
    }
    const variants = set.variants
      .filter(({ method }) => flags.method?.includes(method) ?? true)
      .map((variant) => ({ ...variant, set: { ...variant.set, ...settings } }));
    if (variants.length === 0) {
      throw new InputError('The suite has no variant with that method; leave out --method.');
    }
    return [
      {
        ...set,
        variants,
        encoding: flags.encoding,
        format: flags.inputFormat ?? set.format,
        documents: flags.documents ?? set.documents,
        labels: flags.label ?? set.labels,
        depths: flags.depth ?? set.depths,
        limit: flags.limit ?? set.limit,
      },
    ];
  });
  if (sets.length === 0) throw new InputError("None of the suite's files is there; check --data.");
  const models = chatModels.map((name) => ({ name, isChat: true, window: flags.window }));
  return {
    sets,
    models: models.length > 0 ? models : [{ name: 'builtin', isChat: false }],
    repeats: flags.repeats ?? suite.repeats ?? 1,
    seed: flags.seed,
  };
}
