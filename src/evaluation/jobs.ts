import type { Request } from '../core/record/request';
import type { Gold } from './item';
import type { Prepared } from './plan';
import type { Header, Outcome, Progress } from './results';

/** One model's one time through every set. Each pass has its own connection. */
export type Pass = Pick<Outcome, 'model' | 'repeat'>;

export interface Job {
  /** Its place in the fixed order of jobs, from 0. */
  number: number;
  place: Pick<Outcome, 'model' | 'repeat' | 'set' | 'variant' | 'item' | 'id'>;
  request: Request;
  gold: Gold;
}

/** How many of a set's items fall to a shard, which takes every nth from its ith. */
export const shareOf = (items: number, { index, count }: Header['shard']): number =>
  Math.floor((items + count - index) / count);

const jobsInPass = ({ plan, shard }: Header): number =>
  plan.sets.reduce((sum, set) => sum + shareOf(set.items, shard) * set.variants.length, 0);

export const jobCount = (header: Header): number =>
  jobsInPass(header) * header.plan.models.length * header.plan.repeats;

/**
 * The passes that have jobs left. The order is fixed, so numbers are all that resuming needs; and a
 * model finishes before the next starts, so a server never swaps them back and forth.
 */
export function* passesLeft(prepared: Prepared, shard: Header['shard'], progress: Progress) {
  const { plan } = prepared;
  const size = jobsInPass({ plan, shard });
  const isLeft = (number: number) => number >= progress.written || progress.failed.has(number);
  for (let index = 0; index < plan.models.length * plan.repeats; index++) {
    const first = index * size;
    if (!Array.from({ length: size }, (_, at) => first + at).some(isLeft)) continue;
    const pass = { model: Math.floor(index / plan.repeats), repeat: index % plan.repeats };
    async function* jobs() {
      for await (const job of jobsOf(prepared, shard, pass, first))
        if (isLeft(job.number)) yield job;
    }
    yield { pass, jobs };
  }
}

async function* jobsOf(prepared: Prepared, shard: Header['shard'], pass: Pass, first: number) {
  let number = first;
  for (const [set, { variants }] of prepared.plan.sets.entries()) {
    for (const [variant, { method, set: settings }] of variants.entries()) {
      let item = -1;
      for await (const { id, request: asked, gold } of prepared.items(set)) {
        if (++item % shard.count !== shard.index - 1) continue;
        const place = { ...pass, set, variant, item, id };
        const request = { ...asked, id, method, set: settings };
        yield { number: number++, place, request, gold } satisfies Job;
      }
    }
  }
}

export async function* requestsLeft(
  prepared: Prepared,
  shard: Header['shard'],
  progress: Progress,
) {
  for (const { jobs } of passesLeft(prepared, shard, progress)) {
    for await (const { request } of jobs()) yield request;
  }
}
