// Plain layouts into which many public sets are rewritten: a text, and what is known about it.
import { z } from 'zod';
import { InputError } from '../../../core/errors';
import { type Draft, recordFormat } from '../format';
import { joinSentences } from '../places';
import { own } from './own';

const text = z.string();
const id = z.union([text, z.number()]).transform(String).optional();
const evidence = z.array(text).optional();

/** Without these, `source` is the text. Beside one of them it only says where the text is from. */
const lacksText = (record: object) =>
  !Object.keys(record).some((name) => /text|passage|^sources$|^document$/i.test(name));

export const labelledClaims = recordFormat(
  ['source', 'claim', 'label'],
  z.object({
    id,
    source: text,
    claim: text,
    label: z.enum(['supported', 'contradicted', 'unsupported']),
    evidence,
  }),
  ({ source, ...rest }, surroundings) =>
    own.read({ ...rest, text: source, supported: rest.label === 'supported' }, surroundings),
  (record) => lacksText(record) && !('supported' in record),
);

export const labelledQuestions = recordFormat(
  ['source', 'question', 'answers', 'evidence'],
  z.object({ id, source: text, question: text, answers: z.array(text), evidence }),
  ({ source, ...rest }, surroundings) => own.read({ ...rest, text: source }, surroundings),
  lacksText,
);

/** `name` is the text's file name, whose ending says how to read it. */
export const claimPairs = recordFormat(
  ['text', 'true', 'false'],
  z.object({
    id,
    kind: text.optional(),
    name: text.default('text'),
    text,
    true: text,
    false: text,
  }),
  ({ id, kind: label, name, text, ...claims }) =>
    (['true', 'false'] as const).map((side): Draft => ({
      id: id && `${id}.${side}`,
      request: { task: 'check', sources: [{ name, text }], answer: claims[side] },
      gold: { kind: 'claim', supported: side === 'true', label },
    })),
);

export const labelledSteps = recordFormat(
  ['text', 'steps', 'firstBroken'],
  z.object({
    id,
    text,
    question: text.optional(),
    steps: z.array(text).min(1),
    firstBroken: z.int().nullable(),
  }),
  ({ id, text, question, steps, firstBroken: index }) => {
    const { text: answer, spans } = joinSentences(steps, '\n\n');
    const firstBroken = index === null ? null : spans[index];
    if (firstBroken === undefined) {
      throw new InputError(`firstBroken must be null, or from 0 to ${steps.length - 1}`);
    }
    return [
      {
        id,
        request: { task: 'check', sources: [{ name: 'text', text }], question, answer },
        gold: { kind: 'trace', firstBroken, label: firstBroken ? 'broken' : 'sound' },
      },
    ];
  },
  (record) => !('answer' in record),
);
