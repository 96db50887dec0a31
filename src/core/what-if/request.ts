import { InputError } from '../errors';
import type { Inspection } from '../inspection/record';
import type { Request } from '../inspection/request';

export interface Changes {
  without?: readonly string[];
  set?: Record<string, unknown>;
}

/** The request that made `record`, with `changes` on top of any that it already had. */
export function whatIfRequest(record: Inspection, changes: Changes = {}): Request {
  const { task, request, sources } = record;
  if (!task) {
    throw new InputError('The record holds no request to run again; use one that has a task.');
  }
  const { question, choices, answer, method } = request;
  return {
    task,
    sources: sources.filter(({ details }) => !details?.isQuestion),
    question,
    choices,
    answer,
    method,
    set: { ...request.set, ...changes.set },
    without: [...new Set([...request.without, ...(changes.without ?? [])])],
  };
}
