import { commands } from 'vscode';
import type { Disposable, Webview } from 'vscode';
import { parseViewMessage } from '../../protocol';
import type { HostMessage, HostState, ViewMessage } from '../../protocol';
import { whatIf } from '../commands/what-if';
import { commandId } from '../ids';
import type { Services } from '../services';
import type { Store } from '../store';
import { selectAndReveal } from '../text/reveal';
import { loadPage } from './page-html';
import type { Layout } from './page-html';

/** What a page shows. A record file's editor keeps to its file, whatever the store holds. */
export interface Subject {
  state(): HostState;
  /** Makes it the store's inspection, before the user acts on it. */
  claim(): void;
}

export function stateOf({ state }: Store): HostState {
  const { inspection, running, failure, stale, selection } = state;
  return {
    inspection: inspection && { id: inspection.id, revision: inspection.revision },
    running,
    failure,
    stale,
    selection,
  };
}

/** The host's side of one webview. */
export class PageHost {
  private ready = false;
  private opened?: object;
  private readonly subscriptions: Disposable[];

  constructor(
    private readonly services: Services,
    private readonly webview: Webview,
    layout: Layout,
    private readonly subject: Subject = { state: () => stateOf(services.store), claim() {} },
  ) {
    const { context, store, failures } = services;
    this.subscriptions = [
      store.onDidChange(() => this.sendState()),
      webview.onDidReceiveMessage((data) => failures.reporting(() => this.receive(data))),
    ];
    loadPage(webview, context.extensionUri, layout);
  }

  sendState(): void {
    if (!this.ready) return;
    const state = this.subject.state();
    this.post({ type: 'state', state });
    const { wanted, inspection } = this.services.store.state;
    if (!wanted || wanted === this.opened || state.inspection?.id !== inspection?.id) return;
    this.opened = wanted;
    this.post({ type: 'open', view: wanted.view });
  }

  /** A hidden page is unloaded, and says `ready` again when it is back. */
  setVisible(visible: boolean): void {
    if (!visible) this.ready = false;
  }

  dispose(): void {
    this.ready = false;
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private post(message: HostMessage): void {
    if (this.ready) void this.webview.postMessage(message);
  }

  private async receive(data: unknown): Promise<void> {
    const message = parseViewMessage(data);
    if (message) await this.handle(message);
    else this.services.failures.log.warn('A page sent a message that is not in the protocol.');
  }

  private async handle(message: ViewMessage): Promise<unknown> {
    const { pipeline, failures } = this.services;
    switch (message.type) {
      case 'ready':
        this.ready = true;
        return this.sendState();
      case 'query':
        return failures.logging(async () => {
          const id = this.subject.state().inspection?.id;
          if (id === undefined) return;
          const page = await pipeline.call('page', { id, query: message.query });
          this.post({ type: 'page', ticket: message.ticket, page });
        });
      case 'error':
        return failures.log.error(`Page: ${message.message}`);
      case 'select':
        this.subject.claim();
        return selectAndReveal(this.services, message.target);
      case 'whatIf':
        this.subject.claim();
        return whatIf(this.services, message.edit);
      case 'command':
        this.subject.claim();
        return commands.executeCommand(commandId(message.command), { fromPage: true });
    }
  }
}
