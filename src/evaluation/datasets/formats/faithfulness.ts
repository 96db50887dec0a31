// Sets of responses or claims to check against their sources.
import { z } from 'zod';
import type { Source } from '../../../core/record/record';
import type { Range } from '../../../core/record/range';
import type { Item } from '../../item';
import { recordFormat } from '../format';
import { fromCodePoints, joinSentences, passages, pieceAt } from '../places';

const text = z.string();
const id = z.union([text, z.number()]).transform(String);

type Given = { sources: Source[]; question?: string };

function responseItem(id: string, given: Given, answer: string, marked: Range[]): Item {
  const faults = marked.map((range) => fromCodePoints(answer, range));
  return {
    id,
    request: { task: 'check', ...given, answer },
    gold: { kind: 'response', faults, label: faults.length > 0 ? 'unfaithful' : 'faithful' },
  };
}

const retrieved = z.object({ question: text, passages: text });

function givenIn(source: string | Record<string, unknown>): Given {
  if (typeof source === 'string') return { sources: [{ name: 'text', text: source }] };
  const qa = retrieved.safeParse(source).data;
  if (!qa) return { sources: [{ name: 'record.json', text: JSON.stringify(source, null, 2) }] };
  const texts = qa.passages.split(/^passage \d+:/m).map((passage) => passage.trim());
  return { sources: passages(texts[0] ? texts : texts.slice(1)), question: qa.question };
}

export const ragTruth = recordFormat(
  ['source_id', 'responses'],
  z.object({
    source_id: id,
    source: z.union([text, z.record(text, z.unknown())]),
    responses: z.array(
      z.object({ response: text, labels: z.array(z.object({ start: z.int(), end: z.int() })) }),
    ),
  }),
  ({ source_id, source, responses }) =>
    responses.map(({ response, labels }, i) =>
      responseItem(`${source_id}.${i + 1}`, givenIn(source), response, labels),
    ),
);

/** A span is a fault if any annotator called it unwanted; benign and questionable ones are not. */
export const faithBench = recordFormat(
  ['summary', 'annotations'],
  z.object({
    source: text,
    summary: text,
    metadata: z.object({ raw_sample_id: id }),
    annotations: z.array(
      z.object({
        label: z.array(text),
        summary_start: z.int().nullish(),
        summary_end: z.int().nullish(),
      }),
    ),
  }),
  ({ source, summary, metadata, annotations }) => {
    const marked = annotations
      .filter(({ label }) => label.some((name) => name.startsWith('Unwanted')))
      .map(({ summary_start, summary_end }) => ({
        start: summary_start ?? 0,
        end: summary_end ?? 0,
      }));
    return [responseItem(metadata.raw_sample_id, givenIn(source), summary, marked)];
  },
);

export const wice = recordFormat(
  ['claim', 'supporting_sentences'],
  z.object({
    claim: text,
    label: z.enum(['supported', 'partially_supported', 'not_supported']),
    evidence: z.array(text),
    supporting_sentences: z.array(z.array(z.int())),
    meta: z.object({ id }).optional(),
  }),
  ({ claim, label, evidence, supporting_sentences: alternatives, meta }) => {
    const { text, spans: units } = joinSentences(evidence, '\n\n');
    const sets = alternatives
      .filter((indexes) => indexes.length > 0)
      .map((indexes) => indexes.map((index) => pieceAt(units[index])));
    return [
      {
        id: meta?.id,
        request: { task: 'check', sources: [{ name: 'text', text }], answer: claim },
        gold: {
          kind: 'claim',
          supported: label === 'supported',
          label,
          evidence: sets.length > 0 ? { sets, units } : undefined,
        },
      },
    ];
  },
);
