import assert from 'node:assert/strict';
import { isRight } from '../../../src/evaluation/scoring/answers';
import { score } from '../../../src/evaluation/scoring/score';
import { hotpotF1, normalise, wordF1 } from '../../../src/evaluation/scoring/words';
import { answerOf, recordOf } from '../../support/evaluation';

const spanAt = (i) => ({ source: 0, start: 10 * i, end: 10 * i + 9 });
const facts = [0, 1, 2, 3].map((i) => ({ id: `f${i}`, kind: 'fact', span: spanAt(i) }));
const evidence = { sets: [[[spanAt(0)], [spanAt(1)]]], units: facts.map(({ span }) => span) };
const KIEL = { kind: 'words', scorer: 'hotpotqa', answers: ['Kiel'], evidence };

const asked = (gold, parts, method = 'auto') =>
  score(gold, recordOf({ method }, { facts, ...parts }), 1);

describe('scoring answers', () => {
  it("normalises as HotpotQA's script does", () => {
    assert.equal(normalise('  The U.S.-built "Tern", an   ferry!'), 'usbuilt tern ferry');
    assert.equal(normalise('Mañana à la Theá'), 'mañana à la theá');
  });

  it('counts a repeated word once, and gives yes and no no part marks', () => {
    assert.equal(wordF1('red red boat', 'red ferry'), 0.4);
    assert.equal(wordF1('no', 'no doubt'), 2 / 3);
    assert.equal(hotpotF1('no', 'no doubt'), 0);
  });

  it('compares numbers by value', () => {
    const gold = { kind: 'number', value: 1200 };
    for (const text of ['$1,200.00', '3 crates make 1200 in all'])
      assert.ok(isRight(gold, { text }));
    for (const text of ['-1200', '120', 'many', null]) assert.ok(!isRight(gold, { text }));
  });

  it('scores citations in the units of the set', () => {
    const { counts } = asked(KIEL, { answer: answerOf('Kiel', { facts: ['f0', 'f2', 'f3'] }) });
    assert.deepEqual(
      ['precision', 'recall', 'f1'].map((name) => counts[`evidence-${name}`]),
      [1 / 3, 0.5, 0.4],
    );
  });

  it('tells a wrong yes or no from a decline, and counts a passed wrong answer', () => {
    const gold = { kind: 'truth', answer: 'no' };
    const wrong = asked(gold, { answer: answerOf('yes', { verdict: 'derived' }) }).counts;
    assert.deepEqual([wrong.accuracy, wrong['wrong-yes-no'], wrong['passed-wrong']], [0, 1, 1]);
    const shy = asked(gold, { answer: answerOf(null) }).counts;
    assert.deepEqual([shy.accuracy, shy['wrong-yes-no'], shy['passed-wrong']], [0, 0, undefined]);
  });

  it('counts a failed run as wrong, even with the right answer or none to give', () => {
    const failed = { status: 'partial', problems: [{ message: 'It broke.' }] };
    const found = asked(KIEL, { ...failed, answer: answerOf('Kiel', { facts: ['f0', 'f1'] }) });
    assert.deepEqual(
      [found.right, found.failure, found.counts['evidence-f1']],
      [false, 'It broke.', 0],
    );
    const silent = asked(
      { kind: 'truth', answer: 'unknown' },
      { ...failed, answer: answerOf(null) },
    );
    assert.equal(silent.right, false);
  });

  it('recalls a relation by its two ends, if it was kept', () => {
    const entities = ['the Tern', 'Voss', 'Kiel'].map((name) => ({ id: name, name }));
    const relations = [
      { from: 'Voss', to: 'the Tern', kept: true },
      { from: 'Voss', to: 'Kiel', kept: false },
    ];
    const triples = [
      ['Tern (ferry)', 'builder', 'Edda Voss'],
      ['Edda Voss', 'place of birth', 'Kiel'],
    ];
    const parts = { entities, relations, answer: answerOf('Kiel') };
    const { counts } = asked({ ...KIEL, relations: triples }, parts);
    assert.deepEqual([counts['relation-recall'], counts['relation-recall/']], [1, 2]);
  });
});

