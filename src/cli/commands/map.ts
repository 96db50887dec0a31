import type { Command } from 'commander';
import { readSources } from '../../files/read-sources';
import { type RunFlags, withRunOptions } from '../options';
import { runOne } from '../run-one';
import type { Shell } from '../shell';

export function addMap(program: Command, shell: Shell): void {
  const command = program
    .command('map')
    .description("list a text's facts, rules, evidence chains and relations")
    .argument('[file...]', 'files or folders; - is standard input');
  withRunOptions(command).action(async (files: string[], flags: RunFlags) =>
    runOne({ task: 'map', sources: await readSources(files, flags) }, flags, shell),
  );
}
