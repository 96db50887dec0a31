import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import type { ChatModel, ChatReply } from '../../core/ports/models';

export interface CacheOptions {
  /** Hoplight's home folder. */
  home: string;
  /** Tells apart servers whose models share a name. */
  endpoint: string;
  /** Which repeat of an experiment this is. Each draws samples of its own. */
  repeat?: number;
  maxBytes?: number;
}

const MAX_BYTES = 100_000_000;
const SAMPLES_PER_REPEAT = 10_000;
/** The least that a file takes on most disks. */
const BLOCK_BYTES = 4096;
/** The share of the bound that is freed by trimming, and may be written before the next. */
const SLACK = 0.1;

const entry = z.object({
  text: z.string().min(1),
  promptTokens: z.number(),
  replyTokens: z.number(),
  estimated: z.boolean(),
  temperature: z.number().optional(),
});

const folderIn = (home: string) => join(home, 'replies');
const onDisk = (bytes: number) => Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES;

/**
 * Keeps successful replies, a file each, and drops the least recently used. Files appear whole or
 * not at all, so processes share the folder without a lock. A broken disk costs only the saving.
 */
export function withCache(model: ChatModel, options: CacheOptions): ChatModel {
  const { endpoint, repeat = 0, maxBytes = MAX_BYTES } = options;
  const folder = folderIn(options.home);
  let writtenSinceTrim = Infinity;

  async function store(file: string, reply: ChatReply): Promise<void> {
    const json = JSON.stringify(reply);
    // Replies quote the user's text.
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeFileAtomic(file, json, { mode: 0o600, fsync: false });
    writtenSinceTrim += onDisk(Buffer.byteLength(json));
    if (writtenSinceTrim <= maxBytes * SLACK) return;
    writtenSinceTrim = 0;
    await trim(folder, maxBytes * (1 - SLACK));
  }

  return {
    info: model.info,
    window: (signal) => model.window(signal),
    async complete(request, signal) {
      signal?.throwIfAborted();
      const { task, messages, schema, temperature, maxTokens, sample } = request;
      const { provider, name } = model.info;
      const asked = [task, messages, schema, temperature, maxTokens, sample, repeat];
      const key = JSON.stringify([endpoint, provider, name, ...asked]);
      const file = join(folder, `${createHash('sha256').update(key).digest('hex')}.json`);

      const kept = await load(file).catch(() => undefined);
      if (kept) return kept;
      // The sample sets the seed, and with the same seed a repeat would get the same reply.
      const draw = { ...request, sample: sample + repeat * SAMPLES_PER_REPEAT };
      const reply = await model.complete(draw, signal);
      await store(file, reply).catch(() => undefined);
      return reply;
    },
  };
}

export async function clearCache(home: string): Promise<void> {
  await rm(folderIn(home), { recursive: true, force: true, maxRetries: 3 });
}

async function load(file: string): Promise<ChatReply> {
  const reply = entry.parse(JSON.parse(await readFile(file, 'utf8')));
  const now = new Date();
  await utimes(file, now, now).catch(() => undefined);
  return { ...reply, cached: true };
}

async function trim(folder: string, bytes: number): Promise<void> {
  const found = await Promise.allSettled(
    (await readdir(folder)).map(async (name) => {
      const { size, mtimeMs } = await stat(join(folder, name));
      return { name, size, mtimeMs };
    }),
  );
  // Another process may have trimmed some in the meantime.
  const files = found.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  let total = 0;
  for (const { name, size } of files.sort((a, b) => b.mtimeMs - a.mtimeMs)) {
    total += onDisk(size);
    if (total > bytes) await rm(join(folder, name), { force: true });
  }
}
