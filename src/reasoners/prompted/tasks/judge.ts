// The model judges and must quote. Code looks for each quote in that claim's own evidence.
import { z } from 'zod';
import { messageOf } from '../../../core/errors';
import type { Claim, Judgement } from '../../../core/ports/judge';
import { inContext } from '../../../core/document/context';
import type { Corpus } from '../../../core/document/corpus';
import { batches, tokensOf } from '../fit';
import { block, oneLine, paragraphs } from '../markup';
import { findQuote, holdsQuote, idsOf, isSubstantial } from '../quotes';
import type { Runner } from '../runner';
import { quotesField, type Task } from '../task';

const verdict = z.object({
  quotes: quotesField,
  reason: z.string(),
  outcome: z.enum(['supported', 'contradicted', 'unsupported']),
});
type Verdict = z.infer<typeof verdict>;

const TOKENS_PER_VERDICT = 130;
/** Azure takes a schema of at most 100 properties, and each claim brings four. */
const MOST_CLAIMS = 24;

/** Each claim is a required field, so a server that enforces the schema cannot skip one. */
const keyOf = (index: number) => `case${index + 1}`;

const claimBlocks = ({ text, evidence, premises = [] }: Claim, corpus: Corpus) =>
  paragraphs(
    block('evidence', [...evidence.map((fact) => inContext(fact, corpus)), ...premises]),
    block('claim', [text]),
  );

const task: Task<readonly Claim[], Record<string, Verdict>> = {
  name: 'judge',
  version: 2,
  word: (claims, { corpus }) => ({
    instructions: paragraphs(
      'Judge the claim in each case by the evidence in that case alone: not by another case, and not ' +
        'by what you know. It is "supported" only if the evidence says all of it, or it must follow. ' +
        'Check who does what to whom, each number and date, each "not" and "may", and every ' +
        'condition of a rule. It is "contradicted" if the evidence says otherwise, and ' +
        '"unsupported" in any other case. Unless it is unsupported, copy into "quotes" the exact ' +
        'sentences of its evidence that show it. Give the reason in one short sentence.',
      'Reply in JSON, with one entry for each case: ' +
        '{"case1": {"quotes": ["..."], "reason": "...", "outcome": "unsupported"}}',
    ),
    data: paragraphs(
      ...claims.map(
        (claim, at) => `<case number="${at + 1}">\n${claimBlocks(claim, corpus)}\n</case>`,
      ),
    ),
    reply: z.object(Object.fromEntries(claims.map((_, at) => [keyOf(at), verdict]))),
  }),
};

export const failed = (reason: string): Judgement => ({ outcome: 'failed', reason });

const inconclusive = (reason: string): Judgement => ({
  outcome: 'failed',
  reason,
  inconclusive: true,
});

export async function judge(runner: Runner, claims: readonly Claim[]): Promise<Judgement[]> {
  const { corpus, signal } = runner.session;
  const judgeable = claims.filter(
    ({ evidence, premises = [] }) => evidence.length + premises.length > 0,
  );
  const spare = Math.max(1, runner.spare(task, []));
  const cost = (claim: Claim) =>
    Math.max(
      (tokensOf(claimBlocks(claim, corpus)) + 10) / spare,
      TOKENS_PER_VERDICT / runner.room.reply,
      1 / MOST_CLAIMS,
    );

  const judged = new Map<Claim, Judgement>();
  await Promise.all(
    batches(judgeable, cost, 1).map(async (batch) => {
      try {
        const verdicts = await runner.call(task, batch);
        batch.forEach((claim, at) => {
          judged.set(claim, verify(verdicts[keyOf(at)], claim, corpus));
        });
      } catch (error) {
        for (const claim of batch) judged.set(claim, failed(messageOf(error)));
      }
    }),
  );
  signal.throwIfAborted();
  return claims.map((claim) => judged.get(claim) ?? { outcome: 'unsupported', facts: [] });
}

function verify(given: Verdict | undefined, claim: Claim, corpus: Corpus): Judgement {
  if (!given) return failed('The model left this claim out of its judgement.');
  const { outcome } = given;
  const reason = oneLine(given.reason) || undefined;
  if (outcome === 'unsupported') return { outcome, facts: [], reason };

  const quotes = given.quotes.filter((quote) => quote.trim() !== '');
  if (quotes.length === 0)
    return inconclusive(`The model called it ${outcome}, but quoted nothing.`);
  const facts = [];
  for (const quote of quotes) {
    const found = findQuote(quote, claim.evidence, corpus, (fact) => inContext(fact, corpus));
    const isPremise =
      isSubstantial(quote) && claim.premises?.some((text) => holdsQuote(text, quote));
    if (found.length === 0 && !isPremise) {
      return inconclusive(
        `The model called it ${outcome}, but its quote was not found in the evidence: "${oneLine(quote)}".`,
      );
    }
    facts.push(...found);
  }
  return { outcome, facts: idsOf(facts), reason };
}
