import { ModelError } from '../../core/errors';
import type { Request } from '../../core/record/request';
import { prepare } from '../../evaluation/plan';
import { type RunOptions, runPlan } from '../../evaluation/run';
import { tokensOf } from '../../evaluation/scoring/score';
import { outputKind } from '../../files/output-kind';
import { protectInputs } from '../../files/same-file';
import { writeText } from '../../files/write-text';
import { abridged } from '../../runtime/notes';
import { withEngine } from '../engine';
import { isFile } from '../inputs';
import { outputsOf } from '../outputs';
import type { Shell } from '../shell';
import { chatModelsOf, type EvalFlags, specOf } from './eval-spec';

/** Each pass has its own connection, but the caps and the approval are for the whole command. */
function runnersFor(
  flags: EvalFlags,
  chatModels: string[],
  shell: Shell,
): RunOptions['withRunner'] {
  const spent = { calls: 0, tokens: 0 };
  let approved = false;
  return ({ model, repeat }, left, work) => {
    const passFlags = {
      ...flags,
      model: chatModels[model],
      repeat,
      maxCalls: flags.maxCalls && Math.max(0, flags.maxCalls - spent.calls),
      maxTokens: flags.maxTokens && Math.max(0, flags.maxTokens - spent.tokens),
    };
    return withEngine(passFlags, shell, async (engine) => {
      if (!approved) await engine.approve(left);
      approved = true;
      const inspect = async (request: Request) => {
        const record = await engine.inspect(request);
        const paid = record.calls.filter(({ cached }) => !cached);
        spent.calls += paid.length;
        spent.tokens += tokensOf(paid);
        return record;
      };
      await work({ inspect, concurrency: engine.hasChatModel ? (flags.concurrency ?? 1) : 1 });
    });
  };
}

function progressOn(shell: Shell): RunOptions['onProgress'] {
  let start: { done: number; time: number } | undefined;
  return (done, total) => {
    if (!start && done > 0) shell.say(`Resuming after ${done} of ${total}.`);
    start ??= { done, time: Date.now() };
    const minutes = (((Date.now() - start.time) / (done - start.done)) * (total - done)) / 60_000;
    const left = done > start.done && minutes >= 1 ? `, about ${Math.round(minutes)} min left` : '';
    shell.progress('Evaluating', done, total, `${done} of ${total}${left}`);
  };
}

/** Adds to the results file what it lacks. Gives the model's failure, if one stopped the run. */
export async function runEval(
  files: string[],
  results: string,
  flags: EvalFlags,
  shell: Shell,
): Promise<ModelError | undefined> {
  const chatModels = await chatModelsOf(flags, shell.signal);
  const prepared = await prepare(await specOf(files, flags, chatModels, shell));
  protectInputs(prepared.inputs, outputsOf(flags));
  for (const note of abridged([...prepared.notes])) shell.say(`Note: ${note}`);
  // Results are added to what is there, so whatever else the file holds must go first.
  if (flags.force && isFile(results) && (await outputKind(results)) !== 'results') {
    await writeText(results, '');
  }
  try {
    await runPlan(prepared, results, {
      shard: flags.shard,
      signal: shell.signal,
      withRunner: runnersFor(flags, chatModels, shell),
      onProgress: progressOn(shell),
    });
    return undefined;
  } catch (error) {
    if (error instanceof ModelError) return error;
    throw error;
  }
}
