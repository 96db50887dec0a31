import { fork, type ChildProcess } from 'node:child_process';
import { ModelError } from '../../core/errors';
import type { FromWorker, Job, Operation, Result, ToWorker } from './protocol';

interface Waiter {
  resolve(results: Result<Operation>[]): void;
  reject(reason: unknown): void;
}

/** One life of the forked worker. Once it has ended, its owner starts another. */
export class WorkerProcess {
  ended = false;
  private readonly child: ChildProcess;
  private readonly waiters = new Map<number, Waiter>();
  private readonly exited: Promise<void>;
  private lastId = 0;

  constructor(path: string, execArgv: string[]) {
    this.child = fork(path, {
      execArgv,
      serialization: 'advanced',
      // The host's own output may be a record or a protocol, so the worker writes nothing to it.
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', ORT_DISABLE_TELEMETRY: '1' },
    });
    this.child.on('message', (message: FromWorker) => {
      const waiter = this.waiters.get(message.id);
      if ('results' in message) waiter?.resolve(message.results);
      else waiter?.reject(new ModelError(message.failure, message.message));
    });
    this.exited = new Promise((resolve) => {
      const crash = (cause: string) => {
        this.end(
          new ModelError(
            'crashed',
            `The built-in models' process stopped (${cause}); try again, and if it happens again check that about 1 GB of memory is free.`,
          ),
        );
        resolve();
      };
      this.child.on('exit', (code, signal) => crash(signal ?? `exit code ${code}`));
      this.child.on('error', (error) => crash(error.message));
    });
  }

  async run<O extends Operation>(job: Job<O>, signal?: AbortSignal): Promise<Result<O>[]> {
    signal?.throwIfAborted();
    const id = ++this.lastId;
    const cancel = () => {
      this.waiters.get(id)?.reject(signal?.reason);
      this.send({ id, cancel: true });
    };
    signal?.addEventListener('abort', cancel);
    try {
      return await new Promise<Result<Operation>[]>((resolve, reject) => {
        this.waiters.set(id, { resolve, reject });
        this.holdHost(true);
        this.send({ id, job });
      });
    } finally {
      signal?.removeEventListener('abort', cancel);
      this.waiters.delete(id);
      if (!this.ended) this.holdHost(this.waiters.size > 0);
    }
  }

  async stop(): Promise<void> {
    this.end(
      new ModelError('failed', 'The built-in models were closed while in use; run it again.'),
    );
    this.holdHost(true);
    await this.exited;
  }

  private end(reason: ModelError): void {
    this.ended = true;
    // It may be deep in native code, where it would not notice anything gentler.
    this.child.kill('SIGKILL');
    for (const waiter of this.waiters.values()) waiter.reject(reason);
  }

  private send(message: ToWorker): void {
    // A failed send means that the worker is gone, which its `exit` event explains better.
    if (this.child.connected) this.child.send(message, () => undefined);
  }

  /** An idle worker must not keep its host from exiting. */
  private holdHost(hold: boolean): void {
    for (const handle of [this.child, this.child.channel]) handle?.[hold ? 'ref' : 'unref']();
  }
}
