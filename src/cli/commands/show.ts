import type { Command } from 'commander';
import { readRecord } from '../../files/read-record';
import { type OutputFlags, withAll, withOutputOptions } from '../options';
import { report } from '../report';
import type { Shell } from '../shell';

export function addShow(program: Command, shell: Shell): void {
  const command = program
    .command('show')
    .description('print a saved record, with no model')
    .argument('<record>', 'a *.hoplight.json file; - is standard input');
  withAll(withOutputOptions(command)).action(async (path: string, flags: OutputFlags) =>
    report(await readRecord(path, flags), flags, shell),
  );
}
