import type { Command } from 'commander';
import { InputError } from '../../core/errors';
import { METHOD_CATALOGUE } from '../../core/inspection/method-names';
import { fileIdentity, readInputs } from '../inputs';
import { collect, type RunFlags, withRunOptions } from '../options';
import { runOne } from '../run-one';
import type { Shell } from '../shell';

interface AskFlags extends RunFlags {
  choice?: string[];
  method?: string;
}

const NO_TEXT =
  'No text was given, so the model answers from what it knows; name a file, or - for standard input.';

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
      if (fileIdentity(question)) {
        throw new InputError(
          `"${question}" is a file, not a question; put the question first, in quotes.`,
        );
      }
      const inputs = await readInputs(files, flags);
      if (files.length === 0 && !flags.replay) inputs.notes.push(NO_TEXT);
      await runOne({ task: 'ask', ...inputs, question, choices, method }, flags, shell);
    },
  );
}
