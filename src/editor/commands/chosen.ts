import { CancellationError } from 'vscode';
import { InputError } from '../../core/errors';
import type { Summary } from '../pipeline/api';
import type { Store } from '../store';

/** Dismissing a picker cancels the command, quietly. */
export function chosen<T>(choice: T | undefined): T {
  if (choice === undefined) throw new CancellationError();
  return choice;
}

export function currentInspection({ state }: Store): Summary {
  if (state.inspection) return state.inspection;
  throw new InputError('Nothing has been inspected yet; run "Hoplight: Ask…" first.');
}
