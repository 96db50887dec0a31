import type { Command } from 'commander';
import { InputError } from '../../core/errors';
import { readInputs } from '../inputs';
import { type RunFlags, withAll, withRunOptions } from '../options';
import { runOne } from '../run-one';
import type { Shell } from '../shell';

export function addMap(program: Command, shell: Shell): void {
  const command = program
    .command('map')
    .description("list a text's facts, rules, evidence chains and relations")
    .argument('[file...]', 'files or folders; - is standard input');
  withRunOptions(withAll(command)).action(async (files: string[], flags: RunFlags) => {
    if (files.length === 0 && !flags.replay) {
      throw new InputError('There is no text to read; name a file, or - for standard input.');
    }
    await runOne({ task: 'map', ...(await readInputs(files, flags)) }, flags, shell);
  });
}
