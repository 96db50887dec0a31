// Which stage lost a wrong answer: the first, in the method's order, after which the gold
// evidence or the right answer was gone.
import type { Inspection } from '../../core/record/record';
import { isBroken } from '../../core/record/verdicts';
import type { AnswerGold, GoldEvidence } from '../item';
import { isRight } from './answers';
import { covers, spansOf } from './evidence';

export const STAGES = [
  'narrowing',
  'chain or summary',
  'subgraph',
  'path',
  'vote',
  'inference',
] as const;
export type Stage = (typeof STAGES)[number];

export function blame(gold: AnswerGold, evidence: GoldEvidence, record: Inspection): Stage {
  const { method, choices } = record.request;
  const lacks = (facts: string[]) => !covers(evidence, spansOf(record, facts));

  const wasOutvoted = record.candidates.some(({ text, details }) =>
    isRight(gold, { text: details?.declined ? null : text, choice: choices?.indexOf(text) }),
  );
  if (wasOutvoted && record.candidates.length > 1) return 'vote';

  const seen = record.details?.evidence?.map(({ fact }) => fact);
  if (seen && lacks(seen)) return 'narrowing';

  if (method === 'chains' || method === 'chains-si') {
    const selected = record.chains.filter(({ details }) => details?.selected);
    const chains = selected.length > 0 ? selected : record.chains;
    const rules = record.facts.filter(({ kind }) => kind === 'rule').map(({ id }) => id);
    const misread = chains.some(({ details }) => isBroken(details?.summaryVerdict));
    const held = [...chains.flatMap(({ facts }) => facts), ...rules];
    return misread || lacks(held) ? 'chain or summary' : 'inference';
  }

  const kept = record.relations.filter(({ kept }) => kept);
  const walked = new Set(record.paths.flatMap(({ kept, relations }) => (kept ? relations : [])));
  const onPaths = kept.filter(({ id }) => walked.has(id)).flatMap(({ facts }) => facts);
  if (method === 'paths' || method === 'era-cot') {
    if (lacks(kept.flatMap(({ facts }) => facts))) return 'subgraph';
    return method === 'paths' && lacks(onPaths) ? 'path' : 'inference';
  }
  // `auto` reads trails of facts, which need no relation between them.
  const read = record.candidates.flatMap(({ details }) => details?.facts ?? []);
  if (method === 'auto' && read.length > 0) {
    if (lacks([...read, ...onPaths, ...(record.answer?.facts ?? [])])) return 'path';
  }
  return 'inference';
}
