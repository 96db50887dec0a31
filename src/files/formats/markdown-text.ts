/** Marks that Markdown would act on. The others stay bare, since people read this text in quotes. */
const INLINE_MARKS =
  /[`*|]|\\(?=[!-/:-@[-`{-~]|$)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|~(?=~)|(?<=~)~|<(?=[a-z/!?])|&(?=#?\w+;)|(?<=\])[([:]/giu;

/** One line of a document's own words, which Markdown reads back unchanged. */
export const escapeText = (line: string): string =>
  line
    .replace(INLINE_MARKS, '\\$&')
    .replace(/^(?:>|#(?=#*(?: |$))|[-+](?= |$)|[-=+](?=[-=+ ]*$))/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
