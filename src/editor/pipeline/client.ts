import { fork } from 'node:child_process';
import type { ChildProcess } from 'node:child_process';
import type { ChatModel } from '../../core/ports/models';
import type { HostApi, LentModel, PipelineApi, WorkerOptions } from './api';
import { Channel } from './channel';
import type { Call, Envelope, ParamsOf, ResultOf } from './channel';

/** The process died with the call unanswered. `onExit` has reported it. */
export class PipelineStopped extends Error {
  override readonly name = 'PipelineStopped';
}

interface Listeners {
  onOutput(text: string): void;
  /** The process died unasked. The next call starts another. */
  onExit(error: PipelineStopped): void;
}

/** The extension host's end of the pipeline process, which starts on the first call. */
export class Pipeline {
  private running?: { child: ChildProcess; channel: Channel<HostApi, PipelineApi> };
  private readonly lent = new Map<number, ChatModel>();
  private lastKey = 0;

  constructor(
    private readonly script: string,
    private readonly options: () => WorkerOptions,
    private readonly listeners: Listeners,
  ) {}

  call<Name extends keyof PipelineApi>(
    method: Name,
    params: ParamsOf<PipelineApi[Name]>,
    call?: Partial<Call>,
  ): Promise<ResultOf<PipelineApi[Name]>> {
    return (this.running ??= this.start()).channel.call(method, params, call);
  }

  /** Lets the process call `model` during `work`. Keys and requests stay in this process. */
  async lending<T>(
    model: ChatModel | undefined,
    work: (chat: LentModel | undefined) => Promise<T>,
  ): Promise<T> {
    if (!model) return work(undefined);
    const key = ++this.lastKey;
    this.lent.set(key, model);
    try {
      return await work({ key, info: model.info });
    } finally {
      this.lent.delete(key);
    }
  }

  dispose(): void {
    const child = this.running?.child;
    this.running = undefined;
    child?.kill();
  }

  private lentModel(key: number): ChatModel {
    const model = this.lent.get(key);
    if (!model) throw new Error('The run that this chat model was lent to has ended.');
    return model;
  }

  private start() {
    const child = fork(this.script, [JSON.stringify(this.options())], {
      // On a small server, Node's four compiler threads starve the main one. 0 fits them to the cores.
      execArgv: process.versions.electron ? [] : ['--v8-pool-size=0'],
      serialization: 'advanced',
      silent: true,
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
    });
    // A send fails only when the process has gone, which `stopped` reports.
    const send = (envelope: Envelope) => void child.send(envelope, () => undefined);
    const channel = new Channel<HostApi, PipelineApi>(send, {
      chatWindow: ({ key }, { signal }) => this.lentModel(key).window(signal),
      chatComplete: ({ key, request }, { signal }) => this.lentModel(key).complete(request, signal),
    });
    const stopped = (cause: string) => {
      const error = new PipelineStopped(
        `Hoplight's background process stopped (${cause}) and will be restarted; if a run was lost, start it again.`,
      );
      channel.close(error);
      if (this.running?.child !== child) return;
      this.running = undefined;
      this.listeners.onExit(error);
    };
    child.on('message', (envelope) => channel.receive(envelope as Envelope));
    child.on('error', ({ message }) => stopped(message));
    child.on('exit', (code, signal) => stopped(signal ?? `exit code ${code}`));
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => this.listeners.onOutput(text));
    }
    this.listeners.onOutput(`Started the pipeline process (pid ${child.pid}).`);
    return { child, channel };
  }
}
