// Hoplight's time against the least that its models could take, each ratio within one run.
// The model worker remembers results, so a bare call never has the exact input of one of Hoplight's.
import { join, resolve } from 'node:path';
import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import { inspect } from '../src/core/inspect';
import type { Inspection } from '../src/core/record/record';
import type { Request } from '../src/core/record/request';
import type { Ports } from '../src/core/ports';
import { FactIndex } from '../src/core/document/fact-index';
import { analyse } from '../src/core/graph/analyse';
import type { Item } from '../src/evaluation/item';
import { prepare } from '../src/evaluation/plan';
import { ratio, wholeOf } from '../src/evaluation/scoring/counts';
import { fromDraws, Totals } from '../src/evaluation/statistics/totals';
import { readSources } from '../src/files/read-sources';
import { type BuiltInModels, openBuiltInModels } from '../src/models/onnx/client';
import { ModelStore } from '../src/models/onnx/store';
import { openPorts } from '../src/runtime/ports';

const BOOK = 'documents/book-moby-dick.txt';
const BOOK_QUESTIONS = [
  'Who is the chief mate of the Pequod?',
  'Where was Queequeg born?',
] as const;
const HOTPOT = ['hotpotqa/hotpot_dev_distractor.json'];
const RAGTRUTH = ['qa', 'summary', 'data2txt'].map((task) => `ragtruth/ragtruth_${task}.jsonl`);
const SAMPLE = 6;
const SENTENCES_READ = 3;

const WARM_UP: Request = {
  task: 'ask',
  sources: [{ name: 'text', text: 'Edda Voss founded the Tern ferry. She lives in Kiel.' }],
  question: 'Where does the founder of the Tern ferry live?',
};

async function timed<Result>(work: () => Result | Promise<Result>) {
  const started = performance.now();
  const result = await work();
  return { result, seconds: (performance.now() - started) / 1000 };
}

/** A run that failed early would look fast. */
async function timedRun(request: Request, ports: Ports) {
  const run = await timed(() => inspect(request, ports));
  if (run.result.status === 'complete') return run;
  throw new Error(run.result.problems[0]?.message);
}

const under = (value: number, limit: number, text = limit.toFixed(2)) =>
  `< ${text} ${value < limit ? 'met' : 'MISSED'}`;
const inSeconds = (seconds: number) => `${seconds.toFixed(2)} s`;

const ratioRow = (name: string, ours: number, base: number, limit: number) => [
  `${name} (${inSeconds(ours)} / ${inSeconds(base)})`,
  (ours / base).toFixed(2),
  '',
  '1',
  under(ours / base, limit),
];

async function bookRows(data: string, ports: Ports, models: BuiltInModels): Promise<string[][]> {
  const sources = await readSources([join(data, BOOK)]);
  await timedRun({ ...WARM_UP, task: 'map' }, ports);
  const { seconds: map } = await timedRun({ task: 'map', sources }, ports);
  const megabytes = process.resourceUsage().maxRSS / 1024;
  const nlp = winkNLP(model, ['sbd', 'pos']);
  const tagger = await timed(() => sources.map(({ text }) => nlp.readDoc(text)));

  // This loads the models, and makes `inspect` forget the book that it has just analysed.
  await timedRun(WARM_UP, ports);
  await models.embedder.embed(['warm']);
  await models.ranker.rank('warm', ['up']);
  const ask = async (question: string) =>
    (await timedRun({ task: 'ask', sources, question }, ports)).seconds;
  const [first, second] = [await ask(BOOK_QUESTIONS[0]), await ask(BOOK_QUESTIONS[1])];
  const allowed = 3 * map + 5;
  return [
    ratioRow('map of the book / the tagger', map, tagger.seconds, 5),
    ['map of the book, peak MB', megabytes.toFixed(0), '', '1', under(megabytes, 1000, '1000')],
    [
      'ask on the book, seconds',
      first.toFixed(2),
      '',
      '1',
      under(first, allowed, `${allowed.toFixed(2)} (3 × map + 5)`),
    ],
    ratioRow('second question / first', second, first, 0.4),
  ];
}

/** Prepares, untimed, the model calls that an item is measured against. */
type Bare = (item: Item, record: Inspection, models: BuiltInModels) => () => Promise<unknown>;

const bareAsk: Bare = ({ request: { sources, question }, gold }, _record, models) => {
  const sentences = (gold.evidence?.units ?? []).map(
    ({ source, start, end }) => sources[source]?.text.slice(start, end) ?? '',
  );
  return async () => {
    const scores = await models.ranker.rank(`${question} `, sentences);
    const best = sentences
      .map((text, i) => ({ text, score: scores[i] ?? 0 }))
      .sort((a, b) => b.score - a.score)
      .slice(0, SENTENCES_READ);
    const context = best.map(({ text }) => text).join(' ');
    return models.reader.generate([`${context}\n\nQ: ${question}\nA:`], 40);
  };
};

const bareCheck: Bare = ({ request: { sources } }, { steps }, models) => {
  const corpus = analyse(sources);
  const index = new FactIndex(corpus);
  const tasks = steps.map(({ text }) => {
    const nearest = new Set([...index.search(text, SENTENCES_READ), ...corpus.facts]);
    const premise = [...nearest].slice(0, SENTENCES_READ).map((fact) => fact.text);
    const prompt = `Premise: ${premise.join(' ')}\nHypothesis: ${text}\nIs the hypothesis entailed?`;
    return { prompt, continuations: ['yes', 'no'] };
  });
  return () => models.reader.score(tasks);
};

const COMPARISONS = [
  { name: 'ask on HotpotQA / bare models', files: HOTPOT, bare: bareAsk, target: 2 },
  { name: 'check on RAGTruth / bare reader', files: RAGTRUTH, bare: bareCheck, target: 1.3 },
];

async function sampleOf(data: string, paths: string[], limit: number) {
  const set = { name: 'speed', files: paths.map((path) => join(data, path)), limit, variants: [] };
  return (await prepare({ sets: [set], models: [], repeats: 1, seed: 1 })).items(0);
}

/** Rows of name, figure, interval, sample size and target. */
export async function measureSpeed(data: string, limit = SAMPLE): Promise<string[][]> {
  const store = new ModelStore();
  const models = openBuiltInModels(store, { workerPath: resolve('dist/model-worker.js') });
  const { ports } = openPorts({ store, models });
  try {
    const rows = await bookRows(data, ports, models);
    for (const { name, files, bare, target } of COMPARISONS) {
      const totals = new Totals();
      let n = 0;
      for await (const item of await sampleOf(data, files, limit)) {
        const ours = await timedRun(item.request, ports);
        const base = await timed(bare(item, ours.result, models));
        totals.add(item.id, ratio('time', ours.seconds, base.seconds));
        n++;
      }
      const [ours, base] = [totals.sums('time') / n, totals.sums(wholeOf('time')) / n];
      const draws = totals.draws({ of: (sums) => sums('time') / sums(wholeOf('time')) });
      const interval = fromDraws(draws, n).interval?.map((end) => end.toFixed(2)) ?? [];
      rows.push(
        ratioRow(name, ours, base, target).with(2, interval.join(' to ')).with(3, String(n)),
      );
    }
    return rows;
  } finally {
    await models.close();
  }
}
