import type { Entity } from '../../record/record';
import type { Settings } from '../../record/settings';
import { best } from '../../lists';
import type { Question } from '../../ports/scope';
import type { PathGraph } from './graph';
import { holdsPhrase, parseName, questionWords } from './names';

export interface RatedEntity extends Entity {
  similarity: number;
}

/** The entities nearest the question, best first. */
export function keyEntities(
  entities: readonly RatedEntity[],
  question: Question,
  settings: Settings,
): string[] {
  const asked = questionWords(question);
  const score = ({ name, mentions, similarity }: RatedEntity) =>
    similarity +
    (holdsPhrase(asked, parseName(name).key) ? settings.questionWeight : 0) +
    (mentions.length > 0 ? settings.contextWeight : 0);
  return best(entities, score, settings.keyEntities).map(({ id }) => id);
}

/** The entity that is both well connected and near the question. */
export function startEntity(
  entities: readonly RatedEntity[],
  graph: PathGraph,
): string | undefined {
  const most = entities.reduce((max, { id }) => Math.max(max, graph.outDegree(id)), 1);
  const score = ({ id, similarity }: RatedEntity) => (graph.outDegree(id) / most + similarity) / 2;
  return best(entities, score, 1)[0]?.id;
}
