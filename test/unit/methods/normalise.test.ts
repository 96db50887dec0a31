import assert from 'node:assert/strict';
import fc from 'fast-check';
import { answerKey, choiceLabel, normaliseAnswer } from '../../../src/core/methods/normalise';

describe('normaliseAnswer', () => {
  const colours = { text: 'Which flag flew?', choices: ['the red flag', 'green', 'dark green'] };
  for (const [answer, choice] of [
    ['B', 1],
    ['(b)', 1],
    ['**C.**', 2],
    ['Option A', 0],
    ['The answer is (C) dark green.', 2],
    ['Red flag', 0],
    ['Dark green', 2],
    ['a red flag flew', 0],
    ['not green', undefined],
    ['A or B', undefined],
    ['(D)', undefined],
  ]) {
    it(`reads "${answer}" as choice ${choice}`, () => {
      const reading = normaliseAnswer(answer, colours);
      assert.equal(reading.choice, choice);
      if (choice !== undefined) assert.equal(reading.text, colours.choices[choice]);
    });
  }

  it('tells a label from a choice that is itself a letter', () => {
    const question = { text: 'Which grade?', choices: ['B', 'A'] };
    assert.equal(normaliseAnswer('B', question).choice, 0);
    assert.equal(normaliseAnswer('(B)', question).choice, 1);
  });

  it('matches choices by value and by polarity', () => {
    const prices = { text: 'What is owed?', choices: ['$12', '$1,200', '-12'] };
    assert.equal(normaliseAnswer('1200', prices).choice, 1);
    assert.equal(normaliseAnswer('-12.0', prices).choice, 2);
    const truth = { text: 'The gate is shut.', choices: ['True', 'False', 'Unknown'] };
    assert.equal(normaliseAnswer('No.', truth).choice, 1);
    assert.equal(normaliseAnswer('unknown', truth).choice, 2);
  });

  for (const [question, answer, text] of [
    ['Is the gate shut?', 'Yes, it is.', 'yes'],
    ['The gate is shut.', 'FALSE', 'no'],
    ['Is the gate shut?', 'No one knows', 'No one knows'],
    ['What does the flag default to?', 'false', 'false'],
    ['Name the platform.', 'No. 4', 'No. 4'],
    ['Where was it made?', 'Answer: the U.S.', 'the U.S.'],
    ['Who came?', '"Ines Duarte".', 'Ines Duarte'],
    ['How many?', '\\boxed{42}', '42'],
    ['Who came?', 'The text does not say who came.', null],
    ['Who came?', 'It cannot be determined', null],
    ['What caused it?', 'unknown hardware', 'unknown hardware'],
  ]) {
    it(`reads "${answer}" as ${text} for "${question}"`, () => {
      assert.deepEqual(normaliseAnswer(answer, { text: question }), { text });
    });
  }

  it('keeps "unknown" as an answer when declining is off', () => {
    assert.equal(normaliseAnswer('Unknown', { text: 'Who came?' }, false).text, 'Unknown');
  });

  it('gives back any choice from its label, and never a choice that does not exist', () => {
    const choices = fc.uniqueArray(fc.lorem({ maxCount: 3 }), { minLength: 1, maxLength: 30 });
    fc.assert(
      fc.property(choices, fc.nat(), fc.string(), (all, pick, noise) => {
        const question = { text: 'Which?', choices: all };
        const index = pick % all.length;
        assert.equal(normaliseAnswer(`(${choiceLabel(index)})`, question).choice, index);
        const { text, choice } = normaliseAnswer(noise, question);
        if (choice !== undefined) assert.equal(text, all[choice]);
      }),
      { seed: 4 },
    );
  });
});

describe('answerKey', () => {
  for (const [a, b] of [
    ['The Café Royal', 'cafe royal'],
    ['$1,200.00', '1200 dollars'],
    ['twenty-one days', '21 days'],
    ['1/2', '0.5'],
    ['3 million', '3,000,000'],
    ['50%', '50 percent'],
  ]) {
    it(`joins "${a}" and "${b}"`, () => assert.equal(answerKey(a), answerKey(b)));
  }

  for (const [a, b] of [
    ['5', '-5'],
    ['1.5', '15'],
    ['5 km', '5 miles'],
    ['5 ms', '5 m'],
    ['$5', '€5'],
    ['C', 'C++'],
    ['-5 degrees Celsius', '5 degrees Celsius'],
    ['北京', '南京'],
    ['<', '>'],
  ]) {
    it(`keeps "${a}" from "${b}"`, () => assert.notEqual(answerKey(a), answerKey(b)));
  }
});
