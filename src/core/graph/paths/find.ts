// Stage 2 of DS-MHP: anchors, three generators, refinement.
import type { Path } from '../../record/record';
import { best } from '../../lists';
import { attempt } from '../../setbacks';
import type { PathTask } from '../../ports/extractor';
import type { Question, Subgraph } from '../../ports/scope';
import type { Run } from '../../run';
import type { ParsedFact } from '../../document/corpus';
import { keyEntities, startEntity } from './anchors';
import { bound, extend, joinKeyEntities, type Route, type Search, spreadFrom } from './generate';
import { PathGraph } from './graph';
import { keepBest, merge, scoreOf, shortlist } from './refine';
import { entityNames, hopWording } from './describe';

export interface PathOptions {
  /** The text that the extractor sees beside the subgraph. */
  facts?: readonly ParsedFact[];
  /** False: the extractor proposes no path, and `run.ranker` rates them. */
  askExtractor?: boolean;
}

type Similarity = (texts: readonly string[]) => Promise<number[]>;

const MOST_PRUNED = 60;

/** Publishes every path, pruned ones with their reason, and returns the kept ones, best first. */
export async function findPaths(
  run: Run,
  question: Question,
  subgraph: Subgraph,
  { facts = [], askExtractor = true }: PathOptions = {},
): Promise<Path[]> {
  return run.stage('Finding paths', async () => {
    const { settings } = run;
    const graph = new PathGraph(subgraph, settings);
    const similarity: Similarity = (texts) => run.similarity.rank(question.text, texts, run.signal);
    const scores = await similarity(subgraph.entities.map(({ name }) => name));
    const entities = subgraph.entities.map((entity, index) => ({
      ...entity,
      similarity: scores[index] ?? 0,
    }));
    const start = startEntity(entities, graph);
    if (start === undefined) return publish(run, []);
    const keys = keyEntities(entities, question, settings);
    run.describe({ keyEntities: keys, startEntity: start });

    const nearness = new Map(entities.map((entity) => [entity.id, entity.similarity]));
    const search: Search = {
      session: run,
      graph,
      nearness: (entity) => nearness.get(entity) ?? 0,
      measure: measuring(graph, subgraph, similarity),
    };
    const task = { question, facts, subgraph };
    const routes = [...(await joinKeyEntities(keys, search)), ...(await spreadFrom(start, search))];
    routes.push(...(await extend(routes, search)));
    if (askExtractor) {
      routes.push(
        ...(await search.measure(await propose(run, [start, ...keys], task), 'proposed')),
      );
    }

    const rated = shortlist(merge(routes, settings.maxHops), bound(settings.ratedPaths, run));
    await rate(run, rated, task, askExtractor);
    keepBest(rated, settings.paths);
    return publish(run, routes);
  });
}

function measuring(
  graph: PathGraph,
  subgraph: Subgraph,
  similarity: Similarity,
): Search['measure'] {
  const word = hopWording(subgraph);
  const nameOf = entityNames(subgraph);
  return async (walks, generator) => {
    const routes = walks
      .filter((entities) => entities.length > 1)
      .map((entities) => {
        const hops = graph.hops(entities);
        if (hops) return { entities, hops, generator, text: word(hops) };
        const text = entities.map(nameOf).join(' → ');
        const reason = `The model proposed ${text}, but not every hop is a relation in the graph.`;
        const known = entities.filter((entity) => graph.has(entity));
        return { entities: known, hops: [], generator, text, reason };
      });
    const scores = await similarity(routes.map(({ text }) => text));
    return routes.map((route, index) => ({ ...route, similarity: scores[index] ?? 0 }));
  };
}

async function propose(run: Run, anchors: string[], task: PathTask): Promise<string[][]> {
  const { proposedPaths } = run.settings;
  if (proposedPaths === 0 || !task.subgraph.relations.some(({ kept }) => kept)) return [];
  const proposal = run.extractor.proposePaths([...new Set(anchors)], task, run);
  const walks = await attempt(run, 'The model proposed no path.', proposal);
  return walks?.slice(0, proposedPaths) ?? [];
}

async function rate(run: Run, routes: Route[], task: PathTask, askExtractor: boolean) {
  if (routes.length === 0) return;
  const texts = routes.map(({ text }) => text);
  const fallback = `The paths were rated by ${run.ranker.name}, not by the model.`;
  const ratings =
    (askExtractor && (await attempt(run, fallback, run.extractor.ratePaths(texts, task, run)))) ||
    (await run.ranker.rank(task.question.text, texts, run.signal));
  routes.forEach((route, index) => (route.relevance = ratings[index] ?? 0));
}

function publish(run: Run, routes: readonly Route[]): Path[] {
  const kept = routes.filter(({ reason }) => reason === undefined);
  const pruned = routes.filter(({ reason }) => reason !== undefined);
  if (pruned.length > MOST_PRUNED) {
    run.note(`${pruned.length} paths were pruned; the record keeps the best ${MOST_PRUNED}.`);
  }
  // What the model proposed is always worth showing, however it fared.
  const interest = (route: Route) => scoreOf(route) + (route.generator === 'proposed' ? 2 : 0);
  const shown = best(best(pruned, interest, MOST_PRUNED), scoreOf, MOST_PRUNED);
  const paths = [...best(kept, scoreOf, kept.length), ...shown].map(toPath);
  run.publish({ paths });
  return paths.slice(0, kept.length);
}

function toPath(route: Route, index: number): Path {
  const { entities, hops, generator, similarity, relevance, reason } = route;
  return {
    id: `p${index + 1}`,
    relations: hops.flatMap(({ relations }) => relations),
    score: scoreOf(route),
    kept: reason === undefined,
    details: {
      entities,
      hops,
      generator,
      similarity,
      ...(relevance !== undefined && { relevance }),
      ...(reason !== undefined && { reason }),
    },
  };
}
