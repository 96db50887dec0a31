// ProofWriter's three layouts. A statement is asked so that yes, no and "the text does not say"
// stand for true, false and unknown.
import { z } from 'zod';
import { InputError } from '../../../core/errors';
import type { Truth } from '../../item';
import { type Draft, recordFormat } from '../format';
import { joinSentences, pieceAt } from '../places';

const text = z.string();
const LABELS: Record<Truth, string> = { yes: 'true', no: 'false', unknown: 'unknown' };

const truth = z
  .preprocess((value) => String(value).toLowerCase(), z.enum(['true', 'false', 'unknown']))
  .transform((value): Truth => (value === 'true' ? 'yes' : value === 'false' ? 'no' : value));

function statementItem(theory: string, statement: string, answer: Truth): Draft {
  const clause = statement.trim().replace(/\.$/, '').replace(/^The /, 'the ');
  return {
    request: {
      task: 'ask',
      sources: [{ name: 'text', text: theory }],
      question: `Is it true that ${clause}?`,
    },
    gold: { kind: 'truth', answer, label: LABELS[answer] },
  };
}

/** `linelist` is read, because this copy files some rules under `fact_list`. */
export const proofWriterLists = recordFormat(
  ['linelist', 'questions'],
  z.object({ linelist: z.array(text), questions: z.array(text), answers: z.array(truth) }),
  ({ linelist, questions, answers }) =>
    questions.map((statement, i) => {
      const answer = answers[i];
      if (!answer) throw new InputError(`answers[${i}] is missing`);
      return statementItem(joinSentences(linelist, ' ').text, statement, answer);
    }),
);

const sentences = z.record(text, z.object({ text }));

export const proofWriter = recordFormat(
  ['theory', 'triples'],
  z.object({
    id: text,
    triples: sentences,
    rules: sentences,
    questions: z.record(
      text,
      z.object({
        question: text,
        answer: truth,
        QDep: z.coerce.number().optional(),
        proofs: text.default(''),
      }),
    ),
  }),
  ({ id, triples, rules, questions }) => {
    const named = { ...triples, ...rules };
    const names = Object.keys(named);
    const theory = joinSentences(
      Object.values(named).map(({ text }) => text),
      ' ',
    );
    const piecesOf = (proof: string) =>
      [...new Set(proof.match(/(?:triple|rule)\d+/g))].map((name) =>
        pieceAt(theory.spans[names.indexOf(name)]),
      );
    return Object.entries(questions).map(([key, { question, answer, QDep: depth, proofs }]) => {
      const { request, gold } = statementItem(theory.text, question, answer);
      const sets = proofs.split(' OR ').map(piecesOf);
      // What an unknown statement lists is a failed search, not a proof.
      const proved = answer !== 'unknown' && sets.every((pieces) => pieces.length > 0);
      const evidence = proved ? { sets, units: theory.spans } : undefined;
      return { id: `${id}_${key}`, request, gold: { ...gold, depth, evidence } };
    });
  },
);

const LEAD_IN = /true, false, or un\w+\? \S/;
const LETTERS = { A: 'yes', B: 'no', C: 'unknown' } as const;

export const proofWriterLogicLm = recordFormat(
  ['id', 'context', 'question', 'options', 'answer'],
  z.object({
    id: text,
    context: text,
    question: text.regex(LEAD_IN, 'it must ask for true, false, or unknown'),
    answer: z.enum(['A', 'B', 'C']),
  }),
  ({ id, context, question, answer }) => [
    { ...statementItem(context, question.slice(question.indexOf('?') + 1), LETTERS[answer]), id },
  ],
  ({ question }) => LEAD_IN.test(String(question)),
);
