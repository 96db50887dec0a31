import { InputError, messageOf } from '../core/errors';
import { PAPER_PRESET, resolveSettings } from '../core/record/settings';
import { readLines } from '../files/read-lines';
import { parseJsonLine } from '../runtime/request-line';
import type { SettingFlags } from './options';

async function readExamples(path: string, encoding?: string): Promise<unknown[]> {
  const examples = [];
  for await (const line of readLines(path, encoding)) {
    try {
      examples.push(parseJsonLine(line.text()));
    } catch (error) {
      throw new InputError(`${path}:${line.number}: ${messageOf(error)}`);
    }
  }
  if (examples.length > 0) return examples;
  throw new InputError(`"${path}" is empty; write one demonstration a line.`);
}

/** The request's `set`, already validated. */
export async function settingsFrom(flags: SettingFlags): Promise<Record<string, unknown>> {
  const set = {
    ...(flags.preset && PAPER_PRESET),
    ...(flags.examples && { examples: await readExamples(flags.examples, flags.encoding) }),
    ...Object.fromEntries(flags.set ?? []),
  };
  resolveSettings(set);
  return set;
}
