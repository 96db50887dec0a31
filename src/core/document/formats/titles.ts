// Tells a title with no markup from the first line of a wrapped sentence.
import { isVerb, wordSet } from '../../language/grammar/word-classes';
import { tag } from '../../language/tagger';
import { STOP_WORDS } from '../../language/words';
import type { Line } from '../blocks';

/** What opens a list's item. */
export const MARKER = /^(\s*)(?:[-*+•◦▪‣–]|\(?\d{1,3}[.)]|\(?[a-z]\))\s+(?=\S)/;
/** Any other single word may be the first half of a name. */
const ONE_WORD_TITLES = wordSet(`abstract agenda background draft handbook introduction memo minutes
  notes overview policy postmortem post-mortem readme report summary timeline`);

/** A few words that make no statement: in title case, or with neither verb nor figure. */
function looksLikeTitle(line: Line | undefined): boolean {
  const text = line?.text.trim() ?? '';
  if (text.length > 80 || /[.!?,;:"”。！？，|\t=-]$|[:：|\t=]|\([^)]*$/.test(text)) return false;
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return true;
  const words = text.split(/\s+/);
  if (!/^[\p{Lu}\d]/u.test(text) || MARKER.test(text) || STOP_WORDS.has(words.at(-1) ?? ''))
    return false;
  const titleCase = words.every(
    (word) => !/^\p{Ll}/u.test(word) || /^(?:of|the|a|an|and|in|on|for|to|at|with)$/.test(word),
  );
  return titleCase || (words.length <= 6 && !/\d/.test(text) && !tag(text).some(isVerb));
}

/** Whether a paragraph's first line is a heading. */
export function isHeading(lines: Line[], following?: Line[]): boolean {
  const [first, second] = lines;
  if (!first || !looksLikeTitle(first)) return false;
  const next = second ?? following?.[0];
  if (!next || (looksLikeTitle(next) && (second ?? following?.length === 1))) return false;
  if (!second || MARKER.test(second.text)) return true;
  // With no blank line under it, it may be the start of a wrapped sentence.
  const title = first.text.trim();
  const [word = ''] = second.text.trim().split(/\s/, 1);
  const reach = title.length + 1 + word.length;
  if (lines.length > 2 && lines.slice(1, 4).every(({ text }) => text.length < reach)) return false;
  const opensSentence = STOP_WORDS.has(word.toLowerCase()) || title.includes(word);
  const short = reach * 1.5 < second.text.length;
  const whole = /\s|^\p{Lu}{5,}$/u.test(title) || ONE_WORD_TITLES.has(title.toLowerCase());
  return /^["“]?\p{Lu}/u.test(word) && (opensSentence || (short && whole));
}
