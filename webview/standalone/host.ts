// Stands in for the editor in an exported page: it answers from the embedded record.
import type { Inspection } from '../../src/core/record/record';
import { present } from '../../src/present/views/present';
import type { Target } from '../../src/present/views/query';
import { indexOf } from '../../src/present/views/record-index';
import { spansOf } from '../../src/present/views/spans';
import type { HostMessage, ViewMessage } from '../../src/protocol';
import type { Host } from '../host';
import { SourcePane } from './source-pane';

export function standaloneHost(json: string): Host {
  // The exporter wrote this from a record that had already been validated.
  const record = JSON.parse(json) as Inspection;
  let deliver: (message: HostMessage) => void;
  // Like the editor's, an answer never arrives before the call that asked for it has returned.
  const post = (message: HostMessage): void => queueMicrotask(() => deliver(message));

  const select = (selection?: Target): void => {
    const inspection = { id: record.id, revision: 0 };
    post({ type: 'state', state: { inspection, selection, readOnly: true } });
    sources.mark(selection ? spansOf(indexOf(record), selection) : []);
  };
  const sources = new SourcePane(record, (id) => select({ kind: 'fact', id }));
  document.body.append(sources.element);

  const send = (message: ViewMessage): void => {
    if (message.type === 'ready') select();
    else if (message.type === 'select') select(message.target);
    else if (message.type === 'query') {
      post({ type: 'page', ticket: message.ticket, page: present(record, message.query) });
    }
  };
  return { send, listen: (receive) => void (deliver = receive) };
}
