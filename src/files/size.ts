import { runInNewContext } from 'node:vm';
import { InputError, messageOf } from '../core/errors';
import { refuseOversize } from '../core/tasks/validate-request';

/** A folder skips a file that it cannot read, but never one that is only too large. */
export class TooLarge extends InputError {}

export function refuseLongText(bytes: number): void {
  try {
    refuseOversize(bytes);
  } catch (error) {
    throw new TooLarge(messageOf(error));
  }
}

/** Each becomes an object in memory, whether or not it holds text. */
const MOST_TAGS = 1_000_000;
/** XML is held as a tree, and then as another for the HTML that is made from it. */
export const MOST_XML_TAGS = 400_000;

export function tagsIn(markup: string): number {
  let count = 0;
  for (let at = -1; (at = markup.indexOf('<', at + 1)) >= 0;) if (markup[at + 1] !== '/') count++;
  return count;
}

export function refuseManyTags(name: string, tags: number, most = MOST_TAGS): void {
  if (tags <= most) return;
  throw new TooLarge(
    `"${name}" is over the limit of ${most.toLocaleString('en')} tags; give a part of it, or save it as text.`,
  );
}

const LONGEST_PARSE_S = 20;

/** Some parsers try every reading of a mark that is never closed, which could take hours. */
export function inTime<Result>(name: string, parse: () => Result): Result {
  try {
    return runInNewContext('parse()', { parse }, { timeout: 1000 * LONGEST_PARSE_S }) as Result;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new InputError(
      `"${name}" could not be parsed in ${LONGEST_PARSE_S} seconds; look for marks that are never closed, or rename it to .txt to read it as plain text.`,
    );
  }
}
