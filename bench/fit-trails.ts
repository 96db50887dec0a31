// Fits src/core/retrieval/trail-weights.json: at each hop, a softmax over the passages left and the
// trail's end, in which any gold passage not yet taken is right. It uses the first items of each
// file only, so that the rest are held out.
// Usage: npm run build && npx tsx bench/fit-trails.ts DATA_FOLDER
import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { blankRecord } from '../src/core/record/blank';
import { resolveSettings } from '../src/core/record/settings';
import { bestOf } from '../src/core/lists';
import { openRun } from '../src/core/tasks/open-run';
import type { Ports } from '../src/core/ports';
import { type RankedPassage, rankPassages } from '../src/core/retrieval/rank-passages';
import { FEATURES, type Features, TrailFeatures } from '../src/core/retrieval/trail-features';
import { LONGEST_TRAIL } from '../src/core/retrieval/trails';
import { analyse } from '../src/core/graph/analyse';
import { openDataset } from '../src/evaluation/datasets/open';
import { type Item, meets } from '../src/evaluation/item';
import { openBuiltInModels } from '../src/models/onnx/client';
import { ModelStore } from '../src/models/onnx/store';
import { createBuiltInReasoner } from '../src/reasoners/built-in/reasoner';

const FITTED_ON = {
  'hotpotqa/hotpot_dev_distractor.json': 100,
  '2wikimultihopqa/2wiki.json': 100,
  'musique/musique_ans_dev.jsonl': 70,
};
const [ROUNDS, STEPS, DECAY] = [2, 400, 0.002];

interface Question {
  ranked: RankedPassage[];
  gold: Set<RankedPassage>;
  features: TrailFeatures;
}

type Choice = { vector: number[]; right: boolean }[];

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const dot = (a: number[], b: number[]) => sum(a.map((value, i) => value * (b[i] ?? 0)));
const vectorOf = (features: Features) => FEATURES.map((name) => features[name] ?? 0);

async function prepare({ request, gold }: Item, ports: Ports): Promise<Question> {
  const { question = '', sources } = request;
  const corpus = analyse(sources);
  const ranked = await rankPassages(
    question,
    openRun(blankRecord('fit'), corpus, resolveSettings({}), ports),
  );
  const holding = (gold.evidence?.sets[0] ?? []).flatMap(
    (piece) =>
      ranked.find(({ facts }) =>
        facts.some(({ span }) => piece.some((place) => meets(span, place))),
      ) ?? [],
  );
  return { ranked, gold: new Set(holding), features: new TrailFeatures(question, corpus) };
}

/** The choices on the way along the gold passages, taken in the order that `weights` prefer. */
function choicesOf({ ranked, gold, features }: Question, weights: number[]): Choice[] {
  const choices: Choice[] = [];
  for (const trail: RankedPassage[] = []; gold.size > 0 && trail.length < LONGEST_TRAIL;) {
    const hops = ranked
      .filter((passage) => !trail.includes(passage))
      .map((passage) => ({
        passage,
        vector: vectorOf(features.ofHop(passage, trail)),
        right: gold.has(passage),
      }));
    const next = bestOf(
      hops.filter(({ right }) => right),
      ({ vector }) => dot(vector, weights),
    );
    const end = { vector: vectorOf(features.ofEnd(trail)), right: !next };
    choices.push(trail.length > 0 ? [...hops, end] : hops);
    if (!next) break;
    trail.push(next.passage);
  }
  return choices;
}

function ascend(weights: number[], choices: Choice[]): number[] {
  const next = weights.map((weight) => weight * (1 - DECAY));
  for (const options of choices) {
    const odds = options.map(({ vector }) => Math.exp(dot(vector, weights)));
    const [all, good] = [sum(odds), sum(odds.filter((_, i) => options[i]?.right))];
    options.forEach(({ vector, right }, i) => {
      const pull = ((odds[i] ?? 0) * (Number(right) / good - 1 / all)) / choices.length;
      vector.forEach((value, k) => (next[k] = (next[k] ?? 0) + pull * value));
    });
  }
  return next;
}

async function main(data: string): Promise<void> {
  const models = openBuiltInModels(new ModelStore(), {
    workerPath: resolve('dist/model-worker.js'),
  });
  const ports = { ...models, reasoner: createBuiltInReasoner(models.reader, models.judge) };
  const questions: Question[] = [];
  for (const [file, count] of Object.entries(FITTED_ON)) {
    let taken = 0;
    for await (const item of (await openDataset(join(data, file))).items()) {
      if (taken++ === count) break;
      questions.push(await prepare(item, ports));
    }
  }
  await models.close();

  let weights = FEATURES.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    const choices = questions.flatMap((question) => choicesOf(question, weights));
    for (let step = 0; step < STEPS; step++) weights = ascend(weights, choices);
  }
  const named = Object.fromEntries(
    FEATURES.map((name, i) => [name, Number(weights[i]?.toFixed(2))]),
  );
  await writeFile('src/core/retrieval/trail-weights.json', `${JSON.stringify(named, null, 2)}\n`);
  console.table(named);
}

const [data] = process.argv.slice(2);
if (data) void main(data);
else console.error('Give the data folder: npx tsx bench/fit-trails.ts DATA_FOLDER');
