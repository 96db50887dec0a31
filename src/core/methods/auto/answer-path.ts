import type { Path, Relation } from '../../record/record';
import { pathText } from '../../graph/paths/describe';
import type { Question, Subgraph } from '../../ports/scope';
import { looseWords, Wanted } from '../../retrieval/wanted';
import type { Proposal, Run } from '../../run';

/** From the answer's end, back toward the question. */
interface Walk {
  entities: string[];
  relations: Relation[];
}

const MOST_WALKS = 2000;
const COST_OF_A_HOP = 0.08;

function* walksFrom(walk: Walk, relations: readonly Relation[], hopsLeft: number): Generator<Walk> {
  if (walk.relations.length > 0) yield walk;
  const here = walk.entities.at(-1);
  for (const relation of hopsLeft > 0 ? relations : []) {
    const next =
      relation.from === here ? relation.to : relation.to === here ? relation.from : undefined;
    if (next === undefined || walk.entities.includes(next)) continue;
    const longer = { entities: [...walk.entities, next], relations: [...walk.relations, relation] };
    yield* walksFrom(longer, relations, hopsLeft - 1);
  }
}

/** The walk through the cited facts that ends at the answer and takes in most of the question. */
function bestWalk(
  run: Run,
  question: Question,
  answer: string,
  cited: string[],
  subgraph: Subgraph,
) {
  const relations = subgraph.relations.filter(
    ({ kept, facts }) => kept && facts.some((id) => cited.includes(id)),
  );
  const wordsOf = new Map(subgraph.entities.map(({ id, name }) => [id, looseWords(name)]));
  const answerWords = looseWords(answer);
  const wanted = new Wanted(question.text, run.corpus);
  const likeAnswer = (id: string) => {
    const words = wordsOf.get(id) ?? [];
    const shared = words.filter((word) => answerWords.includes(word)).length;
    return shared / Math.max(1, Math.min(words.length, answerWords.length));
  };
  const worth = ({ entities, relations: hops }: Walk) => {
    const words = [
      ...entities.flatMap((id) => wordsOf.get(id) ?? []),
      ...hops.flatMap(({ label }) => looseWords(label)),
    ];
    const used = cited.filter((id) => hops.some(({ facts }) => facts.includes(id))).length;
    return (
      likeAnswer(entities[0] ?? '') +
      used / cited.length +
      wanted.share(words) -
      hops.length * COST_OF_A_HOP
    );
  };

  let best: { walk: Walk; worth: number } | undefined;
  for (const end of new Set(relations.flatMap(({ from, to }) => [from, to]))) {
    let count = 0;
    for (const walk of walksFrom(
      { entities: [end], relations: [] },
      relations,
      run.settings.maxHops,
    )) {
      if (++count > MOST_WALKS) break;
      const own = worth(walk);
      if (!best || own > best.worth) best = { walk, worth: own };
    }
  }
  return best?.walk;
}

/** Puts the answer's own path first among its paths, adding it to the record if it is new. */
export async function withAnswerPath(
  run: Run,
  question: Question,
  proposal: Proposal,
  subgraph: Subgraph,
): Promise<Proposal> {
  const walk = proposal.text && bestWalk(run, question, proposal.text, proposal.facts, subgraph);
  if (!walk) return proposal;
  const entities = walk.entities.toReversed();
  const relations = walk.relations.toReversed();
  const hops = relations.map(({ id, from }, i) => ({
    relations: [id],
    reversed: from !== entities[i],
  }));
  const ids = relations.map(({ id }) => id);
  const { paths, candidates } = run.record;
  const same = paths.find(
    ({ kept, relations: own }) => kept && own.toSorted().join() === ids.toSorted().join(),
  );

  const path: Path = same ?? {
    id: `p${paths.length + 1}`,
    relations: ids,
    score: 0,
    kept: true,
    details: { entities, hops, generator: 'evidence' },
  };
  if (!same) {
    const text = [pathText(path, subgraph)];
    const [similarity = 0] = await run.similarity.rank(question.text, text, run.signal);
    const [relevance = 0] = await run.ranker.rank(question.text, text, run.signal);
    path.score = similarity + relevance;
    path.details = { ...path.details, similarity, relevance };
  }
  const first = (others: readonly string[] = []) => [...new Set([path.id, ...others])];
  run.publish({
    paths: same ? paths : [path, ...paths],
    candidates: candidates.map((candidate, i) =>
      i === 0 ? { ...candidate, paths: first(candidate.paths) } : candidate,
    ),
  });
  return { ...proposal, paths: first(proposal.paths) };
}
