import * as vscode from 'vscode';

/** The user's answer. Giving none cancels the command. */
export async function answered<T>(question: T | Thenable<T>): Promise<NonNullable<T>> {
  const answer = await question;
  if (!answer) throw new vscode.CancellationError();
  return answer;
}

export async function withProgress<T>(
  title: string,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const options = { title, location: vscode.ProgressLocation.Notification, cancellable: true };
  return vscode.window.withProgress(options, (_progress, token) => {
    const controller = new AbortController();
    token.onCancellationRequested(() => controller.abort(new vscode.CancellationError()));
    return work(controller.signal);
  });
}
