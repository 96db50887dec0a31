import { groupBy } from '../../core/lists';
import type { Inspection } from '../../core/record/record';
import { candidatesOf, outcomeOf, type CandidateItem, type Outcome } from './answer';
import { pathItem, pathLine, quoteOf, type Quote } from './items';
import { firstOf, type Some } from './paging';
import { indexOf } from './record-index';
import { costOf, timeOf } from './run';

const QUOTES = 30;
const CANDIDATES = 5;

export interface Contender {
  method: string;
  model?: string;
  status: Inspection['status'];
  problem?: string;
  outcome?: Outcome;
  path?: string;
  candidates: Some<CandidateItem>;
  cost: string;
  time?: string;
}

export interface CompareView {
  view: 'compare';
  summary: string;
  contenders: Contender[];
  /** Each sentence that any of them rests on; `citedBy` has an entry for each contender. */
  evidence: Some<{ quote: Quote; citedBy: boolean[] }>;
}

function contenderOf(record: Inspection): Contender {
  const index = indexOf(record);
  const [path] = index.answerPaths;
  return {
    method: record.request.method,
    model: record.details?.model?.name,
    status: record.status,
    problem: record.problems[0]?.message,
    outcome: record.answer && outcomeOf(record.answer),
    path: path && pathLine(pathItem(index, path)),
    candidates: firstOf(candidatesOf(index), CANDIDATES, (candidate) => candidate),
    cost: costOf(record),
    time: timeOf(record),
  };
}

function summarise(contenders: Contender[]): string {
  const answers = contenders.flatMap(({ outcome }) => outcome?.text.toLowerCase() ?? []);
  const different = new Set(answers).size;
  if (answers.length < 2) return `${answers.length} of ${contenders.length} reached an answer.`;
  if (different > 1) return `${answers.length} runs gave ${different} different answers.`;
  return `${answers.length} of ${contenders.length} runs gave the same answer.`;
}

export function presentComparison(records: readonly Inspection[]): CompareView {
  const contenders = records.map(contenderOf);
  const citing = groupBy(records, ({ answer }) => answer?.facts ?? []);
  const mostCited = [...citing].sort(([, a], [, b]) => b.length - a.length);
  return {
    view: 'compare',
    summary: summarise(contenders),
    contenders,
    evidence: firstOf(mostCited, QUOTES, ([fact, by]) => {
      const quote = by[0] && quoteOf(indexOf(by[0]), fact);
      const citedBy = records.map((record) => by.includes(record));
      return quote && { quote: { ...quote, citation: undefined }, citedBy };
    }),
  };
}
