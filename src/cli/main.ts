#!/usr/bin/env node
import { EXIT } from './exit-codes';
import { runCli } from './program';
import { createShell } from './shell';

const interrupt = new AbortController();
process.once('SIGINT', () => interrupt.abort());
process.once('SIGTERM', () => interrupt.abort());

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A closed pipe means that the reader, such as `head`, has seen enough.
  if (error.code === 'EPIPE') process.exit();
  const cause =
    error.code === 'ENOSPC' ? 'the disk is full; free some space and try again' : error.message;
  process.stderr.write(`hoplight: Cannot write the result: ${cause}.\n`);
  process.exit(EXIT.badInput);
});

void runCli(process.argv.slice(2), createShell(interrupt.signal)).then((code) => {
  process.exitCode = code;
});
