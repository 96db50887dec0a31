import { commands, Disposable, RelativePattern, Uri, window, workspace } from 'vscode';
import type { WebviewPanel } from 'vscode';
import { messageOf } from '../../core/errors';
import { withoutLinks } from '../failures';
import { RECORD_EDITOR_TYPE } from '../ids';
import type { Summary } from '../pipeline/api';
import type { Services } from '../services';
import { PageHost, stateOf } from './page';

/** Where the files that a record names may be: beside it, or in the workspace. */
const rootsFor = (uri: Uri): string[] =>
  [Uri.joinPath(uri, '..'), ...(workspace.workspaceFolders ?? []).map((folder) => folder.uri)]
    .filter(({ scheme }) => scheme === 'file')
    .map(({ fsPath }) => fsPath);

async function offerText(uri: Uri, failure: string): Promise<void> {
  if (await window.showErrorMessage(withoutLinks(failure), 'Open as JSON')) {
    await commands.executeCommand('vscode.openWith', uri, 'default');
  }
}

async function showRecord(services: Services, uri: Uri, panel: WebviewPanel): Promise<void> {
  const { store, pipeline, failures, onDidRestart } = services;
  const id = uri.toString();
  let own: Summary | undefined;
  let failure: string | undefined;

  const isCurrent = () => own !== undefined && store.state.inspection?.id === id;
  const claim = () => own && !store.state.running && store.show(own);
  const tracking = store.onDidChange(() => isCurrent() && (own = store.state.inspection));
  const page = new PageHost(services, panel.webview, 'panel', {
    async claim() {
      if (!isCurrent()) await services.runner.abandonIfAgreed();
      claim();
    },
    state: () =>
      isCurrent()
        ? stateOf(store)
        : { inspection: own && { id, revision: own.revision }, failure, readOnly: !own },
  });

  async function load(): Promise<void> {
    try {
      const bytes = await workspace.fs.readFile(uri);
      own = await pipeline.call('open', { id, bytes, roots: rootsFor(uri) });
      failure = undefined;
      if (panel.active || isCurrent()) claim();
    } catch (error) {
      if (isCurrent()) store.clear();
      [own, failure] = [undefined, messageOf(error)];
      if (panel.active) void offerText(uri, failure);
    }
    page.sendState();
  }

  const watcher = workspace.createFileSystemWatcher(
    new RelativePattern(Uri.joinPath(uri, '..'), '*.hoplight.json'),
  );
  const reload = (changed: Uri) => changed.toString() === id && load();
  const subscriptions = Disposable.from(
    page,
    tracking,
    watcher,
    watcher.onDidChange(reload),
    watcher.onDidCreate(reload),
    onDidRestart(load),
    panel.onDidChangeViewState(() => {
      page.setVisible(panel.visible);
      if (panel.active) claim();
    }),
  );
  panel.onDidDispose(() => {
    subscriptions.dispose();
    if (isCurrent()) store.clear();
    void failures.logging(() => pipeline.call('close', { id }));
  });
  await load();
}

/** Opens `*.hoplight.json` in the views. The file's bytes pass through the host undecoded. */
export const registerRecordEditor = (services: Services): Disposable =>
  window.registerCustomEditorProvider(RECORD_EDITOR_TYPE, {
    openCustomDocument: (uri) => ({ uri, dispose() {} }),
    resolveCustomEditor: ({ uri }, panel) => showRecord(services, uri, panel),
  });
