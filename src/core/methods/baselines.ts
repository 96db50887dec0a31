// What the two papers compare themselves with. On a chat model these reason in free text.
import type { Example } from '../record/settings';
import { best, isPresent } from '../lists';
import type { FreeText, FreeTextTask, Reading } from '../ports/answerer';
import type { Method, Run } from '../run';
import { buildSubgraph } from '../graph/relations/build';
import { freeText } from './chat-only';
import { writeDemonstrations } from './demonstrations';
import { gather } from '../setbacks';
import { elect } from './vote';

const fewShot = (run: Run, chat: FreeText) => chat.examples(run).slice(0, run.settings.shots);

async function once(run: Run, chat: FreeText, task: FreeTextTask) {
  return elect(run, [await run.stage('Answering', () => chat.answerFreely(task, run))]);
}

function sampled(run: Run, chat: FreeText, task: FreeTextTask): Promise<Reading[]> {
  return run.stage('Answering', async () => {
    const calls = Array.from({ length: run.settings.cotSamples }, (_, sample) =>
      chat.answerFreely({ ...task, sample }, run),
    );
    return (await gather(run, 'lines of reasoning', calls)).filter(isPresent);
  });
}

export const direct: Method = async (run, question, facts) => {
  const chat = run.answerer.freeText;
  if (chat) {
    return once(run, chat, { question, facts, style: 'direct', examples: fewShot(run, chat) });
  }
  const reading = await run.stage('Answering', () => run.answerer.answer({ question, facts }, run));
  return elect(run, [reading]);
};

export const cot: Method = async (run, question, facts) => {
  const chat = freeText(run, 'The method cot');
  return once(run, chat, { question, facts, style: 'cot', examples: fewShot(run, chat) });
};

/** Self-consistency: several lines of reasoning, and a vote. */
export const cotSc: Method = async (run, question, facts) => {
  const chat = freeText(run, 'The method cot-sc');
  const examples = fewShot(run, chat);
  return elect(run, await sampled(run, chat, { question, facts, style: 'cot', examples }));
};

/** The model writes the reasoning of its own demonstrations. */
export const autoCot: Method = async (run, question, facts) => {
  const chat = freeText(run, 'The method auto-cot');
  const examples = await run.stage('Writing demonstrations', () => writeDemonstrations(run, chat));
  return once(run, chat, { question, facts, style: 'cot', examples });
};

/** Demonstrations with the most steps, and a vote among the lines of reasoning with the most. */
export const complexCot: Method = async (run, question, facts) => {
  const chat = freeText(run, 'The method complex-cot');
  const { shots, complexVotes } = run.settings;
  const examples = best<Example>(chat.examples(run), ({ steps }) => steps.length, shots);
  const readings = await sampled(run, chat, { question, facts, style: 'cot', examples });
  const countSteps = ({ reasoning = '' }: Reading) => reasoning.split(/\n+|(?<=[.!?]) /).length;
  return elect(run, best(readings, countSteps, complexVotes));
};

export const zeroShot =
  (style: 'ps' | 'ps-plus' | 're2'): Method =>
  async (run, question, facts) =>
    once(run, freeText(run, `The method ${style}`), { question, facts, style, examples: [] });

/** Stage 1 of DS-MHP, then one answer. */
export const eraCot: Method = async (run, question, facts) => {
  const chat = freeText(run, 'The method era-cot');
  const subgraph = await buildSubgraph(run, { facts, question }, { score: true });
  return once(run, chat, { question, facts, subgraph, style: 'cot', examples: [] });
};
