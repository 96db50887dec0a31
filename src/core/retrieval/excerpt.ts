import { asPassage } from '../document/context';
import type { Corpus, ParsedFact } from '../document/corpus';
import { topicOf } from './passages';

/** A long address costs a small model most of its window, and only its end tells it from others. */
const shortenLinks = (text: string) =>
  text.replace(/https?:\/\/(?:[^\s/]+\/){2,}([^\s/]+\/[^\s/]+)/g, '$1');

/** A passage for the ranker and the reader, which do worse with any heading but the nearest. */
export function excerpt(facts: readonly ParsedFact[], corpus: Corpus): string {
  const underTopic = (fact: ParsedFact) => {
    const topic = topicOf(fact, corpus);
    const [text, resolvedText] = [shortenLinks(fact.text), shortenLinks(fact.resolvedText)];
    return { ...fact, text, resolvedText, headings: topic ? [topic] : [] };
  };
  return asPassage(facts.map(underTopic), corpus);
}
