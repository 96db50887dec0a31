import assert from 'node:assert/strict';
import { checked, reasonerThat } from '../../support/checking';
import { entailing, wordForWord } from '../../support/fake-judge';

async function stepOf(text, claim, reply = wordForWord) {
  const [step] = (await checked(text, claim, { reasoner: reasonerThat(reply) })).steps;
  const marked = step.details?.offending?.map(({ start, end }) => claim.slice(start, end)).join();
  return { ...step, marked };
}

describe('a number in a claim', () => {
  const TEXT =
    'The tug pulled 14 barges. The ferry pulled 3 barges. The winch runs for 90 minutes.';

  it('is compared with the number for the same thing', async () => {
    const { verdict, reason, marked, facts } = await stepOf(TEXT, 'The ferry pulled 5 barges.');
    assert.deepEqual([verdict, marked, facts], ['contradicted', '5', ['f2']]);
    assert.equal(reason, 'The text says 3, not 5: "The ferry pulled 3 barges."');
  });

  for (const claim of ['The winch runs for 1.5 hours.', 'The tug pulled more than 10 barges.']) {
    it(`passes in other terms: ${claim}`, async () => {
      assert.equal((await stepOf(TEXT, claim)).verdict, 'stated');
    });
  }

  it('passes as a total only if it is the total', async () => {
    const takesAnyTotal = ({ hypothesis }) => entailing(/1[78]/.test(hypothesis) ? 0.999 : 0.001);
    const right = await stepOf(TEXT, 'They pulled 17 barges in all.', takesAnyTotal);
    assert.equal(right.reason, "It follows from the text's figures: 14 + 3 = 17.");
    const wrong = await stepOf(TEXT, 'They pulled 18 barges in all.', takesAnyTotal);
    assert.deepEqual([wrong.verdict, wrong.marked], ['unsupported', '18']);
  });

  for (const [bound, verdict] of [
    ['at least 10', 'unverified'],
    ['at most 12', 'contradicted'],
  ]) {
    it(`does not restate a limit of at least 12 as ${bound}`, async () => {
      const step = await stepOf(
        'Lines must be at least 12 metres.',
        `Lines must be ${bound} metres.`,
        () => entailing(0.999),
      );
      assert.equal(step.verdict, verdict);
      assert.ok(step.reason.startsWith(`The text says at least 12 metres, not ${bound} metres`));
    });
  }

  it('is not let off for lying under a limit in another unit', async () => {
    const step = await stepOf('Files may be up to 8 MB.', 'Files may be 8 Mb.', () =>
      entailing(0.999),
    );
    assert.equal(step.verdict, 'contradicted');
  });

  it('may round a report down', async () => {
    const step = await stepOf('Over 120 people boarded.', 'Over 100 people boarded.');
    assert.equal(step.verdict, 'stated');
  });
});

describe('the order of two events', () => {
  const TEXT = 'The horn sounded at 06:10. The gate opened at 07:45.';

  it('follows from their times', async () => {
    const right = await stepOf(TEXT, 'The gate opened after the horn sounded.');
    assert.equal(right.verdict, 'derived');
    const wrong = await stepOf(TEXT, 'The gate opened before the horn sounded.');
    assert.deepEqual([wrong.verdict, wrong.marked], ['contradicted', 'before']);
  });

  for (const [kind, text] of [
    ['across a midnight', 'The horn sounded at 23:55. The gate opened at 00:05.'],
    [
      'from one of two dates',
      'The horn, cast in 1999, sounded in 2001. The gate, built in 1950, opened in 2002.',
    ],
  ]) {
    it(`is not worked out ${kind}`, async () => {
      const step = await stepOf(text, 'The gate opened after the horn sounded.', () =>
        entailing(0.999),
      );
      assert.equal(step.verdict, 'stated');
    });
  }

  it('is not taken from the times of other events', async () => {
    const step = await stepOf(TEXT, 'The gate jammed after the horn sounded.');
    assert.equal(step.verdict, 'unsupported');
  });
});

describe('the words at fault', () => {
  const TEXT = '## Repairs\n\nIngrid painted the lighthouse in May. Marek sold tickets.';

  for (const [claim, words] of [
    ['Ingrid painted the lighthouse with a long roller in May.', 'long roller'],
    ['Marek painted the lighthouse in May.', 'Marek'],
  ]) {
    it(`are "${words}" in "${claim}"`, async () => {
      const { verdict, reason, marked } = await stepOf(TEXT, claim);
      assert.deepEqual([verdict, marked], ['unsupported', words]);
      assert.ok(reason.endsWith('"Ingrid painted the lighthouse in May." (under "Repairs")'));
    });
  }
});

describe('another statement on the same thing', () => {
  /** Like the real model, it sides with any sentence that agrees, and opposes one that does not. */
  const takesSides = (pair) =>
    wordForWord(pair).entailment > 0.5 ? entailing(0.999) : entailing(0, 0.999);
  const CLAIM = 'The deposit is 200 euros.';

  it('contradicts a claim if it is a correction, and the reason quotes both', async () => {
    const text = `${CLAIM} Keys are at the desk.\n\nErratum: it should have read 300 euros.`;
    const { verdict, reason } = await stepOf(text, CLAIM, takesSides);
    assert.equal(verdict, 'contradicted');
    assert.match(
      reason,
      /"The deposit is 200 euros\.".*"Erratum: it should have read 300 euros\."/,
    );
  });

  it('holds a pass back if it is in another source, even one that is not cited', async () => {
    const sources = [
      { name: 'a.md', text: CLAIM },
      { name: 'b.md', text: 'The deposit is 300 euros.' },
    ];
    for (const answer of [CLAIM, 'The deposit is 200 euros [1].']) {
      const { verdict, reason } = await stepOf(sources, answer, takesSides);
      assert.equal(verdict, 'unverified');
      assert.match(reason, /200 euros\." \(in a\.md\).*300 euros\." \(in b\.md\)/);
    }
  });

  for (const [kind, text, claim] of [
    [
      'is what was corrected',
      `The deposit is 300 euros.\n\nCorrection: the deposit is 200 euros.`,
      CLAIM,
    ],
    ['is about a neighbouring thing', `${CLAIM} The rent is 900 euros.`, CLAIM],
    ['only follows a notice', `${CLAIM} Edit: tidied up. The pet deposit is 50 euros.`, CLAIM],
    ['is an earlier state', `The deposit was 100 euros. ${CLAIM}`, CLAIM],
    ['is another event', 'Ana walked to Lund. Ana walked to Kiel.', 'Ana walked to Lund.'],
  ]) {
    it(`does not count if it ${kind}`, async () => {
      assert.equal((await stepOf(text, claim, takesSides)).verdict, 'stated');
    });
  }
});

describe('a pattern', () => {
  for (const [text, claim, reason] of [
    [
      'Among older trees, the spray cut losses.',
      'The spray cut losses.',
      /leaves out "Among older trees/,
    ],
    [
      'Pupils from Skye receive a free pass.',
      'Pupils receive a free pass.',
      /only of "Pupils from Skye"/,
    ],
    [
      'Any yard that adds a crane needs a permit.',
      'The yard added a crane.',
      /only as a condition/,
    ],
    ['On weekends, the ferry is free.', 'The ferry is free.', /leaves out "On weekends/],
  ]) {
    it(`holds back "${claim}", and does not flag it`, async () => {
      const step = await stepOf(text, claim, () => entailing(0.999));
      assert.equal(step.verdict, 'unverified');
      assert.match(step.reason, reason);
    });
  }
});
