// A check's time against the least that the judge could take, and against doing it again.
import type { ChildProcess } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { readFileSync } from 'node:fs';
import type { Inspection } from '../src/core/record/record';
import type { Request } from '../src/core/record/request';
import { itemsOf, openFromSource } from './common';
import { setIn } from './groups';
import { meanRatioRow, SAMPLE, timed, timedRun, type Times, under } from './timing';

const SETS = ['ragtruth', 'claims'];
const MOST_MEGABYTES = 2500;

const WARM_UP: Request = {
  task: 'check',
  sources: [{ name: 'text', text: 'Edda Voss founded the Tern ferry. She lives in Kiel.' }],
  answer: 'The founder of the Tern ferry has her home in Kiel.',
};

/**
 * Each claim on the last passage that it was read against. The worker remembers results, so a space
 * keeps each pair apart from the check's own.
 */
function barePairs({ calls }: Inspection) {
  const premises = new Map<string, string>();
  for (const { task, details } of calls) {
    const [, premise, claim] = /^Evidence: ([^]*)\nClaim: (.*)$/.exec(details?.prompt ?? '') ?? [];
    if (task === 'judge' && claim) premises.set(claim, `${premise} `);
  }
  return [...premises].map(([hypothesis, premise]) => ({ premise, hypothesis }));
}

/** The two peaks need not fall together, so their sum is an upper bound. */
function memoryRow(children: readonly ChildProcess[]): string[] {
  const name = 'peak MB, this process and the model worker';
  if (process.platform !== 'linux') return [name, 'Linux only'];
  const worker = children.findLast(({ connected }) => connected);
  const status = readFileSync(`/proc/${worker?.pid}/status`, 'utf8');
  const kilobytes = Number(/^VmHWM:\s*(\d+)/m.exec(status)?.[1]) + process.resourceUsage().maxRSS;
  const megabytes = (kilobytes * 1024) / 1e6;
  return [
    name,
    megabytes.toFixed(0),
    '',
    '1',
    under(megabytes, MOST_MEGABYTES, String(MOST_MEGABYTES)),
  ];
}

export async function measureCheckSpeed(data: string, limit = SAMPLE): Promise<string[][]> {
  const children: ChildProcess[] = [];
  subscribe('child_process', (made) => children.push((made as { process: ChildProcess }).process));
  const { models, ports } = openFromSource({ diskCache: false });
  try {
    // Preparing the weights happens once for each machine, so it is left out of the peak.
    await models.prepare(['judge']);
    await models.close();
    await timedRun(WARM_UP, ports);
    await models.judge.entail([{ premise: 'Warm', hypothesis: 'up' }]);
    await models.embedder.embed(['warm']);

    const rows: string[][] = [];
    for (const name of SETS) {
      const againstBare: Times[] = [];
      const againstFirst: Times[] = [];
      let [calls, claims] = [0, 0];
      for await (const { id, request } of await itemsOf({ ...setIn(data, name), limit })) {
        const first = await timedRun(request, ports);
        const again = await timedRun(request, ports);
        const pairs = barePairs(first.result);
        const bare = await timed(() => models.judge.entail(pairs));
        againstBare.push({ id, ours: first.seconds, base: bare.seconds });
        againstFirst.push({ id, ours: again.seconds, base: first.seconds });
        calls += first.result.calls.filter(({ task }) => task.startsWith('judge')).length;
        claims += pairs.length;
      }
      rows.push(
        meanRatioRow(`check on ${name} / bare judge`, againstBare, 1.5),
        meanRatioRow(`repeated check on ${name} / first`, againstFirst, 0.1),
        [`judge calls for each claim of ${name}`, (calls / claims).toFixed(2), '', String(claims)],
      );
    }
    return [...rows, memoryRow(children)];
  } finally {
    await models.close();
  }
}
