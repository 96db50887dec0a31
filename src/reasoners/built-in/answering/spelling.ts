const UNSPELLABLE = '\uFFFD';

/**
 * The reader's answer in the text's own spelling. It respaces punctuation, and writes U+FFFD for
 * letters that its vocabulary lacks. Undefined if the answer is not in the text.
 */
export function respell(answer: string, text: string): string | undefined {
  const pattern = [...answer.replace(/\s+/g, '')]
    .map((character) =>
      character === UNSPELLABLE
        ? String.raw`[^\s\w]{1,40}`
        : character.replace(/[\\^$.*+?()[\]{}|/]/, '\\$&'),
    )
    .join(String.raw`\s?`);
  const bounded = String.raw`(?<![\p{L}\p{N}])${pattern}(?![\p{L}\p{N}])`;
  const found = new RegExp(bounded, 'u').exec(text) ?? new RegExp(bounded, 'iu').exec(text);
  return found?.[0] || undefined;
}
