#!/usr/bin/env node
import { runCli } from './program';
import { createShell } from './shell';

const interrupt = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) {
  // Once, so that a second Ctrl-C ends the process outright.
  process.once(signal, () => {
    interrupt.abort();
    process.stdin.destroy();
  });
}

void runCli(process.argv.slice(2), createShell(interrupt.signal)).then((code) => {
  process.exitCode = code;
});
