// A results file: the plan on its first line, then one outcome a line, in the order of the jobs.
// A line counts once its line feed is written, so a kill can tear only a line that is then redone.
import { createReadStream } from 'node:fs';
import { type FileHandle, mkdtemp, open, rm } from 'node:fs/promises';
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

async function countDone(path: string, { plan, shard }: Header): Promise<number> {
  const earlier = await readHeader(path);
  const sameShard = earlier.shard.index === shard.index && earlier.shard.count === shard.count;
  const difference = sameShard ? differenceBetween(earlier.plan, plan) : 'another shard';
  if (difference) {
    throw new InputError(
      `"${path}" holds a run with ${difference}; repeat that command to resume it, or name another file with --out.`,
    );
  }
  let done = 0;
  for (const outcomes = readOutcomes(path); !(await outcomes.next()).done;) done++;
  return done;
}

export interface ResultsWriter {
  /** How many jobs an earlier run had finished. */
  done: number;
  write(outcome: Outcome): Promise<void>;
}

/** Starts the file, or takes it up where it stopped. A file with anything else in it is left alone. */
export async function withResults<Result>(
  path: string,
  header: Header,
  work: (writer: ResultsWriter) => Promise<Result>,
): Promise<Result> {
  const fail = failing('write', path);
  const file = await open(path, 'a+').catch(fail);
  const append = (value: object) => file.appendFile(`${JSON.stringify(value)}\n`).catch(fail);
  try {
    const isNew = (await file.stat()).size === 0;
    const done = isNew ? 0 : await countDone(path, header);
    await file.truncate(await wholeLength(file)).catch(fail);
    if (isNew) await append({ hoplightResults: VERSION, ...header });
    return await work({ done, write: append });
  } finally {
    await file.close();
  }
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
