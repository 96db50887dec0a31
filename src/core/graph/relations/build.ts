import { ModelError } from '../../errors';
import type { Entity, Relation } from '../../record/record';
import type { Scope, Subgraph } from '../../ports/scope';
import type { Run } from '../../run';
import { contentWords } from '../../language/words';
import { relationSentence } from './sentence';

export interface SubgraphOptions {
  /** Have the model score implicit relations. Unscored ones are not kept. */
  score: boolean;
  /** Score no more than this many. */
  most?: number;
  /** False: explicit relations only. */
  implicit?: boolean;
}

/** Stage 1 of DS-MHP. Publishes what it finds, and returns kept and rejected relations alike. */
export async function buildSubgraph(
  run: Run,
  scope: Scope,
  options: SubgraphOptions,
): Promise<Subgraph> {
  const allowed = (relations: Relation[]) => relations.filter(({ id }) => !run.excludes(id));

  const found = await run.stage('Finding relations', () => run.extractor.findRelations(scope, run));
  const explicit = { entities: found.entities, relations: allowed(found.relations) };
  run.publish({ entities: recordEntities(run, explicit.entities), relations: explicit.relations });
  if (options.implicit === false || run.settings.implicitPerPair === 0) return explicit;

  const known = new Set(explicit.relations.map(({ id }) => id));
  const inferred = await run.stage('Inferring relations', () =>
    run.extractor.inferRelations(explicit, scope, run),
  );
  const fresh = allowed(inferred).filter(({ id }) => !known.has(id));
  const proposed = scope.question ? nearestFirst(fresh, explicit, scope.question.text) : fresh;
  const publish = (implicit: Relation[]): Subgraph => {
    const relations = [...explicit.relations, ...implicit];
    run.publish({ relations });
    return { entities: explicit.entities, relations };
  };

  if (!options.score || proposed.length === 0) {
    return publish(rejectAll(proposed, 'Not scored: scoring was not asked for.'));
  }
  // Published first, so that a cancelled run keeps the proposals.
  publish(rejectAll(proposed, 'Not scored: the run ended first.'));

  const most = options.most ?? proposed.length;
  if (proposed.length > most) {
    run.note(`Only ${most} of the ${proposed.length} implicit relations were scored.`);
  }
  return publish([
    ...(await scoreAndThreshold(run, proposed.slice(0, most), explicit, scope)),
    ...rejectAll(proposed.slice(most), `Not scored: this run scores at most ${most}.`),
  ]);
}

async function scoreAndThreshold(
  run: Run,
  relations: Relation[],
  explicit: Subgraph,
  scope: Scope,
): Promise<Relation[]> {
  let scores: (number | undefined)[];
  try {
    scores = await run.stage('Scoring relations', () =>
      run.extractor.scoreRelations(relations, explicit, scope, run),
    );
  } catch (error) {
    if (!(error instanceof ModelError) || error.failure === 'budget') throw error;
    const message = `Implicit relations were not scored. ${error.message}`;
    if (error.failure === 'missing' && run.extractor.worksWithoutModel) run.note(message);
    else run.problem(message);
    return rejectAll(relations, `Not scored. ${error.message}`);
  }

  const threshold = run.settings.relationThreshold;
  return relations.map((relation, index) => {
    const confidence = scores[index];
    if (confidence === undefined || !Number.isFinite(confidence)) {
      return reject(relation, 'Not scored: the model gave no score for it.');
    }
    if (confidence >= threshold) return { ...relation, confidence, kept: true };
    const shown = Math.floor(confidence * 100 + 1e-9) / 100;
    return reject(
      { ...relation, confidence },
      `The model's score, ${shown.toFixed(2)}, is below the threshold of ${threshold}.`,
    );
  });
}

/** Where only some can be scored, those that share most words with the question should be. */
function nearestFirst(relations: Relation[], { entities }: Subgraph, question: string): Relation[] {
  const asked = new Set(contentWords(question));
  const names = new Map(entities.map(({ id, name }) => [id, name]));
  return relations
    .map((relation) => {
      const words = contentWords(relationSentence(relation, (id) => names.get(id) ?? ''));
      return { relation, shared: new Set(words.filter((word) => asked.has(word))).size };
    })
    .sort((a, b) => b.shared - a.shared)
    .map(({ relation }) => relation);
}

function reject(relation: Relation, reason: string): Relation {
  return { ...relation, kept: false, details: { ...relation.details, reason } };
}

function rejectAll(relations: Relation[], reason: string): Relation[] {
  return relations.map((relation) => reject(relation, reason));
}

/** Chains point at the corpus's entities, so those stay in the record beside the subgraph's. */
function recordEntities(run: Run, found: readonly Entity[]): Entity[] {
  const byId = new Map<string, Entity>();
  const add = ({ id, name, mentions }: Entity) => {
    if (!byId.has(id)) byId.set(id, { id, name, mentions });
  };
  run.corpus.entities.forEach(add);
  run.record.entities.forEach(add);
  found.forEach(add);
  return [...byId.values()];
}
