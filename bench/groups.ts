// What `npm run bench` runs, and the targets that it holds the figures to.
import { join } from 'node:path';
import type { ChatModel } from '../src/core/ports/models';
import { satisfies } from '../src/evaluation/gates';
import { agreeingChat } from './agreeing-chat';
import { byClaim, type KeyOf } from './halves';

export interface Target {
  measure: string;
  bound: 'min' | 'max';
  /** Out of 100. Where there are two, the first is the floor and the second the aim. */
  values: number[];
}

export interface Group {
  /** What to give `hoplight eval`. */
  args(data: string): string[];
  /** Where there are none, the whole report is printed. */
  targets: Target[];
}

const min = (measure: string, ...values: number[]): Target => ({ measure, bound: 'min', values });
const max = (measure: string, ...values: number[]): Target => ({ measure, bound: 'max', values });

export function verdictOn(
  { measure, bound, values }: Target,
  measured: number | undefined,
): string {
  const verdicts = values.map((value) => {
    const met =
      measured !== undefined && satisfies({ measure, bound, value: value / 100 }, measured);
    return `${bound === 'min' ? '≥' : '≤'} ${value} ${met ? 'met' : 'MISSED'}`;
  });
  return verdicts.join(', ');
}

const file = (path: string, ...targets: Target[]): Group => ({
  args: (data) => [join(data, path), '--documents', join(data, 'documents')],
  targets,
});
const cases = (name: string, ...targets: Target[]) => file(`../cases/${name}.jsonl`, ...targets);
const suite = (name: string, ...targets: Target[]): Group => ({
  args: (data) => ['--suite', join('suites', `${name}.yaml`), '--data', data],
  targets,
});

const hotpotQa = (name: string) =>
  file(`hotpotqa/${name}.json`, min('evidence-f1', 60, 66), min('answer-f1', 45, 52));

interface VerdictSet {
  files: string[];
  labels?: string[];
  /** Default: the built-in judge. */
  chat?: ChatModel;
  /** It is left out unless it is named. */
  onRequest?: boolean;
  /** What keeps items in one half. Default: their source. */
  keyOf?: KeyOf;
  targets: Target[];
}

const claimsIn = (path: string, truePassed: number, falsePassed: number, ...more: Target[]) => ({
  files: [`${path}.jsonl`],
  targets: [min('true-passed', truePassed), max('false-passed', falsePassed), ...more],
});

const FAITHBENCH = { files: ['faithbench/faithbench.json'], onRequest: true };

/** The sets of bench/verdicts.ts. */
export const VERDICT_SETS: Record<string, VerdictSet> = {
  pairs: claimsIn('../cases/pairs', 85, 5, max('true-flagged', 6), min('false-flagged', 80)),
  // Its claims share a few documents.
  claims: { ...claimsIn('../cases/claims', 87, 7), keyOf: byClaim },
  vitaminc: claimsIn('labelled/vitaminc', 65, 4, max('true-flagged', 8)),
  scifact: claimsIn('labelled/scifact', 60, 6, max('true-flagged', 18)),
  contractnli: claimsIn('labelled/contractnli', 52, 14),
  summedits: claimsIn('labelled/summedits', 60, 12),
  ragtruth: {
    files: ['qa', 'summary', 'data2txt'].map((task) => `ragtruth/ragtruth_${task}.jsonl`),
    targets: [min('sound-steps-passed', 68), max('bad-steps-passed', 13), min('response-f1', 75)],
  },
  faithbench: { ...FAITHBENCH, targets: [] },
  ceiling: {
    ...FAITHBENCH,
    labels: ['faithful'],
    chat: agreeingChat,
    targets: [min('true-passed', 97)],
  },
};

/** Where a verdict set's files lie. */
export function setIn(data: string, name: string) {
  const files = VERDICT_SETS[name]?.files.map((path) => join(data, path)) ?? [];
  return { name, files, documents: join(data, 'documents') };
}

const LABELLED =
  'sharc conditionalqa folio squad2 clapnq qasper processbench_gsm8k bbm_tracking'.split(' ');

export const GROUPS: Record<string, Group> = {
  questions: cases(
    'questions',
    min('answerable', 55),
    min('declined', 65),
    max('passed-wrong', 15),
  ),
  traces: cases('traces', min('accuracy', 70)),
  rules: cases('rules', min('accuracy', 75), max('wrong-yes-no', 10)),
  'subjects-ewt': file('ud_ewt/en_ewt.conllu', min('accuracy', 84, 87)),
  'subjects-gum': file('ud_gum/en_gum.conllu', min('accuracy', 87)),
  'babi-1': file('babi/qa1_single-supporting-fact_test.txt', min('accuracy', 90, 98)),
  'babi-2': file('babi/qa2_two-supporting-facts_test.txt', min('accuracy', 55, 70)),
  'babi-3': file('babi/qa3_three-supporting-facts_test.txt', min('accuracy', 40, 50)),
  proofwriter: file('proofwriter/depth-5.json', min('accuracy', 95)),
  // The trail weights were fitted on the first of these, and never on the second.
  'hotpotqa-fitted': hotpotQa('hotpot_dev_distractor'),
  'hotpotqa-held-out': hotpotQa('hotpot_dev_distractor_columns'),
  '2wiki': file('2wikimultihopqa/2wiki.json', min('evidence-f1', 72), min('answer-f1', 52)),
  musique: file('musique/musique_ans_dev.jsonl', min('evidence-f1', 55), min('answer-f1', 28)),
  // `eval` takes several files as one set only from a suite.
  ...Object.fromEntries(
    Object.entries(VERDICT_SETS)
      .filter(([, { chat }]) => !chat)
      .map(
        ([
          name,
          {
            files: [first = '', ...more],
            targets,
          },
        ]) => [name, more.length > 0 ? suite(name, ...targets) : file(first, ...targets)],
      ),
  ),
  ...Object.fromEntries(LABELLED.map((name) => [name, file(`labelled/${name}.jsonl`)])),
  methods: suite('methods'),
  ablations: suite('ablations'),
};

/** Printed wherever a group has them, though they have no target. */
export const ALSO_REPORTED = ['relation-recall', 'confidence-auc', 'seconds'];
