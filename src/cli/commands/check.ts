import type { Command } from 'commander';
import { InputError } from '../../core/errors';
import { readSources, readText } from '../../files/read-sources';
import { collect, type RunFlags, withRunOptions } from '../options';
import { runOne } from '../run-one';
import type { Shell } from '../shell';

interface CheckFlags extends RunFlags {
  source?: string[];
  question?: string;
  strict?: boolean;
}

export function addCheck(program: Command, shell: Shell): void {
  const command = program
    .command('check')
    .description('check an answer against its sources, step by step')
    .argument('[answer-file]', 'the answer or chain of thought; - is standard input')
    .option('--source <file>', 'a file or folder to check against; repeatable', collect)
    .option('--question <text>', 'the question that was answered')
    .option('--strict', 'exit 1 for an unverified step too');
  withRunOptions(command).action(async (file: string | undefined, flags: CheckFlags) => {
    const { source: paths = [], question } = flags;
    if (file === undefined && !flags.replay) {
      throw new InputError('There is no answer to check; name its file, or - for standard input.');
    }
    if (file === '-' && paths.includes('-')) {
      throw new InputError(
        'Standard input cannot be both the answer and a source; save one to a file.',
      );
    }
    const answer = file === undefined ? undefined : await readText(file, flags);
    const sources = await readSources(paths, flags);
    await runOne({ task: 'check', sources, question, answer }, flags, shell);
  });
}
