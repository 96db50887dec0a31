// A results file: the plan on its first line, then one outcome a line, in the order of the jobs.
// A line counts once its line feed is written, so a kill can tear only a line that is then redone.
import { createReadStream } from 'node:fs';
import {
  appendFile,
  type FileHandle,
  mkdtemp,
  open,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { z } from 'zod';
import { InputError } from '../core/errors';
import { fileError } from '../files/file-error';
import { differenceBetween, type Plan } from './plan';
import { STAGES } from './scoring/stage';

const VERSION = 1;
const text = z.string();
const index = z.int().min(0);

export interface Header {
  plan: Plan;
  shard: { index: number; count: number };
}

const headerSchema = z.object({
  hoplightResults: z.literal(VERSION),
  shard: z.object({ index, count: index }),
  plan: z.object({
    seed: z.number(),
    repeats: index,
    models: z.array(z.object({ name: text, isChat: z.boolean(), window: index.optional() })),
    sets: z.array(
      z.object({
        name: text,
        format: text,
        items: index,
        lacksText: z.boolean().default(false),
        digest: text,
        variants: z.array(z.object({ name: text, method: text, set: z.record(text, z.unknown()) })),
      }),
    ),
  }),
});

const outcomeSchema = z.object({
  // Indexes into the plan, and among the set's chosen items.
  model: index,
  repeat: index,
  set: index,
  variant: index,
  item: index,
  id: text,
  label: text.optional(),
  asked: text,
  expected: text,
  got: text,
  right: z.boolean(),
  stage: z.enum(STAGES).optional(),
  failure: text.optional(),
  counts: z.record(text, z.number()),
  /** A miss's whole record: JSON, gzipped, in base 64. */
  record: text.optional(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

const failing = (action: 'read' | 'write', path: string) => (error: unknown) => {
  throw fileError(action, path, error);
};

/** The length of the file up to its last line feed. */
async function wholeLength(file: FileHandle): Promise<number> {
  const buffer = Buffer.alloc(65_536);
  for (let end = (await file.stat()).size; end > 0; end -= buffer.length) {
    const start = Math.max(0, end - buffer.length);
    const { bytesRead } = await file.read(buffer, 0, end - start, start);
    const at = buffer.subarray(0, bytesRead).lastIndexOf('\n');
    if (at >= 0) return start + at + 1;
  }
  return 0;
}

async function* wholeLines(path: string): AsyncGenerator<string> {
  const file = await open(path).catch(failing('read', path));
  const length = await wholeLength(file)
    .catch(failing('read', path))
    .finally(() => file.close());
  if (length === 0) return;
  const input = createReadStream(path, { end: length - 1 });
  try {
    yield* createInterface({ input, crlfDelay: Infinity });
  } finally {
    input.destroy();
  }
}

function parseLine<Schema extends z.ZodType>(line: string, schema: Schema) {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

export async function readHeader(path: string): Promise<Header> {
  for await (const line of wholeLines(path)) {
    const header = parseLine(line, headerSchema);
    if (header) return header;
    break;
  }
  throw new InputError(`"${path}" is not a results file of eval; name another file.`);
}

export async function* readOutcomes(path: string): AsyncGenerator<Outcome> {
  let number = 0;
  for await (const line of wholeLines(path)) {
    if (++number === 1) continue;
    const outcome = parseLine(line, outcomeSchema);
    if (!outcome) {
      throw new InputError(
        `${path}:${number}: the line is damaged; delete it and all below it, and run again.`,
      );
    }
    yield outcome;
  }
}

/** What an earlier run left: outcomes for the first jobs, of which some are failures. */
export interface Progress {
  written: number;
  failed: ReadonlySet<number>;
}

export const UNSTARTED: Progress = { written: 0, failed: new Set() };

async function progressIn(path: string, { plan, shard }: Header): Promise<Progress> {
  const earlier = await readHeader(path);
  const sameShard = earlier.shard.index === shard.index && earlier.shard.count === shard.count;
  const difference = sameShard ? differenceBetween(earlier.plan, plan) : 'another shard';
  if (difference) {
    throw new InputError(
      `"${path}" holds a run with ${difference}; repeat that command to resume it, or name another file with --out.`,
    );
  }
  const progress = { written: 0, failed: new Set<number>() };
  for await (const { failure } of readOutcomes(path)) {
    if (failure) progress.failed.add(progress.written);
    progress.written++;
  }
  return progress;
}

/** Puts outcomes in the places of earlier ones. The file changes whole or not at all. */
async function replaceOutcomes(path: string, outcomes: ReadonlyMap<number, Outcome>) {
  async function* lines() {
    let number = -1;
    for await (const line of wholeLines(path)) {
      const outcome = outcomes.get(number++);
      yield `${outcome ? JSON.stringify(outcome) : line}\n`;
    }
  }
  const target = await realpath(path);
  const draft = `${target}.${process.pid}`;
  try {
    await writeFile(draft, lines(), { mode: (await stat(target)).mode, flush: true });
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}

export interface ResultsWriter {
  earlier: Progress;
  /** Jobs must come in order. */
  write(number: number, outcome: Outcome): Promise<void>;
}

/** Each replacement copies the file, so several are made at once. */
const REPLACED_AT_ONCE = 100;

/** Starts the file, or takes it up where it stopped. A file with anything else in it is left alone. */
export async function withResults<Result>(
  path: string,
  header: Header,
  work: (writer: ResultsWriter) => Promise<Result>,
): Promise<Result> {
  const fail = failing('write', path);
  const append = (value: object) => appendFile(path, `${JSON.stringify(value)}\n`).catch(fail);
  const file = await open(path, 'a+').catch(fail);
  let earlier = UNSTARTED;
  try {
    if ((await file.stat()).size === 0) await append({ hoplightResults: VERSION, ...header });
    else earlier = await progressIn(path, header);
    await file.truncate(await wholeLength(file)).catch(fail);
  } finally {
    await file.close();
  }

  const retried = new Map<number, Outcome>();
  const settle = async () => {
    if (retried.size > 0) await replaceOutcomes(path, retried).catch(fail);
    retried.clear();
  };
  const write = async (number: number, outcome: Outcome) => {
    const isRetry = number < earlier.written;
    if (isRetry) retried.set(number, outcome);
    if (!isRetry || retried.size >= REPLACED_AT_ONCE) await settle();
    if (!isRetry) await append(outcome);
  };
  return work({ earlier, write }).finally(settle);
}

/** Lends `work` a path for results that nobody asked to keep. */
export async function withScratchResults<Result>(work: (path: string) => Promise<Result>) {
  const folder = await mkdtemp(join(tmpdir(), 'hoplight-eval-')).catch(failing('write', tmpdir()));
  try {
    return await work(join(folder, 'results.jsonl'));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
