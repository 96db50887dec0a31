import { createHash } from 'node:crypto';
import { appendFile, mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Entailment } from '../../core/ports/models';
import { CATALOGUE } from './catalogue';
import { GRAPH_VERSION } from './deberta/version';
import { sizeOf } from './disk';
import type { Item } from './protocol';

/** With 256 files, that is 33 MB and about 300,000 results. */
const FILE_BYTES = 128_000;
/** What follows a hash. The semicolon shows that the line was written to its end. */
const RESULT = /^ (\S+) (\S+) (\S+) (whole|cut);/;

/**
 * The judge's results on disk, a line each, under a hash of the pair and never its text. Lines are
 * only appended, and a full file is replaced whole by its newer half, so processes need no lock:
 * the worst that a race or a broken disk can cost is a result that has to be worked out again.
 */
export class EntailmentCache {
  constructor(
    private readonly folder: string,
    private readonly fileBytes = FILE_BYTES,
  ) {}

  async get(pair: Item<'entail'>): Promise<Entailment | undefined> {
    const { hash, file } = this.placeOf(pair);
    const lines = await readFile(file, 'latin1').catch(() => '');
    const at = lines.lastIndexOf(hash);
    const match = at < 0 ? null : RESULT.exec(lines.slice(at + hash.length));
    if (!match) return undefined;
    const [entailment = NaN, neutral = NaN, contradiction = NaN] = match.slice(1).map(Number);
    const isSound = Math.abs(entailment + neutral + contradiction - 1) < 1e-4;
    return isSound
      ? { entailment, neutral, contradiction, truncated: match[4] === 'cut' }
      : undefined;
  }

  async set(pair: Item<'entail'>, result: Entailment): Promise<void> {
    const { hash, file } = this.placeOf(pair);
    const { entailment, neutral, contradiction, truncated } = result;
    const line = `${hash} ${entailment} ${neutral} ${contradiction} ${truncated ? 'cut' : 'whole'};\n`;
    await this.append(file, line).catch(() => undefined);
  }

  async clear(): Promise<void> {
    await rm(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  private async append(file: string, line: string): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    // A hash lets whoever can read it confirm a guess at the text.
    await appendFile(file, line, { mode: 0o600 });
    if ((await sizeOf(file)) <= this.fileBytes) return;
    const lines = await readFile(file, 'latin1');
    const newer = lines.slice(lines.indexOf('\n', lines.length - this.fileBytes / 2) + 1);
    await writeFileAtomic(file, newer, { mode: 0o600, fsync: false });
  }

  private placeOf({ premise, hypothesis }: Item<'entail'>) {
    const key = [CATALOGUE.judge.files.weights.sha256, GRAPH_VERSION, premise, hypothesis];
    const hash = createHash('sha256').update(JSON.stringify(key)).digest('hex').slice(0, 32);
    return { hash, file: join(this.folder, hash.slice(0, 2)) };
  }
}
