// Times a model against PyTorch float32 on the same weights, inputs and threads, turn by turn.
// Usage: npm run build && npx tsx bench/model-speed.ts judge|reader PYTHON [INPUTS]
// PYTHON is the interpreter of a throwaway environment with torch and transformers.
// INPUTS is how many of each size to time, up to 8.
import { type ChildProcess, spawn } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { type BuiltInModels, openBuiltInModels } from '../src/models/onnx/client';
import { threadCount } from '../src/models/onnx/platform';
import { ModelStore } from '../src/models/onnx/store';

type Task =
  | { kind: 'generate'; prompt: string; maxTokens: number }
  | { kind: 'score'; prompt: string; continuations: string[] }
  | { kind: 'entail'; premise: string; hypothesis: string };
/** A text, or the probability of each outcome. */
type Outcome = string | number[];
type Timed = { ms: number; result: Outcome };
type Race = { group: string; ours: Timed; theirs: Timed & { tokens: number } };

/** A sentence of the text, a claim to check against it, and a question that it answers. */
const ROWS = [
  [
    'The ferry to Skarvik leaves at 06:40 and carries the island’s mail, milk and schoolchildren.',
    'Children travel on the morning ferry.',
    'When does the ferry leave?',
  ],
  [
    'Ines Calder, who has been harbour master since 2011, closes the quay when the wind passes forty knots.',
    'The quay closes in light wind.',
    'Who closes the quay?',
  ],
  [
    'In March a storm tore the northern breakwater open, and repairs took eleven weeks.',
    'The breakwater was repaired by summer.',
    'How long did the repairs take?',
  ],
  [
    'The council paid for the work by selling the old customs house to a hotel company from Bergen.',
    'The council bought a hotel.',
    'How did the council pay for the work?',
  ],
  [
    'Fishing boats longer than fifteen metres must unload at the outer pier, where the water is deeper.',
    'Small boats unload at the outer pier.',
    'Where must long boats unload?',
  ],
  [
    'The ice plant failed twice last year because salt had corroded the wiring of its compressor.',
    'The ice plant is unreliable.',
    'Why did the ice plant fail?',
  ],
  [
    'Tomas Reyl, the plant’s only engineer, has asked for a sealed cabinet and a second pump.',
    'The engineer may get a new pump.',
    'What has the engineer asked for?',
  ],
  [
    'Visitors can borrow bicycles at the ticket office, but must return them before the last sailing.',
    'Visitors can keep bicycles overnight.',
    'Where can visitors borrow bicycles?',
  ],
] as const;
/** Sentences of evidence in an input: from one fact to most of a model's window. */
const SIZES = [1, 3, 6, 14];
/** Lets one side's threads stop spinning before the other is timed. */
const SETTLE_MS = 50;

