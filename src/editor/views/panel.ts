import { Uri, ViewColumn, window } from 'vscode';
import type { Disposable, WebviewPanel } from 'vscode';
import { restoreLast } from '../commands/history';
import { PANEL_TYPE } from '../ids';
import type { Services } from '../services';
import { PageHost } from './page';

/** The one editor panel, which shows whatever the store holds. */
export class Panel {
  private panel?: WebviewPanel;
  private readonly serializer: Disposable;

  constructor(private readonly services: Services) {
    this.serializer = window.registerWebviewPanelSerializer(PANEL_TYPE, {
      deserializeWebviewPanel: async (panel) => {
        // A restored panel wakes only when it is looked at, by when a command may have made one.
        this.panel?.dispose();
        this.adopt(panel);
        await restoreLast(services);
      },
    });
  }

  show({ focus = false } = {}): void {
    if (this.panel?.visible && !focus) return;
    if (this.panel) return this.panel.reveal(this.panel.viewColumn, !focus);
    const place = { viewColumn: ViewColumn.Beside, preserveFocus: !focus };
    this.adopt(window.createWebviewPanel(PANEL_TYPE, 'Hoplight', place));
  }

  dispose(): void {
    this.serializer.dispose();
  }

  private adopt(panel: WebviewPanel): void {
    this.panel = panel;
    panel.iconPath = Uri.joinPath(this.services.context.extensionUri, 'media', 'icon.svg');
    const page = new PageHost(this.services, panel.webview, 'panel');
    panel.onDidChangeViewState(() => page.setVisible(panel.visible));
    panel.onDidDispose(() => {
      page.dispose();
      if (this.panel === panel) this.panel = undefined;
    });
  }
}
