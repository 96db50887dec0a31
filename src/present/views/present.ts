import type { Inspection } from '../../core/inspection/record';
import type { Query, Related, ViewName } from './query';

export interface Page {
  view: ViewName;
  status: Inspection['status'];
  before?: Inspection['status'];
}

/** As much of a record as one view shows. */
export function present(record: Inspection, query: Query, related: Related = {}): Page {
  return { view: query.view ?? 'answer', status: record.status, before: related.before?.status };
}
