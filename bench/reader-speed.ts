// Times the reader against PyTorch float32 on the same weights, prompts and threads, turn by turn.
// Usage: npm run build && npx tsx bench/reader-speed.ts PYTHON
// PYTHON is the interpreter of a throwaway environment with torch and transformers.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Reader } from '../src/core/ports/models';
import { openBuiltInModels } from '../src/models/onnx/client';
import { threadCount } from '../src/models/onnx/platform';
import { ModelStore } from '../src/models/onnx/store';

type Task = { prompt: string } & ({ maxTokens: number } | { continuations: string[] });
type Timed = { ms: number; result: string | number[] };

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
/** Sentences of evidence in a prompt: from one fact to most of the reader's window. */
const SIZES = [1, 3, 6, 14];
/** Lets one side's threads stop spinning before the other is timed. */
const SETTLE_MS = 50;

const TASKS: Task[] = ROWS.flatMap(([, claim, question], row) =>
  SIZES.map((size, column) => {
    const text = Array.from({ length: size }, (_, at) => ROWS[(row + at) % ROWS.length]?.[0]).join(
      ' ',
    );
    return (row + column) % 2
      ? { prompt: `${text}\nQuestion: ${question}\nAnswer:`, maxTokens: 24 }
      : {
          prompt: `Premise: ${text}\nHypothesis: ${claim}\nDoes the premise entail the hypothesis?`,
          continuations: ['yes', 'no'],
        };
  }),
);

async function timeReader(reader: Reader, task: Task): Promise<Timed> {
  const start = performance.now();
  const [result = ''] =
    'continuations' in task
      ? (await reader.score([task])).map(({ logProbabilities }) => logProbabilities)
      : (await reader.generate([task.prompt], task.maxTokens)).map(({ text }) => text);
  return { ms: performance.now() - start, result };
}

const shareOfYes = ([yes = 0, no = 0]: number[]) => 1 / (1 + Math.exp(no - yes));
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function report(pairs: { ours: Timed; theirs: Timed }[], threads: number): void {
  const generated = pairs.filter(({ ours }) => typeof ours.result === 'string');
  const scored = pairs.filter((pair) => !generated.includes(pair));
  console.log(`Threads: ${threads}`);
  for (const [name, part] of Object.entries({ generate: generated, score: scored, all: pairs })) {
    const ours = sum(part.map((pair) => pair.ours.ms));
    const theirs = sum(part.map((pair) => pair.theirs.ms));
    console.log(
      `${name}: ${part.length} prompts, reader ${ours.toFixed(0)} ms, PyTorch ${theirs.toFixed(0)} ms, ${(theirs / ours).toFixed(2)} times faster`,
    );
  }
  const same = generated.filter(({ ours, theirs }) => ours.result === theirs.result);
  const gaps = scored.map(({ ours, theirs }) =>
    Math.abs(shareOfYes(ours.result as number[]) - shareOfYes(theirs.result as number[])),
  );
  console.log(`Same text: ${same.length} of ${generated.length}`);
  console.log(
    `Gap in P(yes): mean ${(sum(gaps) / gaps.length).toFixed(3)}, largest ${Math.max(...gaps).toFixed(3)}`,
  );
}

async function main(python: string | undefined): Promise<void> {
  if (!python) throw new Error('Give the path of a Python that has torch and transformers.');
  const store = new ModelStore();
  await store.download(['reader']);
  const threads = threadCount();
  const models = openBuiltInModels(store, {
    workerPath: join(__dirname, '../dist/model-worker.js'),
  });
  const script = join(__dirname, 'reader_speed.py');
  const torch = spawn(python, [script, store.locate('reader').folder, String(threads)], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const replies = createInterface(torch.stdout)[Symbol.asyncIterator]();

  async function race(task: Task) {
    torch.stdin.write(`${JSON.stringify(task)}\n`);
    const reply = await replies.next();
    if (reply.done) throw new Error('PyTorch stopped; its own message is above.');
    await sleep(SETTLE_MS);
    return {
      theirs: JSON.parse(reply.value) as Timed,
      ours: await timeReader(models.reader, task),
    };
  }

  try {
    // Loading is not timed. These prompts differ from the rest, which no cache has therefore seen.
    await race({ prompt: 'Name a colour.', maxTokens: 4 });
    await race({ prompt: 'Is snow cold?', continuations: ['yes', 'no'] });
    const pairs = [];
    for (const task of TASKS) pairs.push(await race(task));
    report(pairs, threads);
  } finally {
    torch.stdin.end();
    await models.close();
  }
}

void main(process.argv[2]);
