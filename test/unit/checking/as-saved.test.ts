import assert from 'node:assert/strict';
import { checked, credulous, verdictsOf } from '../../support/checking';

const TEXT =
  'If a boat fails its survey, it is laid up. Zoë bought 3 oars. Each oar costs 20 euros. The yard doesn’t sell sails.';
const QUESTION = "What did Zoë's oars cost?";
const ANSWER =
  "1. Zoë bought 3 oars. 2. Each oar costs 20 euros. 3. That comes to 3 × 20 = 60 euros. 4. The yard doesn't sell sails. 5. A boat that fails its survey is laid up.";

const CHANGES = {
  'a BOM': (text) => `\ufeff${text}`,
  'hard wraps and CRLF': (text) => text.replace(/(.{20,}?[a-z]) /g, '$1\r\n'),
  'curly quotes': (text) => text.replaceAll("'", '’'),
  'non-breaking spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'decomposed accents': (text) => text.normalize('NFD'),
};

async function outcomeOf(text, question, answer) {
  const reasoner = credulous();
  const verdicts = verdictsOf(await checked(text, answer, { question, reasoner }));
  return { verdicts, pairs: reasoner.pairs };
}

describe('a check of text as people save it', () => {
  let clean;
  before(async () => (clean = await outcomeOf(TEXT, QUESTION, ANSWER)));

  it('passes the clean answer', () => {
    assert.deepEqual(clean.verdicts, ['stated', 'stated', 'derived', 'stated', 'stated']);
  });

  for (const [name, change] of Object.entries(CHANGES)) {
    it(`shows the judge the same words with ${name}`, async () => {
      assert.deepEqual(await outcomeOf(change(TEXT), change(QUESTION), change(ANSWER)), clean);
    });
  }

  for (const heading of ['### Step 1', '### 1. Cause', '**Step 1**', '**1. Cause**', 'Step 1\n']) {
    it(`takes "${heading.trim()}" for a heading`, async () => {
      const record = await checked('The pump failed.', `${heading}\nThe pump failed.`);
      assert.deepEqual(verdictsOf(record), ['aside', 'stated']);
    });
  }

  it('does not take a wrapped number for the start of a list', async () => {
    const record = await checked('The ferry has berth 12.', 'The ferry has berth\n14. It is red.');
    assert.equal(record.steps[0].text, 'The ferry has berth\n14.');
    assert.equal(record.steps[0].verdict, 'contradicted');
  });
});
