import assert from 'node:assert/strict';
import { passes } from '../../../src/core/record/verdicts';
import { checked, credulous, reasonerThat, scoring, verdictsOf } from '../../support/checking';

const TEXT = `The harbour master calls the pilot. The tug pulled 14 barges in June. The crane lifts 30 tonnes per hour.
A new dock may reduce delays. The dredger was not repaired. Cargo is weighed before it is loaded.
Ingrid painted the lighthouse. Marek sold tickets. Most berths have power. The pier should be widened.
Is the canal frozen? The horn sounded at 06:10. The gate opened at 07:45. Replace the mooring ropes.`;
const UNRELATED = `Sourdough needs a lively starter and 14 hours of patience. Bakers in Lyon painted their ovens blue.
A loaf may reduce to crumbs. Nobody repaired the toaster.`;

/** Claim, verdict, reason, offending words. */
const FAULTS = [
  ['The tug pulled 41 barges in June.', 'contradicted', /says 14, not 41/, '41'],
  ['The tug pulled 14 barges in July.', 'contradicted', /says June, not July/, 'July'],
  [
    'The crane lifts 30 tonnes per day.',
    'contradicted',
    /per hour, not 30 tonnes per day/,
    '30 tonnes',
  ],
  ['The pilot calls the harbour master.', 'contradicted', /roles are reversed/, 'pilot'],
  ['Marek painted the lighthouse.', 'contradicted', /of "Ingrid", not of "Marek"/, 'Marek'],
  ['A new dock reduces delays.', 'unsupported', /only says "may reduce"/, 'reduces'],
  ['The pier was widened.', 'unsupported', /should be widened/, 'widened'],
  ['The mooring ropes were replaced.', 'unsupported', /only says to do this/, 'replaced'],
  ['The dredger was repaired.', 'contradicted', /says "not repaired"/, 'repaired'],
  ['Ingrid did not paint the lighthouse.', 'contradicted', /without the "not"/, 'not paint'],
  ['Cargo is loaded before it is weighed.', 'contradicted', /other order/, 'before'],
  ['The gate opened before the horn sounded.', 'contradicted', /other order/, 'before'],
  ['All berths have power.', 'unsupported', /says "Most"/, 'All'],
  ['Ingrid painted the lighthouse with Helga.', 'unsupported', /never mentions "Helga"/, 'Helga'],
  ['The canal is frozen.', 'unsupported', /says nothing about this/, undefined],
];
const SOUND = [
  'The pilot is called by the harbour master.',
  'The tug pulled fourteen barges.',
  'A new dock might reduce delays.',
  'The dredger was not repaired.',
  'The horn sounded before the gate opened.',
];

describe('what code catches when the reader accepts everything', () => {
  for (const [claim, verdict, reason, words] of FAULTS) {
    it(claim, async () => {
      const [step] = (await checked(TEXT, claim)).steps;
      assert.match(step.reason, reason);
      assert.ok(!passes(step.verdict));
      const undecided = reasonerThat(() => scoring(0.45));
      assert.equal((await checked(TEXT, claim, { reasoner: undecided })).verdict, verdict);
      assert.equal(
        step.details?.offending?.map(({ start, end }) => claim.slice(start, end)).join(),
        words,
      );
    });
  }

  for (const claim of SOUND) {
    it(`passes: ${claim}`, async () => {
      const [step] = (await checked(TEXT, claim)).steps;
      assert.ok(passes(step.verdict), step.reason);
      assert.ok(step.facts.length > 0);
    });
  }

  it('gives the same verdicts with unrelated text before and after', async () => {
    const answer = [...FAULTS.map(([claim]) => claim), ...SOUND].join('\n\n');
    const filler = Array.from({ length: 150 }, (_, at) => `Oven ${at + 100} bakes rye.`).join(' ');
    const padded = await checked(`${filler}\n\n${TEXT}\n\n${UNRELATED}`, answer);
    assert.deepEqual(verdictsOf(padded), verdictsOf(await checked(TEXT, answer)));
  });

  it('keeps numbers with their partners, and cells with their rows', async () => {
    const text =
      'Tolls raised $4,000 in 2018 and $6,000 in 2019.\n\n| Boat | Port |\n|---|---|\n| Heron | Leith |\n| Puffin | Wick |';
    const { steps } = await checked(
      text,
      'Tolls raised $6,000 in 2018. Tolls raised $6,000 in 2019. Heron is in Wick. Puffin is in Wick.',
    );
    assert.deepEqual(
      steps.map(({ verdict }) => passes(verdict)),
      [false, true, false, true],
    );
    assert.equal(steps[0].reason, 'For 2018 the text gives $4,000, not $6,000.');
  });

  for (const sentence of [
    'Rinse the deck for a minute after mooring, then after that coil the lines.',
    'If the bilge is flooded, start the pump.',
    'A convoy, led by the tug, has reached the bay.',
    'Once you reach the quay, tie the boat to the nearest bollard.',
  ]) {
    it(`finds no fault in an exact copy of "${sentence}"`, async () => {
      const [step] = (await checked(sentence, sentence)).steps;
      assert.ok(passes(step.verdict), step.reason);
    });
  }

  it('reads false and null fields', async () => {
    const source = [
      {
        name: 'inn.json',
        text: '{"name": "Gull Inn", "rooms": {"seaView": false, "balcony": true, "sauna": null}}',
      },
    ];
    const record = await checked(
      source,
      'Gull Inn rooms have a sea view. Gull Inn rooms have no sauna. Gull Inn rooms have a balcony.',
    );
    assert.deepEqual(verdictsOf(record), ['contradicted', 'unsupported', 'stated']);
  });
});

