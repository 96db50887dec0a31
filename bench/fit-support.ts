// Fits src/core/checking/support.ts on half of RAGTruth's sources, and reports on both halves.
// Usage: npm run build && npx tsx bench/fit-support.ts DATA_FOLDER
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { conclude } from '../src/core/checking/conclude';
import { examine, type Examination } from '../src/core/checking/examine';
import { readSteps } from '../src/core/checking/steps/read';
import { featuresOf, FITTED, supportOf, type Scale } from '../src/core/checking/support';
import { blankRecord } from '../src/core/record/blank';
import type { Source } from '../src/core/record/record';
import { type Verdict, isBroken, passes, worstVerdict } from '../src/core/record/verdicts';
import type { Range } from '../src/core/record/range';
import { resolveSettings } from '../src/core/record/settings';
import { openRun } from '../src/core/tasks/open-run';
import type { Reader } from '../src/core/ports/models';
import type { Judgement } from '../src/core/ports/judge';
import { analyse } from '../src/core/graph/analyse';
import { openBuiltInModels } from '../src/models/onnx/client';
import { ModelStore } from '../src/models/onnx/store';
import { createBuiltInReasoner } from '../src/reasoners/built-in/reasoner';

interface Row {
  source_id: number;
  source: string | { question?: string; passages?: string };
  responses: { response: string; labels: Range[] }[];
}

interface Sample {
  bad: boolean;
  settled?: Verdict;
  parts: { exam: Examination; judgement?: Judgement }[];
}

interface Response {
  bad: boolean;
  heldOut: boolean;
  steps: Sample[];
}

const MOST_BAD_PASSED = 0.13;

function sourceOf({ source }: Row): Source & { question?: string } {
  if (typeof source === 'string') return { name: 'article', text: source };
  if (source.passages)
    return { name: 'passages', text: source.passages, question: source.question };
  return { name: 'record.json', text: JSON.stringify(source) };
}

/** Each step is examined on its own, so that its features do not depend on the weights. */
async function collect(row: Row, heldOut: boolean, reader: Reader): Promise<Response[]> {
  const { question, ...source } = sourceOf(row);
  const corpus = analyse([source]);
  const reasoner = createBuiltInReasoner(reader);
  const record = blankRecord('fit', { task: 'check', sources: [source] });
  const run = openRun(record, corpus, resolveSettings({}), { reasoner });
  const responses: Response[] = [];
  // Every other response keeps the run to minutes, and leaves the rest unseen for the benchmark.
  const sampled = row.responses.filter((_, at) => (at + (row.source_id >> 1)) % 2 === 0);
  for (const { response, labels } of sampled) {
    const steps: Sample[] = [];
    for (const { start = 0, end = 0, assertions, settled } of readSteps(
      response,
      question,
      corpus,
    )) {
      const parts: Sample['parts'] = [];
      for (const assertion of assertions) {
        const exam = examine(run, assertion, [], question);
        const [judgement] = exam.open ? await run.judge.judge([exam.open.claim], run) : [];
        parts.push({ exam, judgement });
      }
      const bad = labels.some((label) => label.start < end - 1 && label.end > start + 1);
      steps.push({ bad, settled: settled?.verdict, parts });
    }
    responses.push({ bad: labels.length > 0, heldOut, steps });
  }
  return responses;
}

/** Logistic regression by gradient descent, with a light ridge. */
function fitWeights(responses: readonly Response[]): number[] {
  const rows = responses.flatMap(({ steps }) =>
    steps.flatMap(({ bad, parts }) =>
      parts.flatMap(({ exam, judgement }) =>
        exam.open && judgement?.outcome !== 'failed' && judgement?.confidence !== undefined
          ? [{ features: featuresOf(exam.open, judgement.confidence), sound: Number(!bad) }]
          : [],
      ),
    ),
  );
  let weights = FITTED.weights.map(() => 0);
  for (let round = 0; round < 5000; round++) {
    const errors = rows.map(({ features, sound }) => sound - supportOf(features, weights));
    weights = weights.map((weight, at) => {
      const slope = rows.reduce(
        (sum, { features }, row) => sum + (errors[row] ?? 0) * (features[at] ?? 0),
        0,
      );
      return weight + (0.5 * (slope - (at > 0 ? weight : 0))) / rows.length;
    });
  }
  return weights.map((weight) => Number(weight.toFixed(2)));
}

