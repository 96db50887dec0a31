import type { Command } from 'commander';
import { METHOD_CATALOGUE } from '../../core/inspection/method-names';
import { readSources } from '../../files/read-sources';
import { collect, type RunFlags, withRunOptions } from '../options';
import { runOne } from '../run-one';
import type { Shell } from '../shell';

interface AskFlags extends RunFlags {
  choice?: string[];
  method?: string;
}

export function addAsk(program: Command, shell: Shell): void {
  const command = program
    .command('ask')
    .description('answer a question from a text, with the path and the evidence')
    .argument('[question]', 'what you want to know')
    .argument('[file...]', 'files or folders; - is standard input')
    .option('--choice <text>', 'an answer to choose from; repeatable', collect)
    .option(
      '--method <name>',
      `one of ${Object.keys(METHOD_CATALOGUE).join(', ')} (default: auto)`,
    );
  withRunOptions(command).action(
    async (question: string | undefined, files: string[], flags: AskFlags) => {
      const { choice: choices, method } = flags;
      const sources = await readSources(files, flags);
      await runOne({ task: 'ask', sources, question, choices, method }, flags, shell);
    },
  );
}
