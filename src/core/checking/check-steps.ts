import { messageOf } from '../errors';
import type { Step } from '../record/record';
import { stepNumbers } from '../record/step-numbers';
import { isBroken, passes } from '../record/verdicts';
import { paced } from '../paced';
import type { Claim, Judgement } from '../ports/judge';
import type { Run } from '../run';
import type { Draft, Outcome, Premise } from './claim';
import { conclude } from './conclude';
import { examine, type Examination } from './examine';
import { fallOf, REACH, suppliersOf } from './links';
import { toStep } from './to-step';

interface Options {
  question?: string;
  /** The drafts are separate claims, and none rests on another. */
  independent?: boolean;
  /** Called with every step, at the start and whenever a verdict is added. */
  onProgress?: (steps: Step[]) => void;
}

/** One assertion of a step, examined and waiting for its verdict. */
interface Part {
  exam: Examination;
  self: Premise;
  earlier: readonly Premise[];
}

const unverified = (reason: string): Outcome => ({ verdict: 'unverified', reason });
const WAITING = unverified('It has not been checked yet.');
const CANCELLED = unverified('The check was cancelled before this step.');
const NO_JUDGEMENT: Judgement = {
  outcome: 'failed',
  reason: 'The model gave no judgement for this step.',
};

/** One step for each draft. On cancellation it reports what was finished, then rejects. */
export async function checkSteps(
  run: Run,
  drafts: readonly Draft[],
  options: Options = {},
): Promise<Step[]> {
  const finished: Step[] = [];
  const report = (rest: Outcome) =>
    options.onProgress?.(
      drafts.map((draft, at) => finished[at] ?? toStep(draft, [draft.settled ?? rest])),
    );
  report(WAITING);
  try {
    // Links do not depend on verdicts, so a chat model can judge every claim in one request.
    const plan = paced(examineAll(run, drafts, options), run.signal);
    const ahead = [];
    if (run.judge.kind === 'prompted') for await (const step of plan) ahead.push(step);
    const awaited = ahead.flatMap(({ parts }) =>
      parts.flatMap(({ exam, self }) => (self.outcome ? [] : (exam.open?.claim ?? []))),
    );
    const judged = await judge(run, awaited);

    for await (const { draft, parts } of ahead.length > 0 ? ahead : plan) {
      run.signal.throwIfAborted();
      const outcomes = draft.settled ? [draft.settled] : [];
      for (const part of parts) {
        part.self.outcome = withLinks(part, await settle(run, part.exam, judged));
        outcomes.push(part.self.outcome);
      }
      finished.push(toStep(draft, outcomes));
      if (!draft.settled) report(WAITING);
    }
  } catch (error) {
    report(run.signal.aborted ? CANCELLED : unverified(`The check failed: ${messageOf(error)}`));
    throw error;
  }
  return finished;
}

function* examineAll(run: Run, drafts: readonly Draft[], { question, independent }: Options) {
  let premises: Premise[] = [];
  const numbers = stepNumbers(
    drafts.map((draft) => ({ ...draft, verdict: draft.settled?.verdict })),
    run.record.request.answer,
  );
  for (const draft of drafts) {
    if (independent) premises = [];
    const place = { step: draft.id, number: numbers.get(draft.id) ?? '' };
    if (passes(draft.settled?.verdict)) {
      premises.push({
        ...place,
        assertion: { text: draft.text, english: true },
        outcome: draft.settled,
      });
    }
    const parts = draft.assertions.map((assertion): Part => {
      const exam = examine(run, assertion, premises, question);
      const broken = isBroken(exam.decided?.verdict) ? exam.decided : undefined;
      const self = { ...place, assertion, outcome: broken ?? fallOf(exam.premises) };
      const earlier = premises.slice(-REACH);
      premises.push(self);
      return { exam, self, earlier };
    });
    yield { draft, parts };
  }
}

async function settle(
  run: Run,
  exam: Examination,
  judged: ReadonlyMap<Claim, Judgement>,
): Promise<Outcome> {
  const { decided, open, premises } = exam;
  const fall = fallOf(premises);
  if (decided)
    return isBroken(decided.verdict)
      ? { ...decided, fallsWith: fall?.fallsWith }
      : (fall ?? decided);
  if (fall) return fall;
  const judgement = judged.get(open.claim) ?? (await judge(run, [open.claim])).get(open.claim);
  return conclude(exam, open, judgement ?? NO_JUDGEMENT, run.judge.kind === 'prompted');
}

async function judge(run: Run, claims: readonly Claim[]): Promise<Map<Claim, Judgement>> {
  if (claims.length === 0) return new Map();
  let judgements: Judgement[];
  try {
    judgements = await run.judge.judge(claims, run);
  } catch (error) {
    judgements = claims.map(() => ({ outcome: 'failed', reason: messageOf(error) }));
  }
  run.signal.throwIfAborted();
  // With one missing, nobody can tell which claim each of the others belongs to.
  if (judgements.length !== claims.length) judgements = [];
  const judged = new Map(claims.map((claim, at) => [claim, judgements[at] ?? NO_JUDGEMENT]));
  for (const judgement of judged.values()) {
    if (judgement.outcome === 'failed' && !judgement.inconclusive) run.problem(judgement.reason);
  }
  return judged;
}

/** A step that fails for words that only a broken step supplied falls with that step. */
function withLinks({ exam, earlier }: Part, outcome: Outcome): Outcome {
  const absent =
    outcome.verdict === 'unsupported' && !outcome.fallsWith ? (exam.open?.absent ?? []) : [];
  const broken = earlier.filter((premise) => isBroken(premise.outcome?.verdict));
  const [source] = suppliersOf(absent, broken, Math.max(2, absent.length / 2));
  const steps = exam.premises.map(({ step }) => step);
  return source
    ? { ...outcome, steps: [...steps, source.step], fallsWith: [source.step] }
    : { ...outcome, steps };
}
