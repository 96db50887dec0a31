import type { Phrase, Token } from '../../../language/token';

const CLOSING = /^(?:[,.;:!?)\]%]|n't|'\w{0,2})$/;

/** The tokens as a person would type them, without the markup that lay between them. */
export function textOf(tokens: readonly Token[], { from, to }: Phrase): string {
  let text = '';
  let previous: Token | undefined;
  for (const token of tokens.slice(from, to)) {
    const touches =
      !previous ||
      (previous.end === token.start && previous.end > previous.start) ||
      previous.text === '(' ||
      CLOSING.test(token.text);
    text += touches ? token.text : ` ${token.text}`;
    previous = token;
  }
  return text;
}
