import { fork, type ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import { finished } from 'node:stream/promises';
import { Channel, type Envelope, type Handlers } from './channel';

export interface Launch {
  args?: string[];
  execArgv?: string[];
  env?: Record<string, string>;
  /** Gets all that the worker prints. None of it reaches the host's own output. */
  onOutput?(text: string): void;
  /** It died unasked. Gives the error that its calls fail with. */
  onCrash(cause: string, lastOutput: string): Error;
}

const KEPT_OUTPUT = 8000;
const DRAIN_MS = 500;

/** One life of a forked worker. Once it has ended, its owner starts another. */
export class WorkerProcess<Local, Remote, Progress = never> extends Channel<
  Local,
  Remote,
  Progress
> {
  ended = false;
  readonly child: ChildProcess;
  private readonly exited: Promise<string>;

  constructor(path: string, handlers: Handlers<Local, Progress>, launch: Launch) {
    const child = fork(path, launch.args, {
      execArgv: launch.execArgv ?? [],
      serialization: 'advanced',
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', ...launch.env },
    });
    // A send fails only when the worker has gone, which its exit explains better.
    super((envelope) => void child.send(envelope, () => undefined), handlers);
    this.child = child;
    child.on('message', (envelope) => this.receive(envelope as Envelope));
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        output = (output + text).slice(-KEPT_OUTPUT);
        launch.onOutput?.(text);
      });
    }
    this.exited = new Promise((resolve) => {
      child.on('exit', (code, signal) => resolve(signal ?? `exit code ${code}`));
      child.on('error', ({ message }) => resolve(message));
    });
    void this.exited.then(async (cause) => {
      // Its last words may arrive after the news of its exit.
      const signal = AbortSignal.timeout(DRAIN_MS);
      if (child.stderr) await finished(child.stderr, { signal }).catch(() => undefined);
      if (this.ended) return;
      this.ended = true;
      this.close(launch.onCrash(cause, output));
    });
  }

  /** Its calls fail with `reason`. */
  async stop(reason: Error, signal?: NodeJS.Signals): Promise<void> {
    this.ended = true;
    this.child.kill(signal);
    this.close(reason);
    this.onBusy(true);
    await this.exited;
  }

  /** An idle worker must not keep its host from exiting. */
  protected override onBusy(busy: boolean): void {
    const { channel, stdout, stderr } = this.child;
    for (const handle of [this.child, channel, stdout, stderr] as (Socket | null)[]) {
      handle?.[busy || this.ended ? 'ref' : 'unref']();
    }
  }
}
