// Messages between a host (the extension, or an exported page's stand-in) and the views.
// The page says `ready`; the host answers with its whole `state`, and again on every change; the
// page then sends a `query` and draws the `page` that comes back. Messages carry ids, never paths.
import { z } from 'zod';
import type { Page } from './present/views/present';
import { RUN_LISTS, TARGET_KINDS, VIEWS } from './present/views/query';
import type { Query, Target, ViewName } from './present/views/query';

export interface HostState {
  /** Absent when there is nothing to show. A new `id` resets the page's query. */
  inspection?: {
    /** Stays the same through what-ifs and partial results. */
    id: string;
    /** Changes whenever `present` would give something else. */
    revision: number;
  };
  /** The stage in progress. */
  running?: string;
  /** Why the last run gave no record. */
  failure?: string;
  /** The evidence has been edited since the run. */
  stale?: boolean;
  selection?: Target;
  /** The host can only show the record, so the page offers nothing that needs a run. */
  readOnly?: boolean;
}

export type HostMessage =
  | { type: 'state'; state: HostState }
  /** Answers the `query` with the same ticket. */
  | { type: 'page'; ticket: number; page: Page }
  /** Switches view. Send it after the `state` that it is meant for. */
  | { type: 'open'; view: ViewName };

const id = z.string().min(1).max(1000);
const share = z.number().min(0).max(1);
const target = z.object({ kind: z.enum(TARGET_KINDS), id }) satisfies z.ZodType<Target>;

const query = z.object({
  view: z.enum(VIEWS).optional(),
  selected: target.optional(),
  focus: target.optional(),
  search: z.string().optional(),
  page: z.int().min(0).optional(),
  lane: z.int().min(0).optional(),
  expanded: z.array(id).optional(),
  threshold: share.optional(),
  overview: z.boolean().optional(),
  list: z.enum(RUN_LISTS).optional(),
}) satisfies z.ZodType<Query>;

/** One what-if, on top of those already applied. */
const edit = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('without'), id }),
  z.object({ kind: z.literal('merge'), entities: z.array(id).min(2) }),
  z.object({ kind: z.literal('split'), entity: id }),
  z.object({ kind: z.literal('threshold'), value: share }),
]);

const command = z.enum([
  'ask',
  'checkAnswer',
  'showChains',
  'runAgain',
  'cancel',
  'undo',
  'findMinimalEvidence',
  'compareMethods',
  'export',
  'openPanel',
  'showLog',
]);

const viewMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('query'), ticket: z.int(), query }),
  /** Makes this the one selection and reveals its text. With no target, clears the selection. */
  z.object({ type: z.literal('select'), target: target.optional() }),
  z.object({ type: z.literal('whatIf'), edit }),
  z.object({ type: z.literal('command'), command }),
  /** The page failed; for the host's log. */
  z.object({ type: z.literal('error'), message: z.string() }),
]);

export type WhatIfEdit = z.infer<typeof edit>;
export type ViewCommand = z.infer<typeof command>;
export type ViewMessage = z.infer<typeof viewMessage>;

/** Undefined for anything that the page should not have sent. */
export const parseViewMessage = (data: unknown): ViewMessage | undefined =>
  viewMessage.safeParse(data).data;
