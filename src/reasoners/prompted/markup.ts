// Text from a user or a model goes into a prompt only through `block`.

/** A "<" that could open or close a tag, ours or a chat template's, and our own escape for it. */
const UNSAFE = /<(?=\s*\/|[^\s\d=])|&(?=lt;|amp;)/g;

/** Lines of data between tags that nothing in them can close. Empty when there are none. */
export function block(tag: string, lines: readonly string[]): string {
  if (lines.length === 0) return '';
  return `<${tag}>\n${lines.map((line) => escapeData(oneLine(line))).join('\n')}\n</${tag}>`;
}

export const escapeData = (text: string): string =>
  text.replace(UNSAFE, (mark) => (mark === '<' ? '&lt;' : '&amp;'));

/** Undoes the escapes in what a model copied from a prompt. */
export const restore = (text: string): string =>
  text.replace(/&(lt|amp);/g, (_, name) => (name === 'lt' ? '<' : '&'));

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const numbered = (lines: readonly string[]): string[] =>
  lines.map((line, index) => `${index + 1}. ${line}`);

export const paragraphs = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join('\n\n');

/** The items that a model named by number. A number that names nothing is ignored. */
export function byNumber<T>(items: readonly T[], numbers: readonly number[]): T[] {
  return [...new Set(numbers)].flatMap((number) =>
    number < 1 ? [] : items.slice(number - 1, number),
  );
}
