import { Disposable, Uri, window } from 'vscode';
import { restoreLast } from '../commands/history';
import { PANEL_TYPE } from '../ids';
import type { Services } from '../services';
import { PageHost } from './page';

/** Shows whatever the store holds in the editor panel, whether a command opened it or a reload. */
export const registerPanelPage = (services: Services): Disposable =>
  Disposable.from(
    services.panel.onDidOpen((panel) => {
      panel.iconPath = Uri.joinPath(services.context.extensionUri, 'media', 'icon.svg');
      const page = new PageHost(services, panel.webview, 'panel');
      panel.onDidChangeViewState(() => page.setVisible(panel.visible));
      panel.onDidDispose(() => page.dispose());
    }),
    window.registerWebviewPanelSerializer(PANEL_TYPE, {
      async deserializeWebviewPanel(panel) {
        services.panel.adopt(panel);
        await restoreLast(services);
      },
    }),
  );
