import type { Inspection, Step } from '../../core/record/record';
import type { Range } from '../../core/record/range';
import { isBroken, passes } from '../../core/record/verdicts';
import { type CheckGold, overlaps } from '../item';
import { ratio, type Scored } from './counts';

const touches = ({ start, end }: Step, range: Range) =>
  start !== undefined && end !== undefined && overlaps({ start, end }, range);

/** `caught` and `cleared` are the two rows of the confusion table. */
const detection = (bad: boolean, right: boolean) => ratio(bad ? 'caught' : 'cleared', right);

/** A failed run takes the wrong side of every measure, so that failing cannot pass a gate. */
export function scoreCheck(gold: CheckGold, record: Inspection, failed: boolean): Scored {
  const broken = record.steps.find(({ verdict }) => isBroken(verdict));
  const quote = ({ start, end }: Range) => record.request.answer?.slice(start, end) ?? '';
  const got = broken ? `${broken.verdict}: ${broken.text}` : 'No broken step';

  if (gold.kind === 'claim') {
    const right = !failed && passes(record.verdict) === gold.supported;
    return {
      right,
      expected: gold.supported ? 'Passed' : 'Not passed',
      got: record.verdict ?? '',
      counts: gold.supported ? ratio('true-passed', right) : ratio('false-passed', !right),
    };
  }
  if (gold.kind === 'trace') {
    const { firstBroken } = gold;
    const right = !failed && (firstBroken ? !!broken && touches(broken, firstBroken) : !broken);
    return {
      right,
      expected: firstBroken ? quote(firstBroken) : 'No broken step',
      got,
      counts: {},
    };
  }

  const bad = gold.faults.length > 0;
  const right = !failed && (broken !== undefined) === bad;
  const claims = record.steps.filter(({ verdict }) => verdict !== 'aside');
  const badSteps = claims.filter((step) => gold.faults.some((fault) => touches(step, fault)));
  const soundSteps = claims.filter((step) => !badSteps.includes(step));
  const passed = (steps: Step[]) => steps.filter(({ verdict }) => passes(verdict)).length;
  return {
    right,
    expected: [...new Set(gold.faults.map(quote))].join(' | ') || 'No broken step',
    got,
    counts: {
      ...detection(bad, right),
      ...ratio('bad-steps-passed', failed ? badSteps.length : passed(badSteps), badSteps.length),
      ...ratio('sound-steps-passed', failed ? 0 : passed(soundSteps), soundSteps.length),
    },
  };
}
