import { InputError } from '../core/errors';
import type { Source } from '../core/record/record';
import { STANDARD_INPUT } from '../files/read-bytes';
import { readSources } from '../files/read-sources';
import { type FileFlags, outputAt, statsOf, wouldErase } from './outputs';

/** The sources that a command names, and what their reader left out. */
export interface Inputs {
  sources: Source[];
  notes: string[];
}

/** How a record and a SARIF log open. */
const OWN_OUTPUT = /^\{\s*"(?:format":\s*\d|\$schema":\s*"[^"]*sarif)/;

export async function readInputs(
  paths: readonly string[],
  flags: FileFlags & { encoding?: string },
  answerFile?: string,
): Promise<Inputs> {
  if ([...paths, answerFile].filter((path) => path === STANDARD_INPUT).length > 1) {
    throw new InputError('Standard input can be read only once; save the other text to a file.');
  }
  const notes: string[] = [];
  const onNote = (note: string) => void notes.push(note);
  const read = await readSources(paths, { encoding: flags.encoding, except: answerFile, onNote });
  // A folder may hold this command's output from an earlier run, which is no source.
  const sources = read.filter(({ name, text }) => {
    const output = outputAt(name, flags);
    if (output && !OWN_OUTPUT.test(text)) throw wouldErase(output);
    return !output;
  });
  return { sources, notes };
}

/** An ordinary file, which unlike a pipe can be read twice. */
export const isFile = (path: string): boolean =>
  path !== STANDARD_INPUT && Boolean(statsOf(path)?.isFile());

/** Words where a file's name belongs, as when the quotes round a question were forgotten. */
export const isWords = (path: string): boolean =>
  path !== STANDARD_INPUT && !statsOf(path) && !/[/\\]|\.\w+$/.test(path);
