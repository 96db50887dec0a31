import { window } from 'vscode';
import type { Disposable } from 'vscode';
import { restoreLast } from '../commands/history';
import { VIEW_IDS } from '../ids';
import type { Services } from '../services';
import { PageHost } from './page';

/** The panel's views, laid out for the side bar. */
export const registerOverview = (services: Services): Disposable =>
  window.registerWebviewViewProvider(VIEW_IDS.overview, {
    resolveWebviewView(view) {
      const page = new PageHost(services, view.webview, 'sidebar');
      view.onDidChangeVisibility(() => page.setVisible(view.visible));
      view.onDidDispose(() => page.dispose());
      void restoreLast(services);
    },
  });
