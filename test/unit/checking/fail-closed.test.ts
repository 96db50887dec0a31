import assert from 'node:assert/strict';
import fc from 'fast-check';
import { checkAnswer } from '../../../src/core/checking/check-answer';
import { ModelError } from '../../../src/core/errors';
import { passes } from '../../../src/core/record/verdicts';
import { createPromptedReasoner } from '../../../src/reasoners/prompted/reasoner';
import { checked, reasonerThat, verdictsOf } from '../../support/checking';
import { runOf } from '../../support/core';
import { entailing } from '../../support/fake-judge';
import { scriptedChat, verdicts } from '../../support/scripted-chat';

const SENTENCES = [
  'The kiln was lit on Friday.',
  'Noor glazed the bowls.',
  'The clay came from Devon.',
  'Two jugs cracked.',
];
const TEXT = SENTENCES.join(' ');
const FAILURES = [
  'cut-off',
  'empty',
  'refused',
  'malformed',
  'crashed',
  'timeout',
  'overflow',
  'missing',
];

const JUDGE_FAULTS = [
  () => entailing(NaN),
  () => undefined,
  ...FAILURES.map((failure) => () => {
    throw new ModelError(failure, `The judge failed: ${failure}.`);
  }),
];

const supported = (...quotes) => ({ quotes, reason: 'It says so.', outcome: 'supported' });
const CHAT_FAULTS = [
  supported(),
  supported(' '),
  supported('The moon is made of porcelain.'),
  supported(SENTENCES[0], 'The moon is made of porcelain.'),
  { ...supported('The kiln was never lit.'), outcome: 'contradicted' },
];

/** A misquote leaves a step open, but only a model's failure is a problem of the run. */
function assertClosed(record, faults, { failed = true } = {}) {
  assert.deepEqual(
    verdictsOf(record),
    faults.map((fault) => (fault ? 'unverified' : 'stated')),
  );
  for (const [at, { reason }] of record.steps.entries()) {
    assert.equal(
      record.problems.some(({ message }) => message === reason),
      failed && Boolean(faults[at]),
    );
  }
  assert.equal(
    passes(record.verdict),
    faults.every((fault) => !fault),
  );
  assert.deepEqual(JSON.parse(JSON.stringify(record.steps)), record.steps);
}

const faultsFrom = (kinds) =>
  fc.array(fc.option(fc.constantFrom(...kinds), { freq: 2 }), { minLength: 4, maxLength: 4 });

describe('failing closed', () => {
  it('leaves exactly the steps unverified on which the judge failed', () =>
    fc.assert(
      fc.asyncProperty(faultsFrom(JUDGE_FAULTS), async (faults) => {
        const replies = faults.map((fault) => fault ?? (() => entailing(0.999)));
        assertClosed(
          await checked(TEXT, TEXT, { reasoner: reasonerThat(() => replies.shift()()) }),
          faults,
        );
      }),
      { seed: 3, numRuns: 150 },
    ));

  it("leaves exactly the steps unverified that a chat model's reply does not bear out", () =>
    fc.assert(
      fc.asyncProperty(faultsFrom(CHAT_FAULTS), async (faults) => {
        const replies = faults.map((fault, at) => fault ?? supported(SENTENCES[at]));
        const chat = scriptedChat({ judge: verdicts(...replies) });
        assertClosed(
          await checked(TEXT, TEXT, { reasoner: createPromptedReasoner(chat) }),
          faults,
          { failed: false },
        );
        assert.equal(chat.requests.length, 1);
      }),
      { seed: 4, numRuns: 100 },
    ));

  for (const reply of [
    ...FAILURES.map((failure) => new ModelError(failure, `It failed: ${failure}.`)),
    verdicts(supported(SENTENCES[0])),
  ]) {
    it(`passes nothing when the chat call gives ${reply.failure ?? 'one verdict for four claims'}`, async () => {
      const reasoner = createPromptedReasoner(scriptedChat({ judge: reply }));
      assertClosed(await checked(TEXT, TEXT, { reasoner }), [true, true, true, true]);
    });
  }

  it('does not pass a claim whose evidence was cut short', async () => {
    const reasoner = reasonerThat(() => ({ ...entailing(0.999), truncated: true }));
    assertClosed(await checked(TEXT, TEXT, { reasoner }), SENTENCES, { failed: false });
  });

  it('does not pass a conclusion from a step that went unverified', async () => {
    const reasoner = reasonerThat(({ hypothesis }) =>
      hypothesis.startsWith('Two') ? undefined : entailing(0.5),
    );
    const { steps } = await checked(TEXT, 'Two jugs cracked. So the kiln cracked the jugs.', {
      reasoner,
    });
    assert.deepEqual(verdictsOf({ steps }), ['unverified', 'unverified']);
    assert.match(steps[1].reason, /rests on step 1/);
  });

  it('overrules a chat model that accepts a wrong number', async () => {
    const chat = scriptedChat({ judge: verdicts(supported(SENTENCES[3])) });
    assert.equal(
      (await checked(TEXT, 'Twelve jugs cracked.', { reasoner: createPromptedReasoner(chat) }))
        .verdict,
      'unverified',
    );
  });

  for (const [text, answer] of [
    [
      'Der Ofen wurde am Freitag angezündet und ist noch heiß.',
      'Der Ofen wurde am Freitag angezündet und ist noch heiß.',
    ],
    ['窑在星期五点火。', 'The kiln was lit on Friday.'],
    [TEXT, '窑在星期五点火。'],
  ]) {
    it(`does not let the built-in judge read "${answer}" against "${text.slice(0, 12)}"`, async () => {
      const { steps, problems } = await checked(text, answer);
      assert.deepEqual([verdictsOf({ steps }), problems], [['unverified'], []]);
      assert.match(steps[0].reason, /only English/);
    });
  }

  it('keeps finished verdicts on cancellation, and says why the rest have none', async () => {
    const controller = new AbortController();
    const reasoner = reasonerThat(({ hypothesis }) => {
      if (hypothesis.startsWith('Noor')) controller.abort();
      return entailing(0.999);
    });
    const run = runOf(TEXT, { reasoner, signal: controller.signal });
    await assert.rejects(checkAnswer(run, TEXT), { name: 'AbortError' });
    assert.deepEqual(verdictsOf(run.record), ['stated', 'unverified', 'unverified', 'unverified']);
    assert.match(run.record.steps[3].reason, /cancelled/);
    assert.equal(run.record.verdict, 'unverified');
  });
});
