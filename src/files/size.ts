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
const MOST_TAGS = 2_000_000;

export function refuseManyTags(name: string, tags: number): void {
  if (tags <= MOST_TAGS) return;
  throw new TooLarge(
    `"${name}" is over the limit of ${MOST_TAGS / 1e6} million tags; give a part of it, or save it as text.`,
  );
}
