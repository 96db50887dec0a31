import assert from 'node:assert/strict';
import fc from 'fast-check';
import { proveQuestion } from '../../../src/core/logic/rules/prove-question';
import { runOf } from '../../support/core';

const judging = (judge) => ({ judge: { judge: async (claims) => claims.map(judge) } });
const doubting = judging(() => ({ outcome: 'unsupported', facts: [] }));

const prove = (text, question, { reasoner = doubting, choices = undefined } = {}) =>
  proveQuestion(runOf(text, { reasoner }), { text: question, choices });

const CASES = {
  conditions: [
    [
      'If a kiln cracks, it is shut down. The north kiln cracked.',
      'Is the north kiln shut down?',
      'yes',
    ],
    [
      'A boat is moored when it is empty and dry. The red boat is empty.',
      'Is the red boat moored?',
      null,
    ],
    [
      'If a boat leaks or has no sail, it is towed. The red boat has no sail.',
      'Is the red boat towed?',
      'yes',
    ],
    ['Damp, heavy things are slow. Otto is damp. Otto is heavy.', 'Is Otto slow?', 'yes'],
    [
      'We inspect every crate that holds glass. Crate 6 holds glass.',
      'Is crate 6 inspected?',
      'yes',
    ],
    [
      'A permit is required for any stall over 4 metres. The fish stall is 6 metres long.',
      'Does the fish stall need a permit?',
      'yes',
    ],
    [
      'If a member reserves a canoe, it is cleaned. Ulla is a member. She reserved the green canoe.',
      'Is the green canoe cleaned?',
      'yes',
    ],
    ['If the tide rises, the gate is closed. The tide rose.', 'Is the gate closed?', 'yes'],
  ],
  roles: [
    [
      'If someone follows the guide then they are safe. The guide follows Otto.',
      'Is Otto safe?',
      null,
    ],
    [
      'If someone follows the guide then they are safe. The guide is followed by Otto.',
      'Is Otto safe?',
      'yes',
    ],
    ['Members may row. Ulla is a former member. Otto is a member.', 'May Ulla row?', null],
    ['Anyone who has signed the log may row. Otto hopes to sign the log.', 'May Otto row?', null],
    [
      "A crate ships once the payment clears. Crate 1's payment cleared. Crate 2 is blue.",
      'Does crate 2 ship?',
      null,
    ],
    [
      "A crate ships once the payment clears. Crate 1's payment cleared. Crate 2 is blue.",
      'Does crate 1 ship?',
      'yes',
    ],
  ],
  'direction and negation': [
    ['All skippers carry a radio. Otto carries a radio.', 'Is Otto a skipper?', null],
    ['All skippers carry a radio. Otto does not carry a radio.', 'Is Otto a skipper?', 'no'],
    ['All skippers carry a radio. Otto is not a skipper.', 'Does Otto carry a radio?', null],
    ["No guest may light the stove. Otto's a guest.", 'May Otto light the stove?', 'no'],
    ['Only skippers may steer. Otto is a skipper.', 'May Otto steer?', null],
    ['Only skippers may steer. Otto is not a skipper.', 'May Otto steer?', 'no'],
    [
      'A boat may sail only if it is insured. The red boat is insured.',
      'May the red boat sail?',
      null,
    ],
    [
      'A boat may sail only if it is insured. The red boat is uninsured.',
      'May the red boat sail?',
      'no',
    ],
    ['We insure only wooden boats. The red boat is wooden.', 'Is the red boat insured?', null],
    ['No boat may sail without a lamp. The red boat has no lamp.', 'May the red boat sail?', 'no'],
  ],
  exceptions: [
    [
      'Boats are hauled out unless they are in use. The red boat is not in use.',
      'Is the red boat hauled out?',
      'yes',
    ],
    [
      'Boats are hauled out unless they are in use. The red boat is old.',
      'Is the red boat hauled out?',
      null,
    ],
    [
      'Every boat needs a lamp. Canoes are exempt. The red boat is a canoe.',
      'Does the red boat need a lamp?',
      null,
    ],
    [
      'Every boat needs a lamp. Canoes are exempt. The red boat is not a canoe.',
      'Does the red boat need a lamp?',
      'yes',
    ],
  ],
  thresholds: [
    [
      'Crates over 2 kg need a trolley. Crate 6 weighs 2,500 grams.',
      'Does crate 6 need a trolley?',
      'yes',
    ],
    ['Crates over 2 kg need a trolley. Crate 6 weighs 2 kg.', 'Does crate 6 need a trolley?', null],
    [
      'Crates of 2 kg or more need a trolley. Crate 6 weighs 2 kg.',
      'Does crate 6 need a trolley?',
      'yes',
    ],
    [
      'Crates over 2 kg need a trolley. Crate 6 has a lid of 3 kg.',
      'Does crate 6 need a trolley?',
      null,
    ],
    [
      'Boats with at least two masts pay a fee. The red boat has three masts.',
      'Does the red boat pay a fee?',
      'yes',
    ],
    [
      'All oars can be swapped within 5 days. The ash oar is new.',
      'Can the ash oar be swapped?',
      null,
    ],
  ],
  'forms of question': [
    ['Damp things are not light. Otto is damp.', 'Otto is light.', 'no'],
    ['Damp things are not light. Otto is damp.', 'Is it true that Otto is not light?', 'yes'],
    ['Damp things are not light. Otto is damp.', 'True or false: Otto is damp.', 'yes'],
    ['Guests must not steer. Skippers must steer.', 'Can a guest steer?', 'no'],
    ['Guests must not steer. Skippers must steer.', 'If Otto is a guest, can he steer?', 'no'],
  ],
};

