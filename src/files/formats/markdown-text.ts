/** Marks that Markdown would act on. The others stay bare, since people read this text in quotes. */
const INLINE_MARKS =
  /[`*|]|\\(?=[!-/:-@[-`{-~]|$)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|~(?=~)|(?<=~)~|<(?=[a-z/!?])|&(?=#?\w+;)|(?<=\])[([:]/giu;

/** One line of a document's own words, which Markdown reads back unchanged. */
export const escapeText = (line: string): string =>
  line
    .replace(INLINE_MARKS, '\\$&')
    .replace(/^(?:>|#(?=#*(?: |$))|[-+](?= |$)|[-=+](?=[-=+ ]*$))/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');

/** Code, in a fence that nothing inside it can close. Empty if there is no code. */
export function fenced(code: string): string {
  const text = code.replace(/\r\n?/g, '\n').replace(/^\n/, '').trimEnd();
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return text && `${fence}\n${text}\n${fence}`;
}
