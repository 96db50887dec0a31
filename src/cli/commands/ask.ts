import type { Command } from 'commander';
import { InputError } from '../../core/errors';
import { METHOD_CATALOGUE } from '../../core/record/method-names';
import { noText } from '../../runtime/notes';
import { isFile, isWords, readInputs } from '../inputs';
import { collect, type RunFlags, withAll, withRunOptions } from '../options';
import { runOne } from '../run-one';
import type { Shell } from '../shell';

interface AskFlags extends RunFlags {
  choice?: string[];
  method?: string;
}

function refuseMisplaced(question: string, files: string[]): void {
  const remedy = 'put the question first, in quotes, and then the files';
  if (isFile(question)) throw new InputError(`"${question}" is a file, not a question; ${remedy}.`);
  // After a question of several words, a missing file is only a missing file.
  const words = /\s/.test(question) ? undefined : files.find(isWords);
  if (words) throw new InputError(`"${words}" is not a file or folder; ${remedy}.`);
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
  withRunOptions(withAll(command)).action(
    async (question: string | undefined, files: string[], flags: AskFlags) => {
      const { choice: choices, method } = flags;
      if (question !== undefined) refuseMisplaced(question, files);
      const inputs = await readInputs(files, flags);
      if (files.length === 0 && !flags.replay)
        inputs.notes.push(noText('name a file, or - for standard input'));
      await runOne({ task: 'ask', ...inputs, question, choices, method }, flags, shell);
    },
  );
}