describe('proveQuestion', () => {
  for (const [kind, cases] of Object.entries(CASES)) {
    describe(kind, () => {
      for (const [text, question, answer] of cases) {
        it(`${text} ${question}`, async () => {
          assert.equal((await prove(text, question))?.text, answer);
        });
      }
    });
  }

  it('gives the proof as linked steps, and cites nothing else', async () => {
    const text =
      'Boats that leak are towed. The sky is grey. Towed boats need a berth. The red boat leaks.';
    const { facts, steps } = await prove(text, 'Does the red boat need a berth?');
    assert.deepEqual(facts, ['f1', 'f3', 'f4']);
    assert.deepEqual(
      steps.map((step) => [step.text, step.verdict, step.facts, step.steps]),
      [
        ['The red boat leaks.', 'stated', ['f4'], []],
        ['The red boat is towed.', 'derived', ['f1'], ['s1']],
        ['The red boat needs a berth.', 'derived', ['f3'], ['s2']],
      ],
    );
  });

  it('names the missing condition, and picks the choice that declines', async () => {
    const text = 'If a boat is dry and empty, it is moored. The red boat is dry.';
    const choices = ['A) True', 'B) False', 'C) Unknown'];
    const { choice, steps } = await prove(text, 'The red boat is moored.', { choices });
    assert.equal(choice, 2);
    assert.equal(steps.at(-1).verdict, 'unsupported');
    assert.match(steps.at(-1).reason, /the red boat is empty/);
    assert.deepEqual(steps.at(-1).facts, ['f1']);
  });

  it('reports a contradiction, and proves nothing from it', async () => {
    const text = 'Damp things are slow. Slow things are late. Otto is damp. Otto is not slow.';
    for (const question of ['Is Otto slow?', 'Is Otto late?']) {
      const proposal = await prove(text, question);
      assert.equal(proposal.text, null);
      assert.match(proposal.steps.at(-1).reason, /contradicts itself/);
    }
  });

  it('leaves other texts and other questions to the reader', async () => {
    const report = 'The ferry left at noon. When the wind rose, it turned back. Otto was on board.';
    assert.equal(await prove(report, 'Did the ferry turn back?'), undefined);
    assert.equal(await prove('Damp things are slow. Otto is damp.', 'Who is slow?'), undefined);
  });

  it('follows a cycle of 300 rules', async () => {
    const rules = Array.from(
      { length: 300 },
      (_, at) => `If a boat has flag F${at}x, it has flag F${(at + 1) % 300}x.`,
    );
    const { text, steps } = await prove(
      `${rules.reverse().join('\n\n')}\n\nThe red boat has flag F0x.`,
      'Does the red boat have flag F299x?',
    );
    assert.equal(text, 'yes');
    assert.equal(steps.length, 300);
  });

  it('proves just what plain forward chaining does', async () => {
    const quality = fc.constantFrom('damp', 'heavy', 'slow', 'tall', 'quick', 'sharp');
    const rule = fc.tuple(fc.uniqueArray(quality, { minLength: 1, maxLength: 2 }), quality);
    const property = fc.asyncProperty(
      fc.array(rule, { minLength: 1 }),
      quality,
      quality,
      async (rules, given, asked) => {
        const holds = new Set([given]);
        for (let round = 0; round < holds.size; round++)
          for (const [all, then] of rules)
            if (all.every((each) => holds.has(each))) holds.add(then);
        const text = rules.map(
          ([all, then]) => `If something is ${all.join(' and ')} then it is ${then}.`,
        );
        const proposal = await prove(`${text.join(' ')} Otto is ${given}.`, `Is Otto ${asked}?`);
        assert.equal(proposal.text, holds.has(asked) ? 'yes' : null);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 60 });
  });

  describe('with the reader', () => {
    const text = 'Any boat that leaks is towed. The red boat takes on water.';
    const question = 'Is the red boat towed?';
    const agreeing = (confidence) => (claim) => ({
      outcome: confidence > 0.5 ? 'supported' : 'unsupported',
      facts: claim.evidence.map(({ id }) => id),
      confidence,
    });

    it('meets a condition that a fact words differently, and shows the reader no rule', async () => {
      const seen = [];
      const reasoner = judging((claim) => {
        seen.push([claim.text, claim.evidence.map(({ id }) => id)]);
        return agreeing(claim.text.includes('leaks') ? 0.99 : 0.1)(claim);
      });
      const proposal = await prove(text, question, { reasoner });
      assert.equal(proposal.text, 'yes');
      assert.deepEqual(proposal.facts, ['f1', 'f2']);
      assert.deepEqual(seen.at(-1), ['The red boat leaks.', ['f2']]);
    });

    it('takes no doubtful or failed judgement for support', async () => {
      const fail = () => ({ outcome: 'failed', reason: 'It stopped.' });
      for (const judge of [() => ({ outcome: 'undecided' }), fail]) {
        assert.equal((await prove(text, question, { reasoner: judging(judge) })).text, null);
      }
    });

    it('cannot be talked into a converse or past a threshold', async () => {
      const reasoner = judging(agreeing(1));
      const converse = 'Any boat that leaks is towed. The red boat is towed.';
      assert.equal((await prove(converse, 'Does the red boat leak?', { reasoner })).text, null);
      const light = 'Crates over 2 kg need a trolley. Crate 6 holds 1 kg of nails.';
      assert.equal((await prove(light, 'Does crate 6 need a trolley?', { reasoner })).text, null);
    });
  });
});
