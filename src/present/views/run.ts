// How the run got there: its stages, its model calls, and what it threw away.
import type { CallDetails } from '../../core/record/details';
import type { Inspection } from '../../core/record/record';
import { countOf } from '../vocabulary';
import { pathItem, relationItem, type PathItem, type RelationItem } from './items';
import { paginate, type Paging } from './paging';
import { RUN_LISTS, type Query, type RunList } from './query';
import type { RecordIndex } from './record-index';
import { formatTime } from './words';

const PER_PAGE = 20;

export interface CallItem extends CallDetails {
  number: number;
  task: string;
  cached: boolean;
}

type Listing =
  | { list: 'calls'; items: CallItem[] }
  | { list: 'rejected'; items: RelationItem[] }
  | { list: 'pruned'; items: PathItem[] };

export interface RunView {
  view: 'run';
  about: { name: string; value: string }[];
  /** `start` and `share` are parts of the whole time, from 0 to 1. */
  stages: { name: string; time: string; start: number; share: number }[];
  /** A chat model's own reasoning. */
  reasoning?: string;
  counts: Record<RunList, number>;
  listing: Listing & { paging: Paging };
}

const sum = (numbers: number[]): number => numbers.reduce((total, next) => total + next, 0);

const totalMs = ({ details }: Inspection): number =>
  sum(details?.stages?.map(({ ms }) => ms) ?? []);

export const timeOf = (record: Inspection): string | undefined =>
  record.details?.stages?.length ? formatTime(totalMs(record)) : undefined;

export function costOf({ calls }: Inspection): string {
  const cached = calls.filter((call) => call.cached).length;
  const tokens = sum(
    calls.map(({ details }) => (details?.promptTokens ?? 0) + (details?.replyTokens ?? 0)),
  );
  const about = calls.some(({ details }) => details?.estimated) ? 'about ' : '';
  return [
    countOf(calls.length, 'call'),
    cached && `${cached} from the cache`,
    tokens && `${about}${countOf(tokens, 'token')}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function aboutOf(record: Inspection): RunView['about'] {
  const { request, details, facts, entities, relations } = record;
  const found = [
    countOf(facts.length, 'fact'),
    countOf(entities.length, 'entity', 'entities'),
    countOf(relations.filter(({ kept }) => kept).length, 'relation'),
  ];
  const set = Object.entries(request.set).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
  return Object.entries({
    Status: record.status,
    Method: record.task === 'ask' ? request.method : '',
    Model: details?.model ? `${details.model.name} (${details.model.provider})` : '',
    Found: found.join(', '),
    Cost: [timeOf(record), costOf(record)].filter(Boolean).join(', '),
    Settings: set.join(', '),
    Without: request.without.join(', '),
  }).flatMap(([name, value]) => (value ? { name, value } : []));
}

function stagesOf(record: Inspection): RunView['stages'] {
  const total = totalMs(record) || 1;
  let elapsed = 0;
  return (record.details?.stages ?? []).map(({ name, ms }) => {
    const start = elapsed / total;
    elapsed += ms;
    return { name, time: formatTime(ms), start, share: ms / total };
  });
}

export function presentRun(index: RecordIndex, query: Query): RunView {
  const { record } = index;
  const rejected = record.relations.filter(({ kept }) => !kept);
  const pruned = record.paths.filter(({ kept }) => !kept);
  const counts = { calls: record.calls.length, rejected: rejected.length, pruned: pruned.length };
  const pageOf = <From, Item>(all: From[], show: (item: From, number: number) => Item) => {
    const { items, paging } = paginate(all, PER_PAGE, query.page);
    return { paging, items: items.map((item, at) => show(item, paging.first + at)) };
  };
  const listingOf = (list: RunList): RunView['listing'] => {
    switch (list) {
      case 'calls':
        return {
          list,
          ...pageOf(record.calls, ({ task, cached, details }, number) => ({
            ...details,
            number,
            task,
            cached,
          })),
        };
      case 'rejected':
        return { list, ...pageOf(rejected, (relation) => relationItem(index, relation)) };
      case 'pruned':
        return { list, ...pageOf(pruned, (path) => pathItem(index, path)) };
    }
  };
  return {
    view: 'run',
    about: aboutOf(record),
    stages: stagesOf(record),
    reasoning: record.details?.reasoning,
    counts,
    listing: listingOf(query.list ?? RUN_LISTS.find((list) => counts[list] > 0) ?? 'calls'),
  };
}
