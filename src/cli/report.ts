import type { Inspection } from '../core/record/record';
import { writeText } from '../files/write-text';
import { render } from '../present/terminal/render';
import type { OutputFlags } from './options';
import type { Shell } from './shell';

/** Prints a record as the flags ask, then saves it, so that a failed save loses nothing. */
export async function report(
  record: Inspection,
  flags: OutputFlags,
  shell: Shell,
  fromStep = 0,
): Promise<void> {
  const json = flags.json || flags.out ? `${JSON.stringify(record)}\n` : '';
  await shell.print(
    flags.json ? json : render(record, shell.terminal, { all: flags.all, fromStep }),
  );
  for (const note of record.details?.notes ?? []) shell.say(`Note: ${note}`);
  for (const { message } of record.problems) shell.say(`Problem: ${message}`);
  if (record.status === 'cancelled') shell.say('The run was cancelled; this is what was finished.');
  if (flags.out) await writeText(flags.out, json);
}
