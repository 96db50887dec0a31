import type { Request } from '../core/record/request';
import type { Gold } from './item';
import type { Prepared } from './plan';
import type { Header, Outcome } from './results';

/** One model's one time through every set. Each pass has its own connection. */
export type Pass = Pick<Outcome, 'model' | 'repeat'>;

export interface Job {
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
 * The passes that are left after `done` jobs. The order is fixed, so a count is all that resuming
 * needs; and a model finishes before the next starts, so a server never swaps them back and forth.
 */
export function* passesLeft(prepared: Prepared, shard: Header['shard'], done: number) {
  const { plan } = prepared;
  const size = jobsInPass({ plan, shard });
  for (let number = 0; number < plan.models.length * plan.repeats; number++) {
    const skip = Math.max(0, done - number * size);
    if (skip >= size) continue;
    const pass = { model: Math.floor(number / plan.repeats), repeat: number % plan.repeats };
    yield { pass, jobs: () => jobsOf(prepared, shard, pass, skip) };
  }
}

async function* jobsOf(prepared: Prepared, shard: Header['shard'], pass: Pass, skip: number) {
  for (const [set, { variants }] of prepared.plan.sets.entries()) {
    for (const [variant, { method, set: settings }] of variants.entries()) {
      let item = -1;
      for await (const { id, request, gold } of prepared.items(set)) {
        if (++item % shard.count !== shard.index - 1 || skip-- > 0) continue;
        const place = { ...pass, set, variant, item, id };
        yield { place, request: { ...request, id, method, set: settings }, gold } satisfies Job;
      }
    }
  }
}

export async function* requestsLeft(prepared: Prepared, shard: Header['shard'], done: number) {
  for (const { jobs } of passesLeft(prepared, shard, done)) {
    for await (const { request } of jobs()) yield request;
  }
}