function taskFor(model: 'judge' | 'reader', row: number, size: number): Task {
  const [, claim, question] = ROWS[row] ?? ROWS[0];
  const text = Array.from({ length: size }, (_, at) => ROWS[(row + at) % ROWS.length]?.[0]).join(
    ' ',
  );
  if (model === 'judge') return { kind: 'entail', premise: text, hypothesis: claim };
  return (row + SIZES.indexOf(size)) % 2
    ? { kind: 'generate', prompt: `${text}\nQuestion: ${question}\nAnswer:`, maxTokens: 24 }
    : {
        kind: 'score',
        prompt: `Premise: ${text}\nHypothesis: ${claim}\nDoes the premise entail the hypothesis?`,
        continuations: ['yes', 'no'],
      };
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

async function perform({ judge, reader }: BuiltInModels, task: Task): Promise<Outcome> {
  switch (task.kind) {
    case 'generate':
      return (await reader.generate([task.prompt], task.maxTokens)).map(({ text }) => text).join();
    case 'score': {
      const odds = (await reader.score([task])).flatMap((each) =>
        each.logProbabilities.map(Math.exp),
      );
      return odds.map((each) => each / sum(odds));
    }
    case 'entail':
      return (await judge.entail([task])).flatMap((each) => [
        each.entailment,
        each.neutral,
        each.contradiction,
      ]);
  }
}

function reportSpeed(races: Race[]): void {
  for (const name of [...new Set(races.map(({ group }) => group)), 'all']) {
    const part = races.filter(({ group }) => name === 'all' || group === name);
    const tokens = sum(part.map(({ theirs }) => theirs.tokens));
    const rate = (side: 'ours' | 'theirs') =>
      (1000 * tokens) / sum(part.map((race) => race[side].ms));
    console.log(
      `${name}: ${part.length} inputs of about ${Math.round(tokens / part.length)} tokens, ${rate('ours').toFixed(0)} tokens/s, PyTorch ${rate('theirs').toFixed(0)}, ${(rate('ours') / rate('theirs')).toFixed(2)} times as fast`,
    );
  }
}

function reportAgreement(races: Race[]): void {
  const same: boolean[] = [];
  const gaps: number[] = [];
  for (const { ours, theirs } of races) {
    const expected = theirs.result;
    if (typeof ours.result === 'string') same.push(ours.result === expected);
    else
      gaps.push(
        Math.max(...ours.result.map((share, at) => Math.abs(share - Number(expected[at])))),
      );
  }
  if (same.length) console.log(`Same text: ${same.filter(Boolean).length} of ${same.length}`);
  console.log(
    `Gap in probability: mean ${(sum(gaps) / gaps.length).toFixed(3)}, largest ${Math.max(...gaps).toFixed(3)}`,
  );
}

async function peakMemory(child: ChildProcess | undefined): Promise<string> {
  const status = await readFile(`/proc/${child?.pid}/status`, 'utf8').catch(() => '');
  const kibibytes = /VmHWM:\s*(\d+)/.exec(status)?.[1];
  return kibibytes ? `${((Number(kibibytes) * 1024) / 1e9).toFixed(2)} GB` : 'known only on Linux';
}

async function main(model?: string, python?: string, inputs = '8'): Promise<void> {
  if ((model !== 'judge' && model !== 'reader') || !python) {
    throw new Error(
      'Give judge or reader, and the path of a Python that has torch and transformers.',
    );
  }
  const store = new ModelStore();
  const threads = threadCount();
  const workerPath = join(__dirname, '../dist/model-worker.js');
  const models = openBuiltInModels(store, { workerPath, diskCache: false });
  await store.download([model]);
  await models.prepare([model]);
  // The worker that is measured has not had the memory that preparing takes.
  await models.close();

  const script = join(__dirname, 'model_speed.py');
  const torch = spawn(python, [script, model, store.locate(model).folder, String(threads)], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const replies = createInterface(torch.stdout)[Symbol.asyncIterator]();
  let worker: ChildProcess | undefined;
  subscribe(
    'child_process',
    (message) => (worker = (message as { process: ChildProcess }).process),
  );

  async function race(task: Task, group: string): Promise<Race> {
    torch.stdin.write(`${JSON.stringify(task)}\n`);
    const reply = await replies.next();
    if (reply.done) throw new Error('PyTorch stopped; its own message is above.');
    await sleep(SETTLE_MS);
    const start = performance.now();
    const result = await perform(models, task);
    const ours = { ms: performance.now() - start, result };
    return { group, ours, theirs: JSON.parse(reply.value) as Race['theirs'] };
  }

  try {
    // Loading is timed apart, on a size that is not among the rest and so leaves nothing cached.
    const first = await race(taskFor(model, 0, 2), 'first');
    const races = [];
    for (const size of SIZES) {
      for (const row of [...ROWS.keys()].slice(0, Number(inputs))) {
        const task = taskFor(model, row, size);
        races.push(await race(task, model === 'judge' ? `evidence of ${size}` : task.kind));
      }
    }
    console.log(`Threads: ${threads}. First call, with loading: ${first.ours.ms.toFixed(0)} ms`);
    reportSpeed(races);
    reportAgreement(races);
    console.log(`Peak memory: ${await peakMemory(worker)}, PyTorch ${await peakMemory(torch)}`);
  } finally {
    torch.stdin.end();
    await models.close();
  }
}

void main(...process.argv.slice(2));
