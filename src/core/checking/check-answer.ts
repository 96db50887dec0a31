import { worstVerdict } from '../record/verdicts';
import { paced } from '../paced';
import type { Run } from '../run';
import { asRead } from '../document/prose';
import { checkSteps } from './check-steps';
import { eachStep } from './steps/read';

/** Splits somebody's answer into steps, and publishes their verdicts as they come. */
export async function checkAnswer(run: Run, answer: string, asked?: string): Promise<void> {
  const question = asked && asRead(asked);
  await run.stage('Checking the steps', async () => {
    const drafts = [];
    for await (const draft of paced(eachStep(answer, question, run.corpus), run.signal))
      drafts.push(draft);
    await checkSteps(run, drafts, {
      question,
      onProgress: (steps) =>
        run.publish({ steps, verdict: worstVerdict(steps.map(({ verdict }) => verdict)) }),
    });
  });
}
