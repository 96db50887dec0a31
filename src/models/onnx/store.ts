import { existsSync, statSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { InputError, ModelError } from '../../core/errors';
import {
  bytesOf,
  CATALOGUE,
  filesOf,
  MODEL_IDS,
  type Catalogue,
  type ModelFile,
  type ModelId,
} from './catalogue';
import { explainDiskError, sizeOf } from './disk';
import { downloadFile, partialOf } from './download';
import { DEFAULT_HUB, tokenFor } from './hub';
import { withLock } from './lock';

export interface StoreOptions {
  /** Default: `HOPLIGHT_HOME`, else the user's cache folder. */
  home?: string;
  /** Default: `HF_ENDPOINT`, else the Hugging Face hub. */
  endpoint?: string;
  /** Models that the user supplies, read in place and never written to. Default: `HOPLIGHT_MODELS`. */
  folder?: string;
  catalogue?: Catalogue;
  /** How long a connection may be silent before it is reopened. */
  stallMs?: number;
}

export interface ModelStatus {
  id: ModelId;
  name: string;
  purpose: string;
  /** The size of the download. */
  bytes: number;
  installed: boolean;
  /** Where it is, or where it would be downloaded to. */
  path: string;
}

export interface DownloadProgress {
  id: ModelId;
  /** Bytes of this model that are on disk, and its size. */
  received: number;
  total: number;
  /** Another process is downloading this model, and the figures are its progress. */
  waiting: boolean;
  /** The hub's rate limit was reached, and the download goes on after this many seconds. */
  pauseSeconds?: number;
}

export interface DownloadOptions {
  signal?: AbortSignal;
  onProgress?: (progress: DownloadProgress) => void;
}

const PROGRESS_MS = 100;

/** The built-in models on disk. It remembers nothing, so it sees what other processes install. */
export class ModelStore {
  readonly home: string;
  private readonly endpoint: string;
  private readonly folder: string | undefined;
  private readonly catalogue: Catalogue;
  private readonly stallMs: number;

  constructor(options: StoreOptions = {}) {
    const { HOPLIGHT_HOME, HF_ENDPOINT, HOPLIGHT_MODELS } = process.env;
    const folder = options.folder || HOPLIGHT_MODELS;
    const endpoint = options.endpoint || HF_ENDPOINT || DEFAULT_HUB;
    this.home = resolve(
      options.home || HOPLIGHT_HOME || envPaths('hoplight', { suffix: '' }).cache,
    );
    this.endpoint = endpoint.trim().replace(/\/+$/, '');
    this.folder = folder ? resolve(folder) : undefined;
    this.catalogue = options.catalogue ?? CATALOGUE;
    this.stallMs = options.stallMs ?? 30_000;
  }

  list(): ModelStatus[] {
    return MODEL_IDS.map((id) => {
      const entry = this.catalogue[id];
      const found = this.find(id);
      return {
        id,
        name: entry.name,
        purpose: entry.purpose,
        bytes: bytesOf(entry),
        installed: found !== undefined,
        path: found ?? this.ownFolder(id),
      };
    });
  }

  /** The judge's results lie in its folder, so that they are removed with it. */
  get resultsFolder(): string {
    return join(this.ownFolder('judge'), 'results');
  }

  isInstalled(id: ModelId): boolean {
    return this.find(id) !== undefined;
  }

  /** Where a model's files are, and where anything made from them is kept. */
  locate(id: ModelId): { folder: string; derived: string } {
    const folder = this.find(id);
    if (folder) return { folder, derived: join(this.ownFolder(id), 'prepared') };
    const model = `The built-in ${id} (${this.catalogue[id].name})`;
    const remedy = 'run "hoplight models download"';
    throw new ModelError(
      'missing',
      this.withUpgradeStep(
        id,
        this.folder
          ? `${model} is missing or incomplete in ${join(this.folder, id)}; copy it there or ${remedy}.`
          : `${model} is not installed; ${remedy}.`,
      ),
    );
  }

  /** Adds to `problem` what a user needs whose models were complete until they upgraded. */
  withUpgradeStep(id: ModelId, problem: string): string {
    if (id !== 'judge') return problem;
    const target = this.folder ? join(this.folder, id) : this.ownFolder(id);
    return `${problem} Checking now needs the judge, a model that earlier versions of Hoplight did not have; with no network here, run "hoplight models download judge" on another machine and copy its models/judge folder to ${target}.`;
  }

  /** Installs those of `ids` that are missing, small ones first. Each is usable as it arrives. */
  async download(ids: readonly ModelId[], options: DownloadOptions = {}): Promise<void> {
    for (const id of MODEL_IDS.filter((each) => ids.includes(each))) {
      if (!this.isInstalled(id)) await this.install(id, options);
    }
  }

  /** Deletes downloads, finished or not. The user's own folder is left alone. */
  async remove(ids: readonly ModelId[], signal?: AbortSignal): Promise<void> {
    for (const folder of ids.map((id) => this.ownFolder(id)).filter(existsSync)) {
      await this.change(folder, { signal }, () => rm(folder, { recursive: true, force: true }));
    }
  }

  private async install(id: ModelId, { signal, onProgress }: DownloadOptions): Promise<void> {
    const entry = this.catalogue[id];
    const folder = this.ownFolder(id);
    const total = bytesOf(entry);
    const base = `${this.hub()}/${entry.repository}/resolve`;
    const report = (received: number, waiting = false) =>
      onProgress?.({ id, received: Math.min(received, total), total, waiting });
    const onWait = async () => report(await bytesOnDisk(folder, filesOf(entry)), true);
    const onPause = async (pauseSeconds: number) => {
      const received = await bytesOnDisk(folder, filesOf(entry));
      onProgress?.({ id, received, total, waiting: false, pauseSeconds });
    };

    await this.change(folder, { signal, onWait }, async (held) => {
      report(await bytesOnDisk(folder, filesOf(entry)));
      let finished = 0;
      let reportedAt = 0;
      const onBytes = (bytes: number) => {
        if (Date.now() - reportedAt < PROGRESS_MS || finished + bytes === total) return;
        reportedAt = Date.now();
        report(finished + bytes);
      };
      for (const file of filesOf(entry)) {
        if (!holds(folder, file)) {
          await downloadFile({
            file,
            // Some mirrors serve only a branch. The checksum makes that as safe as the commit.
            urls: [entry.commit, 'main'].map((revision) => `${base}/${revision}/${file.path}`),
            token: tokenFor(this.endpoint),
            target: join(folder, file.path),
            stallMs: this.stallMs,
            signal: held,
            onBytes,
            onPause,
          }).catch((error: unknown) => {
            if (!(error instanceof ModelError)) throw error;
            throw new ModelError(error.failure, this.withUpgradeStep(id, error.message));
          });
        }
        finished += file.bytes;
      }
    });
    report(total);
  }

  private async change(
    folder: string,
    options: Parameters<typeof withLock>[1],
    work: (signal: AbortSignal) => Promise<void>,
  ): Promise<void> {
    try {
      await mkdir(join(this.home, 'models'), { recursive: true });
      await withLock(folder, options, work);
    } catch (error) {
      throw explainDiskError(error, this.home, 'download');
    }
  }

  private hub(): string {
    const url = URL.canParse(this.endpoint) ? new URL(this.endpoint) : undefined;
    if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) {
      return this.endpoint;
    }
    throw new InputError(
      'The model mirror (HF_ENDPOINT) is not a plain web address; give one such as https://hub.example.com, with no user name or password.',
    );
  }

  private ownFolder(id: ModelId): string {
    return join(this.home, 'models', id);
  }

  private find(id: ModelId): string | undefined {
    const candidates = [...(this.folder ? [join(this.folder, id)] : []), this.ownFolder(id)];
    const files = filesOf(this.catalogue[id]);
    return candidates.find((folder) => files.every((file) => holds(folder, file)));
  }
}

function holds(folder: string, file: ModelFile): boolean {
  const path = join(folder, file.path);
  return existsSync(path) && statSync(path).size === file.bytes;
}

async function bytesOnDisk(folder: string, files: ModelFile[]): Promise<number> {
  let bytes = 0;
  for (const file of files) {
    bytes += holds(folder, file) ? file.bytes : await sizeOf(partialOf(join(folder, file.path)));
  }
  return bytes;
}