describe('the stage that lost an answer', () => {
  const relations = ['f0', 'f1'].map((id) => ({ id: `r${id}`, kept: true, facts: [id] }));
  const path = (...ids) => [{ kept: true, relations: ids }];
  const chain = (ids, details = {}) => [{ facts: ids, details: { selected: true, ...details } }];
  const CASES = [
    ['narrowing', 'paths', { details: { evidence: [{ fact: 'f0' }] } }],
    ['subgraph', 'paths', { relations: relations.slice(1) }],
    ['path', 'paths', { relations, paths: path('rf0') }],
    ['inference', 'paths', { relations, paths: path('rf0', 'rf1') }],
    ['vote', 'paths', { candidates: [{ text: 'Oslo' }, { text: 'Kiel' }] }],
    ['chain or summary', 'chains', { chains: chain(['f0']) }],
    [
      'chain or summary',
      'chains-si',
      { chains: chain(['f0', 'f1'], { summaryVerdict: 'unsupported' }) },
    ],
    ['inference', 'chains', { chains: chain(['f0', 'f1']) }],
    ['path', 'auto', { candidates: [{ text: 'Oslo', details: { facts: ['f0'] } }] }],
  ];
  for (const [stage, method, parts] of CASES) {
    it(`can be ${stage} for ${method}`, () => {
      assert.equal(asked(KIEL, { ...parts, answer: answerOf('Oslo') }, method).stage, stage);
    });
  }
});

describe('scoring checks', () => {
  const checked = (gold, verdicts, parts = {}) => {
    const steps = verdicts.map((verdict, i) => ({ ...spanAt(i), text: '', verdict, facts: [] }));
    return score(gold, recordOf({ task: 'check', answer: '' }, { steps, ...parts }), 1);
  };

  it('counts the passed steps with and without a fault, leaving out asides', () => {
    const gold = { kind: 'response', faults: [{ start: 12, end: 14 }] };
    const { right, counts } = checked(gold, ['stated', 'derived', 'unverified', 'aside']);
    assert.deepEqual([right, counts.caught, counts['bad-steps-passed']], [false, 0, 1]);
    assert.deepEqual([counts['sound-steps-passed'], counts['sound-steps-passed/']], [1, 2]);
  });

  it('wants the first broken step to be the labelled one', () => {
    const gold = { kind: 'trace', firstBroken: spanAt(1) };
    assert.ok(checked(gold, ['unverified', 'contradicted', 'unsupported']).right);
    assert.ok(!checked(gold, ['unsupported', 'contradicted']).right);
    assert.ok(!checked({ ...gold, firstBroken: null }, ['unsupported']).right);
  });

  it('counts an unverified claim as neither passed nor flagged', () => {
    const marks = (supported, verdict) => {
      const { counts } = checked({ kind: 'claim', supported }, [verdict], { verdict });
      return [counts[`${supported}-passed`], counts[`${supported}-flagged`]].join();
    };
    for (const supported of [true, false]) {
      assert.deepEqual(
        ['derived', 'unverified', 'unsupported', 'contradicted'].map((one) =>
          marks(supported, one),
        ),
        ['1,0', '0,0', '0,1', '0,1'],
      );
    }
  });

  it('counts the flagged steps with and without a fault', () => {
    const gold = { kind: 'response', faults: [spanAt(1)] };
    const { counts } = checked(gold, ['unsupported', 'contradicted', 'unverified', 'unsupported']);
    assert.deepEqual([counts['bad-steps-flagged'], counts['sound-steps-flagged']], [1, 2]);
  });

  it('counts a failed run as flagging a true claim and missing a false one', () => {
    const failed = (supported, verdict) =>
      checked({ kind: 'claim', supported }, [verdict], { verdict, status: 'partial' }).counts;
    assert.equal(failed(true, 'stated')['true-flagged'], 1);
    assert.equal(failed(false, 'contradicted')['false-flagged'], 0);
  });

  it('gives no credit for failing on a false claim', () => {
    const gold = { kind: 'claim', supported: false };
    assert.equal(checked(gold, []).counts['false-passed'], 0);
    assert.equal(checked(gold, [], { status: 'failed' }).counts['false-passed'], 1);
  });
});
