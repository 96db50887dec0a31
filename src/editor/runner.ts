import { CancellationError, window } from 'vscode';
import { messageOf } from '../core/errors';
import type { ViewName } from '../present/views/query';
import { coalesced } from './coalesced';
import { ACTIONS, isCancellation } from './failures';
import type { Failures } from './failures';
import { VIEW_IDS } from './ids';
import type { Summary } from './pipeline/api';
import type { Call } from './pipeline/channel';
import { setting } from './settings';
import type { Store } from './store';

/** A longer timer would overflow, and fire at once. */
const LONGEST_TIMER_MINUTES = 35_000;
/** Drawing every stage of a quick run would take longer than the run. */
const REDRAW_MS = 400;

interface RunOptions {
  /** The view to open when the first parts of a new inspection arrive. */
  view?: ViewName;
  /** Exempt from the time limit. */
  untimed?: boolean;
  /** It calls no model, so it is shown as running only if it takes a while. */
  mayBeQuick?: boolean;
}

/** Runs one piece of long work at a time. Starting another cancels it. */
export class Runner {
  private current?: AbortController;

  constructor(
    private readonly store: Store,
    private readonly failures: Failures,
  ) {}

  /** Rejects with a cancellation if the work was stopped, even when it kept what it had. */
  async run<T>(stage: string, work: (call: Call) => Promise<T>, options: RunOptions = {}) {
    this.cancel();
    const controller = (this.current = new AbortController());
    const { signal } = controller;
    const timer = options.untimed ? undefined : this.startTimer(controller);
    const latest: { stage?: string; summary?: Summary } = {};
    const showLatest = () => {
      if (this.current !== controller) return;
      if (latest.summary) this.store.show(latest.summary, options.view);
      if (latest.stage) this.store.setRunning(latest.stage);
      latest.stage = latest.summary = undefined;
    };
    const showSoon = coalesced(REDRAW_MS, showLatest);
    const onProgress: Call['onProgress'] = (progress) => {
      if ('stage' in progress) this.failures.log.info(progress.stage);
      Object.assign(latest, progress);
      if (!('finished' in progress)) return showSoon();
      latest.stage = undefined;
      showLatest();
    };
    onProgress({ stage });
    if (!options.mayBeQuick) showLatest();
    try {
      const location = { viewId: VIEW_IDS.tree };
      const result = await window.withProgress({ location }, () =>
        work({ signal, onProgress }).finally(showLatest),
      );
      if (signal.aborted) throw new CancellationError();
      return result;
    } catch (error) {
      if (this.current === controller && !isCancellation(error))
        this.store.setFailure(messageOf(error));
      throw error;
    } finally {
      clearTimeout(timer);
      if (this.current === controller) this.abandon();
    }
  }

  /** Stops the work, and still shows what it had finished. */
  cancel(): void {
    this.current?.abort();
  }

  /** For a click that would end the work without the user meaning it to. */
  async abandonIfAgreed(): Promise<void> {
    if (this.current) {
      const message = 'Hoplight is still running. Stop it, and show this instead?';
      if (!(await window.showWarningMessage(message, { modal: true }, 'Stop'))) {
        throw new CancellationError();
      }
    }
    this.abandon();
  }

  /** Stops the work, and shows nothing more of it. */
  abandon(): void {
    this.cancel();
    this.current = undefined;
    this.store.setRunning(undefined);
  }

  private startTimer(controller: AbortController): NodeJS.Timeout | undefined {
    const minutes = Math.min(setting('timeoutMinutes'), LONGEST_TIMER_MINUTES);
    if (minutes <= 0) return undefined;
    return setTimeout(() => {
      controller.abort();
      const message = `Hoplight stopped after ${minutes} min; raise hoplight.timeoutMinutes to let it finish.`;
      this.failures.warn(message, ACTIONS.showLog);
    }, minutes * 60_000);
  }
}