function verdictOf({ settled, parts }: Sample, scale: Scale): Verdict {
  const verdicts = parts.map(({ exam, judgement }) =>
    exam.open && judgement
      ? conclude(exam, exam.open, judgement, false, scale).verdict
      : (exam.decided?.verdict ?? 'unverified'),
  );
  return settled ?? worstVerdict(verdicts);
}

const share = <T>(items: readonly T[], test: (item: T) => boolean) =>
  items.filter(test).length / items.length;

function measure(responses: readonly Response[], scale: Scale) {
  const judged = responses.map(({ bad, steps }) => ({
    bad,
    steps: steps.map((step) => ({ bad: step.bad, verdict: verdictOf(step, scale) })),
  }));
  const flagged = ({ steps }: (typeof judged)[number]) =>
    steps.some(({ verdict }) => isBroken(verdict));
  const recall = share(
    judged.filter(({ bad }) => bad),
    flagged,
  );
  const precision = share(judged.filter(flagged), ({ bad }) => bad);
  const falseAlarms = share(
    judged.filter(({ bad }) => !bad),
    flagged,
  );
  const steps = judged
    .flatMap((response) => response.steps)
    .filter(({ verdict }) => verdict !== 'aside');
  const passed = (bad: boolean) =>
    share(
      steps.filter((step) => step.bad === bad),
      ({ verdict }) => passes(verdict),
    );
  return {
    responses: responses.length,
    f1: (2 * precision * recall) / (precision + recall),
    balancedAccuracy: (recall + 1 - falseAlarms) / 2,
    badPassed: passed(true),
    soundPassed: passed(false),
  };
}

function fitScale(responses: readonly Response[]): Scale {
  const weights = fitWeights(responses);
  const levels = Array.from({ length: 49 }, (_, at) => (at + 1) / 50);
  const passes =
    levels.find(
      (level) =>
        measure(responses, { weights, passes: level, breaks: 0 }).badPassed <= MOST_BAD_PASSED,
    ) ?? 1;
  const merits = levels
    .filter((level) => level < passes)
    .map((breaks) => {
      const { f1, balancedAccuracy } = measure(responses, { weights, passes, breaks });
      return { breaks, merit: f1 + balancedAccuracy };
    });
  return { weights, passes, breaks: merits.sort((a, b) => b.merit - a.merit)[0]?.breaks ?? 0 };
}

async function main(folder: string | undefined): Promise<void> {
  if (!folder) throw new Error('Give the data folder, which holds ragtruth/.');
  const models = openBuiltInModels(new ModelStore(), {
    workerPath: resolve('dist/model-worker.js'),
  });
  const responses: Response[] = [];
  try {
    for (const task of ['qa', 'summary', 'data2txt']) {
      const lines = readFileSync(join(folder, 'ragtruth', `ragtruth_${task}.jsonl`), 'utf8')
        .trim()
        .split('\n');
      for (const [at, line] of lines.entries()) {
        responses.push(...(await collect(JSON.parse(line) as Row, at % 2 === 1, models.reader)));
      }
    }
  } finally {
    await models.close();
  }
  const fitting = responses.filter(({ heldOut }) => !heldOut);
  const heldOut = responses.filter((response) => response.heldOut);
  const scale = fitScale(fitting);
  console.log('Fitted now:', JSON.stringify(scale));
  console.table({
    'fitted now, fitting half': measure(fitting, scale),
    'fitted now, held-out half': measure(heldOut, scale),
    'in the source, fitting half': measure(fitting, FITTED),
    'in the source, held-out half': measure(heldOut, FITTED),
  });
}

void main(process.argv[2]);
