// HotpotQA, 2WikiMultihopQA and MuSiQue: one source a paragraph, named by its title.
import { z } from 'zod';
import { type Draft, recordFormat } from '../format';
import { joinSentences, pieceAt } from '../places';

const text = z.string();
const texts = z.array(text);

// The original has a pair for each paragraph; Hugging Face has a column for each half of the pair.
const asPairs = (second: string) => (value: unknown) => {
  const columns = z.record(text, z.array(z.unknown())).safeParse(value).data;
  return columns?.title?.map((title, i) => [title, columns[second]?.[i]]) ?? value;
};

const hotpotRecord = z.object({
  _id: text.optional(),
  id: text.optional(),
  question: text,
  answer: text,
  type: text.optional(),
  context: z.preprocess(asPairs('sentences'), z.array(z.tuple([text, texts]))),
  supporting_facts: z.preprocess(asPairs('sent_id'), z.array(z.tuple([text, z.int()]))),
  evidences: z.array(z.tuple([text, text, text])).optional(),
});

function hotpotItem(record: z.output<typeof hotpotRecord>): Draft[] {
  const { question, answer, context, supporting_facts: facts } = record;
  const paragraphs = context.map(([name, sentences], source) => ({
    name,
    ...joinSentences(sentences, ' ', source),
  }));
  const distinct = new Map(facts.map((fact) => [fact.join('\n'), fact]));
  const pieces = [...distinct.values()].map(([title, sentence]) =>
    paragraphs.flatMap(({ name, spans }) => (name === title ? pieceAt(spans[sentence]) : [])),
  );
  return [
    {
      id: record._id ?? record.id,
      request: {
        task: 'ask',
        sources: paragraphs.map(({ name, text }) => ({ name, text })),
        question,
      },
      gold: {
        kind: 'words',
        scorer: 'hotpotqa',
        answers: [answer],
        evidence: { sets: [pieces], units: paragraphs.flatMap(({ spans }) => spans) },
        relations: record.evidences,
        label: record.type,
      },
    },
  ];
}

export const hotpotQa = recordFormat(['supporting_facts', 'context'], hotpotRecord, hotpotItem);

export const twoWiki = recordFormat(['supporting_facts', 'evidences'], hotpotRecord, hotpotItem);

export const musique = recordFormat(
  ['paragraphs', 'question_decomposition'],
  z.object({
    id: text,
    question: text,
    answer: text,
    answer_aliases: texts.default([]),
    answerable: z.boolean().default(true),
    question_decomposition: z.array(z.unknown()),
    paragraphs: z.array(
      z.object({ title: text, paragraph_text: text, is_supporting: z.boolean() }),
    ),
  }),
  ({ id, question, paragraphs, answerable, ...record }) => {
    const sources = paragraphs.map(({ title, paragraph_text }) => ({
      name: title,
      text: paragraph_text,
    }));
    const units = sources.map(({ text }, source) => ({ source, start: 0, end: text.length }));
    const supporting = units.filter(({ source }) => paragraphs[source]?.is_supporting);
    const depth = record.question_decomposition.length;
    return [
      {
        id,
        request: { task: 'ask', sources, question },
        gold: {
          kind: 'words',
          scorer: 'musique',
          answers: answerable ? [record.answer, ...record.answer_aliases] : [],
          evidence: answerable ? { sets: [supporting.map(pieceAt)], units } : undefined,
          label: `${depth}hop`,
          depth,
        },
      },
    ];
  },
);
