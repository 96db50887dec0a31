// What `npm run bench` runs, and the targets that it holds the figures to.
import { join } from 'node:path';

export interface Target {
  measure: string;
  bound: 'min' | 'max';
  /** Out of 100. Where there are two, the first is the floor and the second the aim. */
  values: number[];
}

export interface Group {
  /** What to give `hoplight eval`. */
  args(data: string): string[];
  /** A group with none is a comparison, and its whole report is printed. */
  targets: Target[];
}

const min = (measure: string, ...values: number[]): Target => ({ measure, bound: 'min', values });
const max = (measure: string, ...values: number[]): Target => ({ measure, bound: 'max', values });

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

export const GROUPS: Record<string, Group> = {
  questions: cases(
    'questions',
    min('answerable', 55),
    min('declined', 65),
    max('passed-wrong', 15),
  ),
  claims: cases('claims', max('false-passed', 15), min('true-passed', 65)),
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
  ragtruth: suite(
    'ragtruth',
    min('response-f1', 68),
    min('balanced-accuracy', 72),
    max('bad-steps-passed', 15),
    min('sound-steps-passed', 60),
  ),
  methods: suite('methods'),
  ablations: suite('ablations'),
};

/** Printed wherever a group has them, though they have no target. */
export const ALSO_REPORTED = ['relation-recall', 'confidence-auc', 'seconds'];
