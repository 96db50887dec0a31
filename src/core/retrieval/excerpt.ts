import type { Corpus, ParsedFact } from '../document/corpus';
import { topicOf } from './passages';

/** A long address costs a small model most of its window, and only its end tells it from others. */
const shortenLinks = (text: string) =>
  text.replace(/https?:\/\/(?:[^\s/]+\/){2,}([^\s/]+\/[^\s/]+)/g, '$1');

/** Facts as a small model reads them: a line for each run from one section, under its topic. */
export function excerpt(facts: readonly ParsedFact[], corpus: Corpus): string {
  const parts = facts.map((fact, i) => {
    // A pronoun is clear enough while the sentence before it is there too.
    const follows = facts[i - 1]?.index === fact.index - 1;
    const text = shortenLinks(follows ? fact.text : fact.resolvedText);
    const sentence = /[.!?:;,。]["')]?$/.test(text) ? text : `${text}.`;
    if (facts[i - 1]?.section === fact.section) return ` ${sentence}`;
    const topic = topicOf(fact, corpus);
    return `\n${topic ? `${topic}: ` : ''}${sentence}`;
  });
  return parts.join('').trim();
}
