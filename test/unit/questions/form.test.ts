import assert from 'node:assert/strict';
import { bridgeIn } from '../../../src/core/language/questions/bridge';
import { comparisonIn, samenessIn } from '../../../src/core/language/questions/comparison';
import { asksWhy, isYesNo, optionsOf } from '../../../src/core/language/questions/form';

describe("a question's form", () => {
  const yesOrNo = [
    'Did the backup run?',
    'isn’t the cache shared',
    'If the disk fills up, does the job stop?',
    'The job ran twice. Was that a bug?',
    'Can a guest read or write files?',
    'Is the limit 5 or more?',
  ];
  for (const question of yesOrNo)
    it(`is yes or no: ${question}`, () => assert.equal(isYesNo(question), true));

  const open = [
    'Who ran the backup?',
    'Is the kiln or the dryer older?',
    'Which team, of the two, is larger?',
    'Does the kiln use what fuel?',
  ];
  for (const question of open)
    it(`is not yes or no: ${question}`, () => assert.equal(isYesNo(question), false));

  it('asks why, or does not', () => {
    assert.deepEqual(
      ['Why did it stop?', 'What caused the stop?', 'When did it stop?'].map(asksWhy),
      [true, true, false],
    );
  });

  it('offers two options, wherever they stand', () => {
    for (const question of [
      'Which is older, the kiln or the dryer?',
      'Between the kiln and the dryer, which is older?',
    ]) {
      assert.deepEqual(optionsOf(question).options, ['the kiln', 'the dryer']);
    }
    assert.equal(optionsOf('Who may read or write files?'), undefined);
  });

  const comparisons = [
    ['Which bridge was opened later, Northgate or Eastgate?', 'When was Northgate opened?', 'most'],
    [
      'Which firm has the founder who retired first, Alba or Borea?',
      'When did the founder of Alba retire?',
      'least',
    ],
    ['Who is younger, Ines or Pia?', 'When was Ines born?', 'most'],
    ['Which team has fewer members, Alba or Borea?', 'How many members does Alba have?', 'least'],
    ['Which happened first, the leak or the repair?', undefined, 'least'],
  ];
  for (const [question, part, wants] of comparisons) {
    it(`compares: ${question}`, () => {
      const comparison = comparisonIn(question);
      assert.deepEqual([comparison.parts?.[0].text, comparison.wants], [part, wants]);
    });
  }

  it('asks what two things share', () => {
    const parts = ['What is the town of Ines?', 'What is the town of Pia?'];
    assert.deepEqual(
      samenessIn('Are Ines and Pia from the same town?').map(({ text }) => text),
      parts,
    );
    assert.deepEqual(
      samenessIn('Is Ines from the same town as Pia?').map(({ text }) => text),
      parts,
    );
  });
});

describe('a description within a question', () => {
  const bridges = [
    [
      'When did the owner of Kiln Works retire?',
      'the owner of Kiln Works',
      'When did Ines retire?',
    ],
    ["Where did Pia Roos's teacher work?", "Pia Roos's teacher", 'Where did Ines work?'],
    [
      'Who pays the person that founded Kiln Works?',
      'the person that founded Kiln Works',
      'Who pays Ines?',
    ],
  ];
  for (const [question, description, rewritten] of bridges) {
    it(`is asked about first: ${question}`, () => {
      const bridge = bridgeIn(question);
      assert.deepEqual(
        [bridge.question, bridge.rewrite('Ines')],
        [`Who or what is ${description}?`, rewritten],
      );
    });
  }

  it('is left alone when it is all that is asked', () => {
    assert.equal(bridgeIn('Who is the owner of Kiln Works?'), undefined);
  });
});
