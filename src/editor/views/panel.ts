import { EventEmitter, ViewColumn, window } from 'vscode';
import type { WebviewPanel } from 'vscode';
import { PANEL_TYPE } from '../ids';

/** The one editor panel. `registerPanelPage` fills it. */
export class Panel {
  private panel?: WebviewPanel;
  private readonly opened = new EventEmitter<WebviewPanel>();
  readonly onDidOpen = this.opened.event;

  show({ focus = false } = {}): void {
    if (this.panel?.visible && !focus) return;
    if (this.panel) return this.panel.reveal(this.panel.viewColumn, !focus);
    const place = { viewColumn: ViewColumn.Beside, preserveFocus: !focus };
    this.adopt(window.createWebviewPanel(PANEL_TYPE, 'Hoplight', place));
  }

  adopt(panel: WebviewPanel): void {
    // A restored panel wakes only when it is looked at, by when a command may have made one.
    this.panel?.dispose();
    this.panel = panel;
    panel.onDidDispose(() => {
      if (this.panel === panel) this.panel = undefined;
    });
    this.opened.fire(panel);
  }

  dispose(): void {
    this.opened.dispose();
  }
}
