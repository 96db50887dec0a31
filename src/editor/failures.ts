import { CancellationError, commands, window } from 'vscode';
import type { LogOutputChannel } from 'vscode';
import { InputError, messageOf, ModelError } from '../core/errors';
import { CHOOSE_MODEL, commandId } from './ids';
import { PipelineStopped } from './pipeline/client';

export const ACTIONS = {
  showLog: { title: 'Show Log', command: commandId('showLog') },
  chooseModel: { title: 'Choose Model', command: CHOOSE_MODEL },
  download: { title: 'Download Models', command: commandId('downloadModels') },
};

type Action = (typeof ACTIONS)[keyof typeof ACTIONS];

/** A notification makes a link of `[x](command:…)`, and messages quote files and models. */
export const withoutLinks = (message: string): string => message.replaceAll('](', '] (');

export const isCancellation = (error: unknown): boolean =>
  error instanceof CancellationError || (error instanceof Error && error.name === 'AbortError');

function actionsFor(error: unknown): Action[] {
  if (error instanceof InputError) return [];
  if (!(error instanceof ModelError)) return [ACTIONS.showLog];
  return [error.failure === 'download' ? ACTIONS.download : ACTIONS.chooseModel, ACTIONS.showLog];
}

const carryOut = (action: Action | undefined) => action && commands.executeCommand(action.command);

/** Where every failure ends: the user gets a sentence, and the log gets the stack. */
export class Failures {
  constructor(readonly log: LogOutputChannel) {}

  report(error: unknown): void {
    if (isCancellation(error)) return;
    this.log.error(error instanceof Error ? error : String(error));
    void window
      .showErrorMessage(withoutLinks(messageOf(error)), ...actionsFor(error))
      .then(carryOut);
  }

  warn(message: string, ...actions: Action[]): void {
    this.log.warn(message);
    void window.showWarningMessage(withoutLinks(message), ...actions).then(carryOut);
  }

  /** For what the user asked for. */
  async reporting(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof PipelineStopped)) this.report(error);
    }
  }

  /** For what happens unasked, such as a redraw, where a notification would only repeat. */
  async logging<T>(work: () => T | PromiseLike<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      this.log.warn(messageOf(error));
      return undefined;
    }
  }
}
