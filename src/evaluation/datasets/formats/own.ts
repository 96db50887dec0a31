// A user's own questions, claims and chains of thought, from JSON Lines, a JSON array or CSV.
import { z } from 'zod';
import { InputError } from '../../../core/errors';
import type { Source } from '../../../core/record/record';
import { choiceLabel } from '../../../core/methods/normalise';
import { isNameOfText } from '../../../runtime/field-names';
import type { AnswerGold, CheckGold, GoldEvidence, Truth } from '../../item';
import { type Draft, recordFormat, type Surroundings } from '../format';
import { findQuote, passages } from '../places';

const FIELDS = (
  'id question answer answers choices claim supported firstBroken evidence label depth ' +
  'text contexts sources document'
).split(' ');

const keyOf = (name: string) => name.toLowerCase().replace(/[^a-z]/g, '');

const FIELD_BY_KEY = new Map([
  ...FIELDS.map((field): [string, string] => [keyOf(field), field]),
  ...Object.entries({
    context: 'text',
    passage: 'text',
    passages: 'contexts',
    retrievedcontexts: 'contexts',
    retrievalcontext: 'contexts',
    userinput: 'question',
    options: 'choices',
    kind: 'label',
    expected: 'answers',
    expectedanswer: 'answers',
    groundtruth: 'answers',
  }),
]);

/** The field that a key or a column's heading stands for: "First broken" is `firstBroken`. */
const fieldNamed = (name: string): string | undefined => FIELD_BY_KEY.get(keyOf(name));

/** A blank cell and a null mean the same. */
function byField(record: unknown): unknown {
  if (typeof record !== 'object' || record === null) return record;
  const keys = Object.keys(record);
  const hasText = keys.some((key) =>
    /^(text|contexts|sources|document)$/.test(fieldNamed(key) ?? ''),
  );
  const stray = hasText ? undefined : keys.find(isNameOfText);
  if (stray) throw new InputError(`"${stray}" is no field; name it text, contexts or document`);
  return Object.fromEntries(
    Object.entries(record).map(([name, value]: [string, unknown]) => [
      fieldNamed(name) ?? '',
      typeof value === 'string' && !value.trim() ? null : value,
    ]),
  );
}

/** A cell holds a list as a JSON array, or with bars between its entries. */
function listIn(cell: string, barred: boolean): unknown {
  try {
    const parsed: unknown = JSON.parse(cell);
    if (Array.isArray(parsed)) return parsed;
  } catch {
    // Most cells are plain words.
  }
  return barred && cell.includes('|') ? cell.split('|').filter((entry) => entry.trim()) : cell;
}

/** A table's row as the record that JSON would have. An answer to check is prose, never a list. */
export function rowRecord(headings: string[], cells: string[]): Record<string, unknown> {
  const fields = headings.map(fieldNamed);
  const checks = fields.some(
    (field, i) => field === 'firstBroken' || (field === 'supported' && cells[i]?.trim()),
  );
  const barred = ['answers', 'choices', 'evidence', ...(checks ? [] : ['answer'])];
  return Object.fromEntries(
    headings.map((heading, i) => {
      const [field = '', cell = ''] = [fields[i], cells[i]];
      const isList = barred.includes(field) || field === 'contexts' || field === 'sources';
      return [heading, isList ? listIn(cell, barred.includes(field)) : cell];
    }),
  );
}

const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]);

const text = z.string();
const scalar = z
  .union([text, z.number(), z.boolean()], 'expected text or a number')
  .transform((value) => String(value).trim());
const list = z.preprocess(asList, z.array(scalar));

