import type { Relation } from '../../../core/record/record';
import { factsById } from '../../../core/graph/paths/describe';
import type { Scope, Subgraph } from '../../../core/ports/scope';
import { textBlock, tripleLines } from '../blocks';
import { block, numbered, paragraphs } from '../markup';
import type { Runner } from '../runner';
import { scoreLines, type Scores, SCORES_SHAPE, scoresReply } from '../scoring';
import type { Task } from '../task';

const FACTS_PER_END = 4;

const task: Task<Scope & { lines: string[] }, Scores> = {
  name: 'score-relations',
  version: 2,
  word: ({ facts, lines }) => ({
    instructions: paragraphs(
      'Each numbered relation was inferred from the text. Score how surely it follows: 100 if it ' +
        'must hold, 50 if the text leaves it open, and 0 if the text rules it out.',
      SCORES_SHAPE,
    ),
    data: paragraphs(textBlock(facts), block('inferred-relations', numbered(lines))),
    reply: scoresReply(lines),
  }),
};

export function scoreRelations(
  runner: Runner,
  relations: readonly Relation[],
  subgraph: Subgraph,
  { facts }: Scope,
): Promise<(number | undefined)[]> {
  const { session } = runner;
  const lines = tripleLines(relations, subgraph);
  const items = relations.map((relation, at) => ({ ...relation, line: lines[at] ?? '' }));
  if (runner.spare(task, { facts, lines: [] }) >= 0) {
    return scoreLines(runner, task, items, () => ({ facts }));
  }

  session.note(
    "To fit the model's window, implicit relations were scored on the facts behind them and the first few about their ends.",
  );
  const about = factsAboutEntities(subgraph);
  const behind = (relation: Relation) =>
    [relation.from, relation.to].flatMap((end) => about.get(end) ?? []).concat(relation.facts);
  return scoreLines(runner, task, items, (batch) => ({
    facts: factsById(batch.flatMap(behind), session.corpus),
  }));
}

function factsAboutEntities({ relations }: Subgraph): Map<string, string[]> {
  const about = new Map<string, string[]>();
  for (const { from, to, facts } of relations) {
    for (const end of [from, to]) {
      about.set(end, [...new Set([...(about.get(end) ?? []), ...facts])].slice(0, FACTS_PER_END));
    }
  }
  return about;
}
