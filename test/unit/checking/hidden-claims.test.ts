import assert from 'node:assert/strict';
import { checkAnswer } from '../../../src/core/checking/check-answer';
import { checked, credulous, literal, verdictsOf } from '../../support/checking';
import { runOf } from '../../support/core';

const TEXT = `The ferry was delayed for 41 minutes. Noor Haddad steered the ferry. Ewan closed the ramp.
No cargo crates were lost. Isla will repaint the hull.`;
const SOUND = 'Ewan closed the ramp.';
const read = (text, answer) => checked(text, answer, { reasoner: literal() });
const first = async (answer) => (await read(TEXT, `${answer}\n\n${SOUND}`)).steps[0];

describe('a false claim in a heading, a question or a list', () => {
  for (const answer of [
    'The ferry was delayed for 90 minutes, but who noticed?',
    'The ferry was delayed for 90 minutes; was that fair?',
    'Given that the ferry was delayed for 90 minutes, what should we do?',
    "The ferry was delayed for 90 minutes, wasn't it?",
    'Why did Ewan burn the lifeboats?',
    'Let me explain how pirates seized the ferry.',
    '## Ewan Scuttled The Ferry',
    'It is false that Ewan closed the ramp.',
  ]) {
    it(`neither passes nor hides in "${answer}"`, async () => {
      assert.match((await first(answer)).verdict, /^(?:unverified|unsupported|contradicted)$/);
    });
  }

  for (const answer of [
    'Why was the ferry delayed?',
    'If the tide turns, what happens?',
    'Would you like more detail?',
    '## Frequently Asked Questions',
  ]) {
    it(`is not found in "${answer}"`, async () => {
      assert.equal((await first(answer)).verdict, 'aside');
    });
  }

  for (const [answer, claim] of [
    ['These people closed the ramp:\n- Noor Haddad', 'Noor Haddad closed the ramp.'],
    ['The crew did not:\n- close the ramp', 'The crew did not: close the ramp'],
    ['| Who | Deed |\n|---|---|\n| Ewan | closed the ramp |', /Ewan.*closed the ramp/],
    [`**TL;DR:** ${SOUND}`, SOUND],
  ]) {
    it(`reaches the judge whole from ${JSON.stringify(answer)}`, async () => {
      const reasoner = credulous();
      await checked(TEXT, answer, { reasoner });
      const { hypothesis } = reasoner.pairs.at(-1);
      assert.ok(hypothesis === claim || claim.test(hypothesis), hypothesis);
    });
  }
});

describe('citations as assistants write them', () => {
  const sources = [
    { name: 'log/deck.md', text: 'Ewan closed the ramp.' },
    { name: 'galley.md', text: 'Isla baked the bread.' },
  ];
  for (const [right, wrong] of [
    ['Ewan closed the ramp. [1]', 'Ewan closed the ramp. [2]'],
    ['Ewan closed the ramp [1-2].', 'Ewan closed the ramp [2-3].'],
    ['Ewan closed the ramp【1†source】.', 'Ewan closed the ramp【2†source】.'],
    ['Ewan closed the ramp [1](https://a.test).', 'Ewan closed the ramp [2](https://a.test).'],
    ['Ewan closed the ramp (deck.md).', 'Ewan closed the ramp (galley.md).'],
    [
      'According to deck.md, Ewan closed the ramp.',
      'According to galley.md, Ewan closed the ramp.',
    ],
    ['The first source says Ewan closed the ramp.', 'The second source says Ewan closed the ramp.'],
    ['From passage 1:\n- Ewan closed the ramp.', 'From passage 2:\n- Ewan closed the ramp.'],
    [
      'Ewan closed the ramp [1], and Isla baked the bread [2].',
      'Ewan closed the ramp [2], and Isla baked the bread [1].',
    ],
  ]) {
    it(`passes ${JSON.stringify(right)} and not its twin`, async () => {
      assert.equal((await read(sources, right)).verdict, 'stated');
      const { steps } = await read(sources, wrong);
      assert.equal(steps.at(-1).verdict, 'unsupported');
      assert.match(steps.at(-1).reason, /^It cites/);
    });
  }

  it('takes a list of sources for no claim', async () => {
    const record = await read(sources, `${SOUND}\n\nSources:\n[1] deck.md\n[2] galley.md`);
    assert.deepEqual(verdictsOf(record), ['stated', 'aside', 'aside', 'aside']);
  });
});

describe('a long answer that code decides alone', () => {
  it('lets a cancellation in before its last step', async () => {
    const controller = new AbortController();
    const reasoner = credulous();
    const clock = performance.now;
    let time = 0;
    performance.now = () => (time += 20);
    const onEvent = ({ type }) => type === 'parts' && setTimeout(() => controller.abort());
    const run = runOf(TEXT, { reasoner, signal: controller.signal, onEvent });
    try {
      await assert.rejects(checkAnswer(run, 'The sum is 2 + 2 = 5.\n\n'.repeat(50)), {
        name: 'AbortError',
      });
    } finally {
      performance.now = clock;
    }
    assert.deepEqual(reasoner.pairs, []);
    assert.match(run.record.steps.at(-1).reason, /cancelled/);
  });
});
