import { createReadStream } from 'node:fs';

export const STANDARD_INPUT = '-';

/** Stops soon after `most` bytes, so that a huge file or an endless pipe is never held whole. */
export async function readBytes(path: string, most = Infinity): Promise<Buffer> {
  const input: AsyncIterable<Buffer> =
    path === STANDARD_INPUT ? process.stdin : createReadStream(path);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of input) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > most) break;
  }
  return Buffer.concat(chunks);
}