const ownRecord = z.object({
  id: scalar.nullish(),
  text: text.nullish(),
  contexts: z.preprocess(asList, z.array(text)).nullish(),
  sources: z.array(z.object({ name: text, text })).nullish(),
  document: scalar.nullish(),
  question: scalar.nullish(),
  choices: list.nullish(),
  answer: list.nullish(),
  answers: list.nullish(),
  claim: scalar.nullish(),
  supported: scalar.pipe(z.stringbool('expected true or false')).nullish(),
  firstBroken: scalar.nullish(),
  evidence: list.nullish(),
  label: scalar.nullish(),
  depth: z.coerce.number().nullish(),
});
type OwnRecord = z.output<typeof ownRecord>;

const TRUTHS = new Map<string, Truth>([
  ['yes', 'yes'],
  ['true', 'yes'],
  ['no', 'no'],
  ['false', 'no'],
  ['unknown', 'unknown'],
]);

function answerGold({ answer, answers: listed, choices }: OwnRecord): AnswerGold {
  if (answer === undefined && listed === undefined) throw new InputError('answer is missing');
  const answers = listed ?? answer ?? [];
  const only = answers.length === 1 ? answers[0]?.toLowerCase() : undefined;
  if (choices?.length) {
    const choice = [choices, choices.map((_, i) => choiceLabel(i))]
      .map((names) => names.findIndex((name) => name.toLowerCase() === only))
      .find((index) => index >= 0);
    if (choice !== undefined) return { kind: 'choice', choice };
    throw new InputError('answer must be the text or the letter of one of the choices');
  }
  const truth = TRUTHS.get(only ?? '');
  return truth ? { kind: 'truth', answer: truth } : { kind: 'words', scorer: 'overlap', answers };
}

function checkGold({ supported, firstBroken }: OwnRecord, answer: string): CheckGold {
  if (typeof supported === 'boolean') return { kind: 'claim', supported };
  if (firstBroken === undefined) throw new InputError('supported is missing');
  if (firstBroken === null) return { kind: 'trace', firstBroken };
  const [range] = findQuote(firstBroken, answer);
  if (!range) throw new InputError('firstBroken is not a quote from the answer');
  return { kind: 'trace', firstBroken: range };
}

function evidenceIn(sources: Source[], quotes: string[]): GoldEvidence | undefined {
  const pieces = quotes.map((quote, i) => {
    const places = sources.flatMap(({ text }, source) =>
      findQuote(quote, text).map((range) => ({ ...range, source })),
    );
    if (places.length === 0) throw new InputError(`evidence[${i}] is not a quote from the text`);
    return places;
  });
  return pieces.length > 0 ? { sets: [pieces] } : undefined;
}

async function ownItem(record: OwnRecord, surroundings: Surroundings): Promise<Draft[]> {
  const sources = [
    ...(record.document ? await surroundings.document(record.document) : []),
    ...(record.sources ?? []),
    ...passages(record.contexts ?? []),
    ...(record.text ? [{ name: 'text', text: record.text }] : []),
  ];
  const id = record.id ?? undefined;
  const question = record.question ?? undefined;
  const common = {
    evidence: evidenceIn(sources, record.evidence ?? []),
    label: record.label ?? undefined,
    depth: record.depth ?? undefined,
  };
  if (record.claim || typeof record.supported === 'boolean' || record.firstBroken !== undefined) {
    const answer = record.claim ?? record.answer?.join('\n');
    if (!answer) throw new InputError('claim is missing');
    const gold = { ...checkGold(record, answer), ...common };
    return [{ id, request: { task: 'check', sources, question, answer }, gold }];
  }
  if (!question) throw new InputError('question is missing');
  const choices = record.choices ?? undefined;
  const gold = { ...answerGold(record), ...common };
  return [{ id, request: { task: 'ask', sources, question, choices }, gold }];
}

/** Whether these keys or column headings are those of an item. */
export const namesAnItem = (names: readonly string[]): boolean =>
  names
    .map(fieldNamed)
    .some((field) => /^(?:question|claim|supported|firstBroken)$/.test(field ?? ''));

export const own = recordFormat([], z.preprocess(byField, ownRecord), ownItem, (record) =>
  namesAnItem(Object.keys(record ?? {})),
);
