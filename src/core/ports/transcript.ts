import type { ChatMessage } from './models';

/** A prompt as the record stores it, and as a replay finds it again. */
export function transcript(messages: readonly ChatMessage[]): string {
  return messages.map(({ role, content }) => `[${role}]\n${content}`).join('\n\n');
}

/** A cautious guess: English runs near four characters a token, other scripts near one. */
export function estimateTokens(text: string): number {
  const ascii = text.replace(/[^\p{ASCII}]/gu, '').length;
  return Math.ceil(ascii / 3.5 + (text.length - ascii));
}
