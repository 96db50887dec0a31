import type { Command } from 'commander';
import { readInputs } from '../inputs';
import { type RunFlags, withRunOptions } from '../options';
import { runOne } from '../run-one';
import type { Shell } from '../shell';

export function addMap(program: Command, shell: Shell): void {
  const command = program
    .command('map')
    .description("list a text's facts, rules, evidence chains and relations")
    .argument('[file...]', 'files or folders; - is standard input');
  withRunOptions(command).action(async (files: string[], flags: RunFlags) => {
    await runOne({ task: 'map', ...(await readInputs(files, flags)) }, flags, shell);
  });
}
