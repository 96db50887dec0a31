import { asPassage } from '../document/context';
import type { Corpus, ParsedFact } from '../document/corpus';
import { titleOverAll } from './passages';

/** Facts for ranking and answering, where a title over the whole text would only sway the model. */
export function excerpt(facts: readonly ParsedFact[], corpus: Corpus): string {
  const title = titleOverAll(corpus);
  const untitled = (fact: ParsedFact) => ({ ...fact, headings: fact.headings.slice(1) });
  return asPassage(title ? facts.map(untitled) : facts, corpus);
}
