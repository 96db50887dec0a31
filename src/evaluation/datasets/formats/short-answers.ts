// Sets whose answer is a number, a few letters, or yes or no.
import { z } from 'zod';
import { recordFormat } from '../format';

const text = z.string();
const FINAL_NUMBER = /####\s*(-?[\d,]*\.?\d+)\s*$/;

const closedBook = (question: string) => ({ task: 'ask' as const, sources: [], question });

export const gsm8k = recordFormat(
  ['question', 'answer'],
  z.object({
    question: text,
    answer: text.regex(FINAL_NUMBER, 'it must end in #### and a number'),
  }),
  ({ question, answer }) => {
    const value = Number(FINAL_NUMBER.exec(answer)?.[1]?.replaceAll(',', ''));
    return [{ request: closedBook(question), gold: { kind: 'number', value } }];
  },
  ({ answer }) => FINAL_NUMBER.test(String(answer)),
);

export const svamp = recordFormat(
  ['Body', 'Question'],
  z.object({ ID: text, Body: text, Question: text, Answer: z.number(), Type: text.optional() }),
  ({ ID: id, Body, Question: question, Answer: value, Type: label }) => [
    {
      id,
      request: { task: 'ask', sources: [{ name: 'text', text: Body }], question },
      gold: { kind: 'number', value, label },
    },
  ],
);

export const lastLetters = recordFormat(
  ['question', 'answer'],
  z.object({ question: text, answer: text }),
  ({ question, answer }) => [{ request: closedBook(question), gold: { kind: 'letters', answer } }],
  ({ question }) => String(question).startsWith('Take the last letters'),
);

/** Its `facts` were written to explain the answer, so the pipeline is not shown them. */
export const strategyQa = recordFormat(
  ['qid', 'question', 'answer'],
  z.object({ qid: text, question: text, answer: z.boolean() }),
  ({ qid: id, question, answer }) => [
    {
      id,
      request: closedBook(question),
      gold: { kind: 'truth', answer: answer ? 'yes' : 'no', label: String(answer) },
    },
  ],
  ({ answer }) => typeof answer === 'boolean',
);
