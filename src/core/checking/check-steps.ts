import { messageOf } from '../errors';
import type { Step } from '../inspection/record';
import { isBroken, passes } from '../inspection/verdicts';
import type { Claim, Judgement } from '../reasoner';
import type { Run } from '../run';
import type { Draft, Outcome, Premise } from './claim';
import { conclude } from './conclude';
import { examine, fallOf, type Examination } from './examine';
import { suppliersOf } from './links';
import { toStep } from './to-step';

interface Options {
  question?: string;
  /** The drafts are separate claims, and none rests on another. */
  independent?: boolean;
  /** Called with every step, at the start and whenever verdicts are added. */
  onProgress?: (steps: Step[]) => void;
}

const WAITING: Outcome = { verdict: 'unverified', reason: 'It has not been checked yet.' };
const CANCELLED: Outcome = {
  verdict: 'unverified',
  reason: 'The check was cancelled before this step.',
};

/** One step for each draft. Rejects only on cancellation, after reporting what was finished. */
export async function checkSteps(
  run: Run,
  drafts: readonly Draft[],
  options: Options = {},
): Promise<Step[]> {
  const { question, independent, onProgress } = options;
  const chat = run.reasoner.kind === 'prompted';
  const steps = drafts.map((draft) => toStep(draft, [draft.settled ?? WAITING]));
  const earlier: Premise[] = [];
  let done = 0;
  onProgress?.([...steps]);
  try {
    // Links do not depend on verdicts, so a chat model can judge every claim in one request.
    const plan = function* () {
      for (const [at, draft] of drafts.entries()) {
        if (independent) earlier.length = 0;
        const assertions =
          draft.settled && passes(draft.settled.verdict)
            ? [{ text: draft.text, english: true }]
            : draft.assertions;
        const parts = assertions.map((assertion) => {
          const premise: Premise = {
            step: draft.id,
            number: at + 1,
            assertion,
            outcome: draft.settled,
          };
          const exam = draft.settled ? undefined : examine(run, assertion, earlier, question);
          if (exam)
            premise.outcome =
              fallOf(exam) ?? (isBroken(exam.decided?.verdict) ? exam.decided : undefined);
          const before = earlier.slice(-30);
          earlier.push(premise);
          return { premise, exam, before };
        });
        yield { draft, parts };
      }
    };
    const planned = chat ? [...plan()] : undefined;
    const awaited = (planned ?? []).flatMap(({ parts }) =>
      parts.flatMap(({ premise, exam }) =>
        !premise.outcome && exam?.open ? [exam.open.claim] : [],
      ),
    );
    const judged = await judge(run, awaited);

    for (const { draft, parts } of planned ?? plan()) {
      run.signal.throwIfAborted();
      const outcomes: Outcome[] = [];
      for (const { premise, exam, before } of parts) {
        if (!exam) continue;
        premise.outcome = withLinks(exam, await settle(run, exam, judged), before);
        outcomes.push(premise.outcome);
      }
      if (outcomes.length > 0) steps[done] = toStep(draft, outcomes);
      done++;
      if (outcomes.length > 0 && (!chat || done === drafts.length)) onProgress?.([...steps]);
    }
  } catch (error) {
    const left = run.signal.aborted
      ? CANCELLED
      : { ...WAITING, reason: `The check failed: ${messageOf(error)}` };
    onProgress?.(
      drafts.map((draft, at) => (at < done && steps[at]) || toStep(draft, [draft.settled ?? left])),
    );
    throw error;
  }
  if (chat && drafts.at(-1)?.settled) onProgress?.([...steps]);
  return steps;
}

async function settle(
  run: Run,
  exam: Examination,
  judged: ReadonlyMap<Claim, Judgement>,
): Promise<Outcome> {
  const { decided, open } = exam;
  if (decided?.verdict === 'contradicted') return decided;
  const outcome = fallOf(exam) ?? decided;
  if (outcome || !open) return outcome ?? WAITING;
  const judgement =
    judged.get(open.claim) ?? (await judge(run, [open.claim])).get(open.claim) ?? NO_JUDGEMENT;
  return conclude(exam, open, judgement, run.reasoner.kind === 'prompted');
}

const NO_JUDGEMENT: Judgement = {
  outcome: 'failed',
  reason: 'The model gave no judgement for this step.',
};

async function judge(run: Run, claims: readonly Claim[]): Promise<Map<Claim, Judgement>> {
  if (claims.length === 0) return new Map();
  let judgements: Judgement[];
  try {
    judgements = await run.reasoner.judge(claims, run);
  } catch (error) {
    judgements = claims.map(() => ({ outcome: 'failed', reason: messageOf(error) }));
  }
  run.signal.throwIfAborted();
  // With one missing, nobody can tell which claim each of the others belongs to.
  const aligned = claims.map(
    (claim, at) =>
      [claim, (judgements.length === claims.length && judgements[at]) || NO_JUDGEMENT] as const,
  );
  for (const [, judgement] of aligned)
    if (judgement.outcome === 'failed') run.problem(judgement.reason);
  return new Map(aligned);
}

/** A step that fails for words that only a broken step supplied falls with that step. */
function withLinks(exam: Examination, outcome: Outcome, earlier: readonly Premise[]): Outcome {
  const failed = outcome.verdict === 'unsupported' && !outcome.fallsWith;
  const absent = failed ? (exam.open?.absent ?? []) : [];
  const broken = earlier.filter((premise) => isBroken(premise.outcome?.verdict));
  const sources = absent.length > 1 ? suppliersOf(absent, broken).slice(0, 1) : [];
  const steps = [...exam.premises, ...sources].map(({ step }) => step);
  return {
    ...outcome,
    steps,
    fallsWith:
      outcome.fallsWith ?? (sources.length > 0 ? sources.map(({ step }) => step) : undefined),
  };
}
