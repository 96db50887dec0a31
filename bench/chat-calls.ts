// How many calls `paths` makes on a chat model, and how well they overlap. The model is a mock that
// takes 200 ms a call, five at a time, so this measures Hoplight's scheduling and nothing else.
import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { inspect } from '../src/core/inspect';
import type { ChatModel, ChatRequest } from '../src/core/ports/models';
import { createPromptedReasoner } from '../src/reasoners/prompted/reasoner';

const CALL_MS = 200;
const CONCURRENCY = 5;
const TOWNS = ['Arden', 'Brill', 'Corby', 'Dunmore', 'Elst', 'Farley', 'Garve'];
const roads = TOWNS.map((to) => ({
  from: 'Hexham',
  label: 'trades with',
  to,
  quote: `Hexham trades with ${to}.`,
}));

function replyTo({ task, messages }: ChatRequest): unknown {
  const numbers = messages.at(-1)?.content.match(/^\d+(?=\. )/gm) ?? [];
  const scores = { scores: Object.fromEntries(numbers.map((number) => [Number(number), 50])) };
  return {
    entities: { entities: ['Hexham', ...TOWNS] },
    relations: { relations: roads },
    'implicit-relations': { relations: [{ from: 'Arden', label: 'knows', to: 'Elst', quote: '' }] },
    'score-relations': scores,
    'propose-paths': { paths: [] },
    'rate-paths': scores,
    answer: { quotes: ['Hexham trades with Garve.'], reasoning: '', answer: 'Hexham' },
  }[task];
}

function mockChat(): ChatModel {
  const queue = new PQueue({ concurrency: CONCURRENCY });
  return {
    info: { provider: 'mock', name: 'mock' },
    window: () => Promise.resolve(16_384),
    async complete(request) {
      await queue.add(() => sleep(CALL_MS));
      const text = JSON.stringify(replyTo(request));
      return { text, promptTokens: 0, replyTokens: 0, estimated: true, cached: false };
    },
  };
}

async function main(): Promise<void> {
  for (const samples of [1, 5]) {
    const started = performance.now();
    const { status, problems, calls } = await inspect(
      {
        task: 'ask',
        method: 'paths',
        question: 'Which town trades with Garve?',
        sources: [{ name: 'towns.txt', text: roads.map(({ quote }) => quote).join(' ') }],
        set: { samples, check: false },
      },
      { reasoner: createPromptedReasoner(mockChat()) },
    );
    const wall = performance.now() - started;
    if (status !== 'complete') throw new Error(`The run was ${status}: ${problems[0]?.message}`);
    const share = Math.round((100 * wall) / (calls.length * CALL_MS));
    console.log(
      `samples=${samples}: ${calls.length} calls in ${Math.round(wall)} ms, ${share}% of their sum`,
    );
  }
}

void main();
