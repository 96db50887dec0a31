import type { Corpus } from '../document/corpus';
import { type Passage, passagesOf } from './passages';
import { looseWords, Wanted, wordsOfFact } from './wanted';

const PASSAGES_A_NAME = 2;
const MOST_ONWARD = 6;

/**
 * The passages that names in `from` lead to, those in the sentences nearest the question first.
 * A second hop may share no word with the question, so no search for the question finds it.
 */
export function onwardFrom(from: readonly Passage[], question: string, corpus: Corpus): Passage[] {
  const wanted = new Wanted(question, corpus);
  const { byFact } = passagesOf(corpus);
  const known = new Set(from.map(({ index }) => index));
  const names = from
    .flatMap(({ facts }) => facts)
    .map((fact) => ({ fact, share: wanted.share(wordsOfFact(fact)) }))
    .sort((a, b) => b.share - a.share)
    .flatMap(({ fact }) =>
      fact.mentions.flatMap(({ entity }) => corpus.entityById.get(entity) ?? []),
    )
    .filter(({ named, name }) => named && !looseWords(name).every((word) => wanted.has(word)));

  const onward = [...new Set(names)].flatMap(({ id, facts }) => {
    const isAbout = (fact: string) => Number(corpus.factById.get(fact)?.subjectEntity === id);
    const passages = facts
      .toSorted((a, b) => isAbout(b) - isAbout(a))
      .flatMap((fact) => byFact.get(fact) ?? []);
    return [...new Set(passages)]
      .filter(({ index }) => !known.has(index))
      .slice(0, PASSAGES_A_NAME);
  });
  return [...new Set(onward)].slice(0, MOST_ONWARD);
}
