import type { Session } from '../../../core/ports/session';
import { excerpt } from '../../../core/retrieval/excerpt';
import { Wanted, wordsOfFact } from '../../../core/retrieval/wanted';
import type { ParsedFact } from '../../../core/document/corpus';

const MOST_RANKED = 40;

/** The facts that bear most on the question and fit in `room` characters, in the order given. */
export async function fitFacts(
  facts: readonly ParsedFact[],
  question: string,
  room: number,
  session: Session,
): Promise<readonly ParsedFact[]> {
  const { corpus, ranker, signal } = session;
  if (excerpt(facts, corpus).length <= room) return facts;

  const wanted = new Wanted(question, corpus);
  // Of equals the later is kept, since it may have overtaken the earlier.
  const shortlist = facts
    .map((fact) => ({
      fact,
      share: wanted.share(wordsOfFact(fact)),
      text: excerpt([fact], corpus),
    }))
    .reverse()
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_RANKED);
  const scores = await ranker.rank(
    question,
    shortlist.map(({ text }) => text),
    signal,
  );
  const kept = new Set<ParsedFact>();
  const ranked = shortlist.map((entry, i) => ({ ...entry, score: scores[i] ?? 0 }));
  for (const { fact, text } of ranked.sort((a, b) => b.score - a.score)) {
    if (text.length > room) continue;
    kept.add(fact);
    room -= text.length + 1;
  }
  session.note(
    "The reader was given only the facts that fit its window; each call's prompt shows which.",
  );
  return facts.filter((fact) => kept.has(fact));
}
