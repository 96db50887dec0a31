import assert from 'node:assert/strict';
import { readSteps } from '../../../src/core/checking/steps/read';
import { stepNumbers } from '../../../src/core/record/step-numbers';
import { analyse } from '../../../src/core/graph/analyse';

const corpus = analyse([{ name: 'yard.md', text: 'The gate is open.' }]);

/** Each step's number in order, with a dash for an aside. */
function numbersOf(answer) {
  const steps = readSteps(answer, undefined, corpus).map((draft) => ({
    ...draft,
    verdict: draft.settled?.verdict,
  }));
  const numbers = stepNumbers(steps, answer);
  return steps.map(({ id }) => numbers.get(id) ?? '-').join(' ');
}

describe('step numbers', () => {
  const [a, b, c, d] = [
    'The gate is open.',
    'A goat left.',
    'Ines ran out.',
    'The goat came back.',
  ];
  const cases = {
    'count claims, and not asides': [`Hello!\n\n${a} ${b}\n\n## Details\n\n${c}`, '- 1 2 - 3'],
    "are a list's own": [`Here is what happened:\n\n1. ${a}\n2. ${b}\n3. ${c}`, '- 1 2 3'],
    'divide an item with several claims': [`1. ${a}\n2. ${b} ${c}\n3. ${d}`, '1 2.1 2.2 3'],
    'go on after the list': [`1) ${a}\r\n2) ${b}\r\n\r\n${c}`, '1 2 3'],
    'leave the list its numbers after an opening claim': [`${a}\n\n1. ${b}\n2. ${c}`, '0 1 2'],
    'follow a run-in list': [`Step 1: ${a} ${b} Step 2: ${c}`, '1.1 1.2 2'],
    'follow bold marks': [`**Step 1:** ${a} ${b}\n\n**Step 2:** ${c}`, '1.1 1.2 2'],
    'follow headings': [
      `## Step 1: Find the cause\n\n${a} ${b}\n\n## Step 2: Root cause\n\n${c}\n\n${d}`,
      '- 1.1 1.2 - 2.1 2.2',
    ],
    'count claims where two lists would clash': [`1. ${a}\n2. ${b}\n\n---\n\n1. ${c}`, '1 2 3'],
  };
  for (const [name, [answer, expected]] of Object.entries(cases)) {
    it(name, () => assert.equal(numbersOf(answer), expected));
  }
});
