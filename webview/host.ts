import type { Query } from '../src/present/views/query';
import type { HostMessage, ViewMessage } from '../src/protocol';

/** What survives when the editor hides the page, or restarts. */
interface Saved {
  inspection?: string;
  query: Query;
}

export interface Host {
  send(message: ViewMessage): void;
  listen(receive: (message: HostMessage) => void): void;
  load?(): Saved | undefined;
  save?(saved: Saved): void;
}

declare function acquireVsCodeApi(): {
  postMessage(message: ViewMessage): void;
  getState(): Saved | undefined;
  setState(saved: Saved): void;
};

export function editorHost(): Host {
  const editor = acquireVsCodeApi();
  return {
    send: (message) => editor.postMessage(message),
    listen: (receive) =>
      window.addEventListener('message', ({ data }: MessageEvent<HostMessage>) => receive(data)),
    load: () => editor.getState(),
    save: (saved) => editor.setState(saved),
  };
}
