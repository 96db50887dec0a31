import { join } from 'node:path';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { ModelError } from '../../../core/errors';
import type { ModelFile } from '../catalogue';
import { sha256Of } from '../disk';

export function openSession(path: string, threads: number): Promise<InferenceSession> {
  return InferenceSession.create(path, {
    intraOpNumThreads: threads,
    logSeverityLevel: 3,
    // Lengths change with every call, so a memory plan would never be used twice.
    enableMemPattern: false,
    // Each session has its own threads. Left spinning, they would take cores from the next one.
    extra: { session: { force_spinning_stop: '1' } },
  });
}

/** The file's path, once its checksum holds: a user's own folder never went through a download. */
export async function verified(
  folder: string,
  file: ModelFile,
  signal?: AbortSignal,
): Promise<string> {
  const path = join(folder, file.path);
  if ((await sha256Of(path, signal)) === file.sha256) return path;
  throw new ModelError(
    'failed',
    `${path} is damaged or is another model's file; delete it and run "hoplight models download".`,
  );
}

export function floatsOf(outputs: InferenceSession.ReturnType, name: string): Float32Array {
  const data = outputs[name]?.data;
  if (data instanceof Float32Array) return data;
  throw new Error(`the model has no output named ${name}`);
}

const CLS = 101;
const SEP = 102;

/** BERT's inputs for one text or a pair. */
export function bertInputs(first: number[], second?: number[]): InferenceSession.FeedsType {
  const ids = [CLS, ...first, SEP, ...(second ? [...second, SEP] : [])];
  const row = (values: number[]) =>
    new Tensor('int64', BigInt64Array.from(values, BigInt), [1, ids.length]);
  return {
    input_ids: row(ids),
    attention_mask: row(ids.map(() => 1)),
    token_type_ids: row(ids.map((_, index) => (index < first.length + 2 ? 0 : 1))),
  };
}
