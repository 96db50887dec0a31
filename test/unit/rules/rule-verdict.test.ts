import assert from 'node:assert/strict';
import { ruleVerdict } from '../../../src/core/checking/rule-verdict';
import { runOf } from '../../support/core';

const HARBOUR = `Any boat that leaks and has no pump is towed. Crates over 2 kg need a trolley.
All oars can be swapped within 5 days. The red boat leaks. The red boat has no pump.
The blue boat leaks. The grey boat is towed. The white boat does not leak. Crate 6 weighs 1 kg.`;

const run = runOf(HARBOUR, { reasoner: {} });

function verdictOn(claim, ...earlier) {
  const premises = earlier.map((text, at) => ({
    step: `s${at + 1}`,
    number: at + 1,
    assertion: { text, english: true },
  }));
  return ruleVerdict(run, claim, premises);
}

describe('ruleVerdict', () => {
  it('proves a conclusion from the rule and its facts', () => {
    const { verdict, facts } = verdictOn('The red boat is towed.');
    assert.deepEqual([verdict, facts], ['derived', ['f1', 'f4', 'f5']]);
  });

  it('contradicts the opposite of a conclusion', () => {
    assert.equal(verdictOn('The red boat is not towed.').verdict, 'contradicted');
  });

  for (const [fault, claim, reason] of [
    ['a converse', 'The grey boat leaks.', /runs the other way/],
    ['a skipped condition', 'The blue boat is towed.', /the blue boat has no pump/],
    ['a denied antecedent', 'The white boat is not towed.', /the white boat does not leak/i],
    ['an unmet threshold', 'Crate 6 needs a trolley.', /weighs 1 kg/],
    ['a rule given backwards', 'All towed boats leak.', /backwards/],
    ['a rule with a condition dropped', 'Any boat that leaks is towed.', /drops a condition/],
  ]) {
    it(`blocks ${fault}`, () => {
      const outcome = verdictOn(claim);
      assert.equal(outcome.verdict, 'unsupported');
      assert.match(outcome.reason, reason);
    });
  }

  it('takes "it" from the step before', () => {
    assert.match(
      verdictOn('It must have leaked.', 'The grey boat is towed.').reason,
      /runs the other way/,
    );
  });

  it('passes a rule restated, but not with a looser limit', () => {
    assert.equal(verdictOn('Every oar can be swapped within five days.').verdict, 'stated');
    assert.equal(verdictOn('Every oar can be swapped within 9 days.'), undefined);
  });

  it('leaves a plain fact, and a condition that an earlier step supplies, to the checker', () => {
    assert.equal(verdictOn('The blue boat leaks.'), undefined);
    assert.equal(verdictOn('The blue boat is towed.', 'The blue boat has no pump.'), undefined);
  });

  it('does not block what the text says in nearly the same words', () => {
    const club = runOf(
      'Rowers who have oiled their oars may race. Otto is a rower. He oiled his oars today. If a mast cracks, it is replaced.',
      { reasoner: {} },
    );
    assert.equal(ruleVerdict(club, "Otto oiled Otto's oars today.", []), undefined);
    assert.equal(ruleVerdict(club, 'A cracked mast is replaced.', []), undefined);
  });
});
