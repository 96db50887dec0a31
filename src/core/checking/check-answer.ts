import { worstVerdict } from '../inspection/verdicts';
import type { Run } from '../run';
import { checkSteps } from './check-steps';
import { readSteps } from './steps/read';

/** Splits somebody's answer into steps, and publishes their verdicts as they come. */
export async function checkAnswer(run: Run, answer: string, question?: string): Promise<void> {
  await run.stage('Checking the steps', () =>
    checkSteps(run, readSteps(answer, question, run.corpus), {
      question,
      onProgress: (steps) =>
        run.publish({ steps, verdict: worstVerdict(steps.map(({ verdict }) => verdict)) }),
    }),
  );
}
