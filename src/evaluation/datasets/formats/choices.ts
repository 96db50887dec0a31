// The multiple-choice sets.
import { z } from 'zod';
import { InputError } from '../../../core/errors';
import { choiceLabel } from '../../../core/methods/normalise';
import { type Draft, LineFault, type LineFormat, recordFormat } from '../format';

const text = z.string();
const texts = z.array(text).min(2);

interface Problem {
  id?: string;
  context?: string;
  question: string;
  choices: string[];
}

function choiceItem({ id, context, question, choices }: Problem, choice: number, field: string) {
  if (choices[choice] === undefined) throw new InputError(`${field} names none of the choices`);
  const sources = context?.trim() ? [{ name: 'text', text: context }] : [];
  return {
    id,
    request: { task: 'ask', sources, question, choices },
    gold: { kind: 'choice', choice },
  } satisfies Draft;
}

const indexOfLetter = (letter: string, choices: readonly string[]) =>
  choices.findIndex((_, i) => choiceLabel(i) === letter.trim().toUpperCase());

/** Only an option's own letter is dropped, since some lines have lost it or hold it further on. */
const withoutLetter = (option: string, index: number) =>
  option.replace(new RegExp(`^\\s*\\(?${choiceLabel(index)}[.)]\\s*`), '').trim();

const stemRecord = z.object({
  id: text.optional(),
  answerKey: text,
  question: z.object({ stem: text, choices: z.array(z.object({ label: text, text })) }),
});

function stemItem({ id, answerKey, question: { stem, choices } }: z.output<typeof stemRecord>) {
  const problem = { id, question: stem, choices: choices.map(({ text }) => text) };
  const choice = choices.findIndex(({ label }) => label === answerKey);
  return [choiceItem(problem, choice, 'answerKey')];
}

export const commonsenseQa = recordFormat(
  ['answerKey', 'question.question_concept'],
  stemRecord,
  stemItem,
);

export const arc = recordFormat(['answerKey', 'question.stem'], stemRecord, stemItem);

export const aqua = recordFormat(
  ['options', 'correct'],
  z.object({ question: text, options: texts, correct: text }),
  ({ question, options, correct }) => [
    choiceItem(
      { question, choices: options.map(withoutLetter) },
      indexOfLetter(correct, options),
      'correct',
    ),
  ],
);

export const arLsat = recordFormat(
  ['passage', 'questions'],
  z.object({
    passage: text,
    questions: z.array(z.object({ id: text, question: text, options: texts, answer: text })),
  }),
  ({ passage: context, questions }) =>
    questions.map(({ id, question, options: choices, answer }, i) =>
      choiceItem(
        { id, context, question, choices },
        indexOfLetter(answer, choices),
        `questions[${i}].answer`,
      ),
    ),
);

export const reclor = recordFormat(
  ['context', 'question', 'answers', 'label'],
  z.object({
    id_string: text.optional(),
    context: text,
    question: text,
    answers: texts,
    label: z.int(),
  }),
  ({ id_string: id, context, question, answers: choices, label }) => [
    choiceItem({ id, context, question, choices }, label, 'label'),
  ],
  ({ label }) => typeof label === 'number',
);

export const bbh = recordFormat(
  ['input', 'target'],
  z.object({ input: text, target: text }),
  ({ input, target }): Draft[] => {
    const [question = '', options] = input.split(/\r?\nOptions:\r?\n/);
    if (!options) {
      const request = { task: 'ask' as const, sources: [], question };
      return [{ request, gold: { kind: 'exact', answer: target } }];
    }
    const lines = options.trim().split(/\r?\n/);
    const choices = lines.map((line, i) => withoutLetter(line.replace(/^- /, ''), i));
    const letter = /^\((\w)\)$/.exec(target)?.[1];
    const choice = letter
      ? indexOfLetter(letter, choices)
      : choices.findIndex((option) => option.toLowerCase() === target.toLowerCase());
    return [choiceItem({ question, choices }, choice, 'target')];
  },
);

const LOGIQA_LINES = 7;

/** A record is the answer's letter, the context, the question and four options. */
export const logiQa: LineFormat = {
  opening: /^\s*[a-d]\r?\n.+\r?\n.+\r?\n/,
  async *read(lines) {
    let record: string[] = [];
    let first = 0;
    for await (const line of lines) {
      if (record.length === 0) first = line.number;
      if (record.push(line.text().trim()) < LOGIQA_LINES) continue;
      const [letter = '', context, question = '', ...options] = record;
      const choice = indexOfLetter(letter, options);
      if (choice < 0) throw new LineFault(first, 'a record must open with a, b, c or d');
      yield choiceItem({ context, question, choices: options.map(withoutLetter) }, choice, '');
      record = [];
    }
    if (record.length > 0) throw new LineFault(first, 'the record lacks some of its seven lines');
  },
};