describe("the reader's part", () => {
  it('breaks a short claim that has the words of the text and not its sense', async () => {
    const record = await checked(TEXT, 'The tug has power.', {
      reasoner: reasonerThat(() => scoring(0.02)),
    });
    assert.equal(record.verdict, 'unsupported');
  });

  it('is one call for an open step, and none where code decides', async () => {
    const reasoner = credulous();
    await checked(TEXT, 'Hello! Marek sold tickets. The tug pulled 41 barges. 14 + 30 = 44.', {
      reasoner,
    });
    assert.deepEqual(
      reasoner.prompts.map((prompt) => prompt.split('\n')[1]),
      ['Hypothesis: Marek sold tickets.'],
    );
  });

  it('publishes each verdict before it reads the next step', async () => {
    const seen = [];
    await checked(TEXT, 'Marek sold tickets. Ingrid painted the lighthouse.', {
      onEvent: ({ parts }) => parts?.steps && seen.push(verdictsOf(parts).join()),
    });
    assert.deepEqual(seen, ['unverified,unverified', 'stated,unverified', 'stated,stated']);
  });
});

describe('steps that rest on steps', () => {
  const PRICES =
    'A mooring costs 35 euros a night. The yacht stayed 6 nights. The skipper has 200 euros.';

  it('derives a sum and a comparison from the text', async () => {
    const { steps } = await checked(
      PRICES,
      'The cost is 35 × 6 = 210 euros. 210 euros is more than 200 euros.',
    );
    assert.deepEqual(
      steps.map(({ verdict, facts, steps: premises }) => [verdict, facts, premises]),
      [
        ['derived', ['f1', 'f2'], []],
        ['derived', ['f3'], ['s1']],
      ],
    );
  });

  it('names the first break, and what falls with it', async () => {
    const { steps } = await checked(
      PRICES,
      'The cost is 35 × 6 = 180 euros. 180 euros is less than 200 euros. So the skipper has enough. The yacht stayed 6 nights.',
    );
    assert.deepEqual(
      steps.map(({ verdict, details }) => [verdict, details?.fallsWith]),
      [
        ['contradicted', undefined],
        ['unsupported', ['s1']],
        ['unsupported', ['s1']],
        ['stated', undefined],
      ],
    );
    assert.equal(steps[0].reason, '35 × 6 is 210, not 180 euros.');
  });

  it('refuses a right sum on a number from nowhere, unless the question gives it', async () => {
    const answer = 'The cost is 35 × 9 = 315 euros.';
    assert.match((await checked(PRICES, answer)).steps[0].reason, /^9 is not in the text/);
    assert.equal(
      (await checked(PRICES, answer, { question: 'What do 9 nights cost?' })).verdict,
      'derived',
    );
  });

  it('lets no claim ride on a right sum', async () => {
    const reasoner = reasonerThat(() => scoring(0.3));
    for (const answer of [
      'The skipper stole 35 × 6 = 210 euros.',
      'The skipper has the yacht because 200 euros is more than 35 euros.',
    ]) {
      assert.ok(!passes((await checked(PRICES, answer, { reasoner })).verdict), answer);
    }
  });
});

describe('steps that use a rule', () => {
  const RULES =
    'Every boat that carries passengers needs a licence. The Heron is a boat that carries passengers. The Puffin needs a licence. The Skua is a boat.';
  for (const [answer, verdict] of [
    ['So the Heron needs a licence.', 'derived'],
    ['The Puffin needs a licence, so the Puffin carries passengers.', 'unsupported'],
    ['The Skua is a boat. Therefore, the Skua needs a licence.', 'unsupported'],
  ]) {
    it(answer, async () => assert.equal((await checked(RULES, answer)).verdict, verdict));
  }
});

describe('citations', () => {
  const [tides, fares] = ['High tide floods the causeway.', 'Children travel free on the ferry.'];
  for (const [form, sources] of [
    [
      'sources in order',
      [
        { name: 'a.txt', text: tides },
        { name: 'b.txt', text: fares },
      ],
    ],
    [
      'passages numbered in one text',
      [{ name: 'all', text: `Passage 1: ${tides}\n\nPassage 2: ${fares}` }],
    ],
  ]) {
    it(`checks them against ${form}`, async () => {
      const { steps } = await checked(
        sources,
        'Children travel free on the ferry [2]. Passage 1 says that children travel free on the ferry. High tide floods the causeway [3].',
      );
      assert.deepEqual(verdictsOf({ steps }), ['stated', 'unsupported', 'unsupported']);
      assert.match(steps[1].reason, /comes from elsewhere/);
      assert.match(steps[2].reason, /no such source/);
    });
  }
});
