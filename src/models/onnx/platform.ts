import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism, release } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../core/errors';

/** The bundles lie side by side, so this holds from whichever of them includes this file. */
export const WORKER_PATH = join(__dirname, 'model-worker.js');

export interface Platform {
  /** Such as `linux-x64`. */
  target: string;
  musl: boolean;
  /** The kernel's version, such as `23.6.0`. */
  kernel: string;
  /** onnxruntime's library for this target came with this copy of Hoplight. */
  hasRuntime: boolean;
}

const TARGETS = ['linux-x64', 'linux-arm64', 'darwin-arm64', 'win32-x64', 'win32-arm64'];
/** The kernel of macOS 14, which onnxruntime's library is built for. */
const OLDEST_DARWIN = 23;

/** One sentence on why the built-in models cannot run here, or nothing when they can. */
export function whyModelsCannotRun(platform = currentPlatform(WORKER_PATH)): string | undefined {
  const { target, musl, kernel, hasRuntime } = platform;
  const cannot = (where: string) =>
    `The built-in models cannot run on ${where}, for which onnxruntime has no build; use a chat model, such as one served by Ollama.`;
  if (target === 'darwin-x64') return cannot('an Intel Mac (or an Intel build under Rosetta)');
  if (target === 'darwin-arm64' && parseInt(kernel) < OLDEST_DARWIN)
    return cannot('a macOS older than 14 (Sonoma)');
  if (musl) return cannot('a musl system such as Alpine');
  if (!TARGETS.includes(target)) return cannot(target);
  if (hasRuntime) return undefined;
  return `This package of Hoplight has no runtime for the built-in models; install the ${target} package, or use a chat model.`;
}

export function currentPlatform(workerPath: string): Platform {
  const { platform, arch } = process;
  const maps = '/proc/self/maps';
  const folders = createRequire(workerPath).resolve.paths('onnxruntime-node') ?? [];
  return {
    target: `${platform}-${arch}`,
    musl: existsSync(maps) && readFileSync(maps, 'utf8').includes('/ld-musl-'),
    kernel: release(),
    hasRuntime: folders.some((folder) =>
      existsSync(join(folder, 'onnxruntime-node/bin/napi-v6', platform, arch)),
    ),
  };
}

/**
 * All of a small machine. On a larger one, half the processors are usually second threads or
 * efficiency cores, which hold the others up, and these matrices are too small to split past eight.
 */
export function threadCount(
  setting = process.env.HOPLIGHT_THREADS,
  processors = availableParallelism(),
): number {
  if (!setting) return Math.min(processors, Math.max(4, Math.floor(processors / 2)), 8);
  if (/^[1-9]\d*$/.test(setting.trim())) return Math.min(Number(setting), processors);
  throw new InputError(
    `HOPLIGHT_THREADS is "${setting}"; set it to a whole number above zero, or unset it.`,
  );
}
