// Calls in both directions between two processes, with cancellation, progress and typed errors.
import { InputError, messageOf, ModelError } from '../core/errors';

export interface Call<Progress> {
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}

export type ParamsOf<Method> = Method extends (params: infer Params) => unknown ? Params : never;
export type ResultOf<Method> = Method extends (params: never) => infer Result ? Result : never;

export type Handlers<Api, Progress> = {
  [Name in keyof Api]: (
    params: ParamsOf<Api[Name]>,
    call: Call<Progress>,
  ) => ResultOf<Api[Name]> | Promise<ResultOf<Api[Name]>>;
};

/** An error's class does not survive the crossing, so it travels as data. */
const faultOf = (error: unknown) => ({
  message: messageOf(error),
  stack: error instanceof Error ? error.stack : undefined,
  input: error instanceof InputError,
  ...(error instanceof ModelError && { failure: error.failure, reply: error.reply }),
});
type Fault = ReturnType<typeof faultOf>;

export type Envelope = { id: number } & (
  | { type: 'call'; method: string; params: unknown }
  | { type: 'cancel' }
  | { type: 'progress'; progress: unknown }
  | { type: 'result'; value: unknown }
  | { type: 'fault'; fault: Fault }
);

function errorOf({ message, stack, input, failure, reply }: Fault): Error {
  if (failure) return new ModelError(failure, message, reply);
  return input ? new InputError(message) : Object.assign(new Error(message), { stack });
}

interface CallOptions<Progress> extends Partial<Call<Progress>> {
  /** Aborting rejects at once, without waiting for the other side to notice. */
  impatient?: boolean;
}

type Settlers = Record<'resolve' | 'reject', (outcome: unknown) => void>;

export class Channel<Local, Remote, Progress> {
  private lastId = 0;
  private readonly waiting = new Map<number, Settlers & CallOptions<Progress>>();
  private readonly serving = new Map<number, AbortController>();

  constructor(
    private readonly send: (envelope: Envelope) => void,
    private readonly handlers: Handlers<Local, Progress>,
  ) {}

  /** Aborting asks the other side to stop; it may still answer with what it had finished. */
  async call<Name extends keyof Remote & string>(
    method: Name,
    params: ParamsOf<Remote[Name]>,
    { signal, onProgress, impatient }: CallOptions<Progress> = {},
  ): Promise<ResultOf<Remote[Name]>> {
    signal?.throwIfAborted();
    const id = ++this.lastId;
    const cancel = () => {
      this.send({ type: 'cancel', id });
      if (impatient) this.waiting.get(id)?.reject(signal?.reason);
    };
    signal?.addEventListener('abort', cancel);
    try {
      return (await new Promise<unknown>((resolve, reject) => {
        this.waiting.set(id, { resolve, reject, signal, onProgress });
        this.onBusy?.(true);
        this.send({ type: 'call', id, method, params });
      })) as ResultOf<Remote[Name]>;
    } finally {
      this.waiting.delete(id);
      this.onBusy?.(this.waiting.size > 0);
      signal?.removeEventListener('abort', cancel);
    }
  }

  receive(envelope: Envelope): void {
    const caller = this.waiting.get(envelope.id);
    switch (envelope.type) {
      case 'call':
        return void this.serve(envelope.id, envelope.method as keyof Local, envelope.params);
      case 'cancel':
        return this.serving.get(envelope.id)?.abort();
      case 'progress':
        return caller?.onProgress?.(envelope.progress as Progress);
      case 'result':
        return caller?.resolve(envelope.value);
      case 'fault':
        return caller?.reject(
          caller.signal?.aborted ? caller.signal.reason : errorOf(envelope.fault),
        );
    }
  }

  /** The other side is gone: fails what waits on it, and stops what was being done for it. */
  close(reason: Error): void {
    for (const { reject } of this.waiting.values()) reject(reason);
    for (const controller of this.serving.values()) controller.abort();
  }

  /** Told whether any call is still waiting for its answer. */
  protected onBusy?(busy: boolean): void;

  private async serve(id: number, method: keyof Local, params: unknown): Promise<void> {
    const controller = new AbortController();
    this.serving.set(id, controller);
    try {
      const value = await this.handlers[method](params as never, {
        signal: controller.signal,
        onProgress: (progress) => this.send({ type: 'progress', id, progress }),
      });
      this.send({ type: 'result', id, value });
    } catch (error) {
      this.send({ type: 'fault', id, fault: faultOf(error) });
    } finally {
      this.serving.delete(id);
    }
  }
}
