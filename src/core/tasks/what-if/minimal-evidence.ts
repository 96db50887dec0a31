import { InputError, ModelError } from '../../errors';
import type { Inspection } from '../../record/record';
import type { Request } from '../../record/request';
import { answerKey } from '../../methods/normalise';
import { whatIfRequest } from './request';

type Rerun = (request: Request) => Promise<Inspection>;

export interface MinimalEvidence {
  /** They give the answer alone, and none can be dropped without changing it. */
  facts: string[];
  /** The run on those facts alone. */
  record: Inspection;
  /** The answer needs no evidence at all. */
  fromMemory: boolean;
}

/** Runs the request on `facts` alone, and gives the record if the answer stays the same. */
async function withOnly(record: Inspection, facts: readonly string[], rerun: Rerun) {
  const kept = new Set(facts);
  const without = record.facts.map(({ id }) => id).filter((id) => !kept.has(id));
  const result = await rerun(whatIfRequest(record, { without }));
  if (result.status !== 'complete') {
    // A failed run changes the answer too, and would make a needless sentence look needed.
    const cause = result.problems[0]?.message ?? 'It was cancelled.';
    throw new ModelError('failed', `A run with less evidence did not finish. ${cause}`);
  }
  const [before, after] = [record.answer?.text, result.answer?.text];
  return before && after && answerKey(before) === answerKey(after) ? result : undefined;
}

export async function survivesWithoutEvidence(record: Inspection, rerun: Rerun): Promise<boolean> {
  return Boolean(record.answer?.text && (await withOnly(record, [], rerun)));
}

export async function findMinimalEvidence(
  record: Inspection,
  rerun: Rerun,
): Promise<MinimalEvidence> {
  if (!record.answer?.text) {
    throw new InputError(
      'The record has no answer to find evidence for; use one from ask that has.',
    );
  }
  const bare = await withOnly(record, [], rerun);
  if (bare) return { facts: [], record: bare, fromMemory: true };

  const cited = record.answer.facts;
  const seen = record.details?.evidence?.map(({ fact }) => fact) ?? [];
  const off = new Set(record.request.without);
  const all = record.facts.map(({ id }) => id).filter((id) => !off.has(id));
  for (const start of [cited, [...new Set([...cited, ...seen])], all]) {
    const result = start.length > 0 && (await withOnly(record, start, rerun));
    if (result) return shrink({ facts: start, record: result, fromMemory: false }, record, rerun);
  }
  throw new ModelError(
    'failed',
    'The model gave another answer on the same text; try a lower temperature.',
  );
}

/** Drops ever smaller runs of facts, and ends when no single fact can go (delta debugging). */
async function shrink(best: MinimalEvidence, original: Inspection, rerun: Rerun) {
  let size = Math.ceil(best.facts.length / 2);
  for (;;) {
    const before = best.facts.length;
    for (let end = before; end > 0; end -= size) {
      const facts = [...best.facts.slice(0, Math.max(0, end - size)), ...best.facts.slice(end)];
      const record = facts.length > 0 && (await withOnly(original, facts, rerun));
      if (record) best = { ...best, facts, record };
    }
    if (size === 1 && best.facts.length === before) return best;
    size = Math.ceil(size / 2);
  }
}
