import type { Example } from '../record/settings';
import { best, isPresent } from '../lists';
import type { FreeText } from '../ports/answerer';
import type { Run } from '../run';
import { analyse } from '../graph/analyse';
import { gather } from '../setbacks';

/** Auto-CoT: unlike problems, each with the model's own reasoning and answer, right or wrong. */
export async function writeDemonstrations(run: Run, chat: FreeText): Promise<Example[]> {
  const problems = await diverse(chat.examples(run), run);
  const calls = problems.map(async (problem): Promise<Example> => {
    const text = [...problem.facts, ...problem.rules].join('\n\n');
    const reading = await chat.answerFreely(
      {
        question: { text: problem.question, choices: problem.choices },
        facts: analyse([{ name: 'example', text }]).facts,
        style: 'cot',
        examples: [],
      },
      run,
    );
    const steps = reading.reasoning ? [{ from: [], conclusion: reading.reasoning }] : [];
    return { ...problem, steps, answer: reading.text };
  });
  return (await gather(run, 'demonstrations', calls)).filter(isPresent);
}

/** Each pick is the question least like those already picked. */
async function diverse(pool: readonly Example[], run: Run): Promise<readonly Example[]> {
  const { shots } = run.settings;
  if (pool.length <= shots) return pool;
  const picked: Example[] = [];
  let rest = pool.map((example) => ({ example, likeness: 0 }));
  while (picked.length < shots) {
    const [next, ...others] = best(rest, ({ likeness }) => -likeness, rest.length);
    if (!next) break;
    picked.push(next.example);
    const questions = others.map(({ example }) => example.question);
    const scores = await run.similarity.rank(next.example.question, questions, run.signal);
    rest = others.map((other, at) => ({
      ...other,
      likeness: Math.max(other.likeness, scores[at] ?? 0),
    }));
  }
  return picked;
}
