import type { Question } from '../ports/scope';
import type { Run } from '../run';
import type { ParsedFact } from '../document/corpus';
import { onwardFrom } from './onward';
import { type RankedPassage, rankPassages } from './rank-passages';
import { findTrails, type Trail } from './trails';

const FIRST_HOPS = 2;

export const queryOf = ({ text, choices = [] }: Question): string => [text, ...choices].join(' ');
export const lengthOf = (facts: readonly ParsedFact[]): number =>
  facts.reduce((sum, { text }) => sum + text.length + 1, 0);
export const inTextOrder = (facts: Iterable<ParsedFact>): ParsedFact[] =>
  [...new Set(facts)].sort((a, b) => a.index - b.index);

export interface Leads {
  /** The most relevant first. */
  ranked: RankedPassage[];
  trails: Trail[];
}

export async function findLeads(run: Run, query: string): Promise<Leads> {
  const found = await rankPassages(query, run);
  const onward = onwardFrom(found.slice(0, FIRST_HOPS), query, run.corpus).filter(({ index }) =>
    found.every((passage) => passage.index !== index),
  );
  const ranked = [...found, ...(await rankPassages(query, run, onward))].sort(
    (a, b) => b.relevance - a.relevance,
  );
  return { ranked, trails: findTrails(query, ranked, run.corpus) };
}

/** The best trail, then the most relevant passages beside it, as far as `room` characters go. */
export function passagesWithin(room: number, { ranked, trails }: Leads): RankedPassage[] {
  const taken: RankedPassage[] = [];
  for (const passage of new Set([...(trails[0]?.passages ?? []), ...ranked])) {
    const length = lengthOf(passage.facts);
    if (length > room && taken.length > 0) continue;
    taken.push(passage);
    room -= length;
  }
  return taken;
}

/** The facts that a published method gets: all of a short text, or those near the question. */
export async function narrow(run: Run, question: Question): Promise<readonly ParsedFact[]> {
  const { corpus, answerer, settings } = run;
  if (!settings.narrow) return corpus.facts;
  const { task: room } = await answerer.capacity(run);
  if (lengthOf(corpus.facts) <= room) return corpus.facts;

  const leads = await run.stage('Narrowing the text', () => findLeads(run, queryOf(question)));
  const passages = passagesWithin(room, leads).sort((a, b) => b.relevance - a.relevance);
  run.describe({
    evidence: passages.flatMap(({ facts, relevance }) =>
      facts.map(({ id }) => ({ fact: id, relevance })),
    ),
  });
  return inTextOrder(passages.flatMap(({ facts }) => facts));
}
