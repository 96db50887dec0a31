// A stand-in chat model that calls every claim supported. On faithful summaries it is always right,
// so whatever fails to pass was lost by Hoplight: in the evidence shown, or in the checks after.
import { contentWords } from '../src/core/language/words';
import { best } from '../src/core/lists';
import type { ChatModel } from '../src/core/ports/models';

/** What Hoplight asks of Ollama. */
const WINDOW = 8192;
const MOST_QUOTES = 4;

/** All that knows the shape of the judge's prompt and reply. A claim follows its evidence. */
function replyTo(prompt: string) {
  let shown: string[] = [];
  const verdicts = [];
  for (const [, tag, body = ''] of prompt.matchAll(/^<(evidence|claim)>\n(.*?)\n<\/\1>$/gms)) {
    if (tag === 'evidence') shown = body.split('\n');
    else
      verdicts.push({
        quotes: quotesFor(body, shown),
        reason: '',
        fault: '',
        outcome: 'supported',
      });
  }
  if (verdicts.length === 0) throw new Error("The stand-in found no claim in the judge's prompt.");
  return Object.fromEntries(verdicts.map((verdict, at) => [`case${at + 1}`, verdict]));
}

const termsOf = (text: string) => new Set([...contentWords(text), ...(text.match(/\d+/g) ?? [])]);

/** Each quote is the line that holds most of the claim's words that are not yet quoted. */
function quotesFor(claim: string, shown: readonly string[]): string[] {
  const lines = shown.map((text) => ({ text, terms: termsOf(text) }));
  let left = [...termsOf(claim)];
  const gain = ({ terms }: (typeof lines)[number]) => left.filter((term) => terms.has(term)).length;
  const quotes: string[] = [];
  while (quotes.length < MOST_QUOTES) {
    const [line] = best(lines, gain, 1);
    if (!line || (quotes.length > 0 && gain(line) === 0)) break;
    quotes.push(line.text);
    left = left.filter((term) => !line.terms.has(term));
  }
  return quotes;
}

export const agreeingChat: ChatModel = {
  info: { provider: 'mock', name: 'agreeing' },
  window: () => Promise.resolve(WINDOW),
  complete({ messages }) {
    const text = JSON.stringify(replyTo(messages.at(-1)?.content ?? ''));
    return Promise.resolve({
      text,
      promptTokens: 0,
      replyTokens: 0,
      estimated: true,
      cached: false,
    });
  },
};
