import assert from 'node:assert/strict';
import { buildChains } from '../../../src/core/graph/chains/build';
import { summariseChain } from '../../../src/core/graph/chains/summarise';
import { checkFindings } from '../../../src/core/checking/check-findings';
import { checkProposal } from '../../../src/core/checking/check-proposal';
import { passes } from '../../../src/core/record/verdicts';
import { createPromptedReasoner } from '../../../src/reasoners/prompted/reasoner';
import { credulous, literal } from '../../support/checking';
import { runOf } from '../../support/core';
import { judgeEach, scriptedChat } from '../../support/scripted-chat';

const TEXT =
  'Lena founded Tidewater Press. Tidewater Press prints maps. Bruno hired Lena. The shop does not open on Sundays.';

/** A chat model that rejects a claim with a figure or a false hiring, and accepts any other, quoting the first line of its evidence. */
const scripted = () =>
  scriptedChat({
    judge: judgeEach((claim, [line]) => ({
      quotes: [line],
      reason: '',
      outcome: /\d|^Lena hired/.test(claim) ? 'unsupported' : 'supported',
    })),
  });

async function proposed(question, proposal, reasoner = credulous()) {
  const run = runOf(TEXT, { reasoner });
  await checkProposal(run, { text: question }, proposal);
  return run.record;
}

describe("checking a method's answer", () => {
  for (const [question, proposal, verdict] of [
    ['Who founded Tidewater Press?', { text: 'Lena', facts: ['f1'] }, 'stated'],
    ['Who founded the press that prints maps?', { text: 'Lena', facts: ['f1', 'f2'] }, 'derived'],
    ['Does the shop open on Sundays?', { text: 'no', facts: ['f4'] }, 'stated'],
    ['Who owns the van?', { text: null, facts: [] }, 'unsupported'],
    ['Who founded Tidewater Press?', { text: 'Lena', facts: ['f1'], tie: true }, 'unverified'],
  ]) {
    it(`${question} ${proposal.text}: ${verdict}`, async () => {
      const { answer } = await proposed(question, proposal);
      assert.deepEqual(
        [answer.verdict, answer.text, answer.facts],
        [verdict, proposal.text, proposal.facts],
        answer.details.reason,
      );
    });
  }

  it('keeps confidence apart from the verdict', async () => {
    const { answer } = await proposed(
      'Who paid Bruno?',
      { text: 'Lena', facts: ['f3'], confidence: 0.98, paths: ['p1'] },
      literal(),
    );
    assert.deepEqual(
      [answer.verdict, answer.details.confidence, answer.details.paths],
      ['unsupported', 0.98, ['p1']],
    );
  });

  it("checks a chat model's reasoning in one call, and fails an answer that needs a broken step", async () => {
    const chat = scripted();
    const steps = [
      {
        id: 's1',
        text: 'Lena founded Tidewater Press.',
        verdict: 'unverified',
        reason: '',
        facts: ['f1'],
        steps: [],
      },
    ];
    const reasoning = 'Tidewater Press prints maps (t=2). Tidewater Press has 300 presses.';
    const record = await proposed(
      'How many presses does Lena have?',
      { text: '300', facts: [], steps, reasoning },
      createPromptedReasoner(chat),
    );
    assert.deepEqual(
      record.steps.map(({ id, verdict }) => `${id} ${verdict}`),
      ['s1 stated', 's2 stated', 's3 unsupported'],
    );
    assert.deepEqual(
      [record.answer.verdict, record.answer.details.reason],
      ['unsupported', 'It rests on step 3, which is broken.'],
    );
    assert.equal(chat.requests.length, 1);
  });

  it('does not pass an answer whose proof stopped short', async () => {
    const steps = [
      {
        id: 's1',
        text: 'Lena prints maps.',
        verdict: 'unsupported',
        reason: 'No rule gives it.',
        facts: [],
        steps: [],
      },
    ];
    const { answer } = await proposed('Does Lena print maps?', {
      text: 'Unknown',
      choice: 2,
      facts: [],
      steps,
    });
    assert.deepEqual([answer.verdict, answer.details.reason], ['unsupported', 'No rule gives it.']);
  });

  it('takes a proof by code as it stands', async () => {
    const reasoner = credulous();
    const steps = [
      {
        id: 's1',
        text: 'Lena prints maps.',
        verdict: 'derived',
        reason: 'By rule.',
        facts: ['f1', 'f2'],
        steps: [],
      },
    ];
    const record = await proposed(
      'Does Lena print maps?',
      { text: 'yes', facts: ['f1', 'f2'], steps },
      reasoner,
    );
    assert.deepEqual([record.answer.verdict, record.steps, reasoner.pairs], ['derived', steps, []]);
  });
});

describe("checking the run's findings", () => {
  const relation = (run, id, [from, label, to], facts) => {
    const idOf = (name) => run.corpus.entities.find((entity) => entity.name === name).id;
    return {
      id,
      from: idOf(from),
      label,
      to: idOf(to),
      kind: 'implicit',
      confidence: 0.95,
      kept: true,
      facts,
      verdict: 'unverified',
    };
  };

  it('judges summaries and relations together, whatever their scores', async () => {
    const chat = scripted();
    const run = runOf(TEXT, { reasoner: createPromptedReasoner(chat) });
    run.publish({
      chains: ['Lena founded Tidewater Press.', 'Lena founded Tidewater Press in 1990.'].map(
        (summary) => ({ entity: null, facts: ['f1', 'f3'], steps: [], summary }),
      ),
      relations: [
        relation(run, 'r1', ['Lena', 'hired', 'Bruno'], ['f3']),
        relation(run, 'r2', ['Lena', 'was hired by', 'Bruno'], ['f3']),
      ],
    });
    await checkFindings(run);
    assert.deepEqual(
      run.record.chains.map(({ details }) => details.summaryVerdict),
      ['stated', 'unsupported'],
    );
    assert.deepEqual(
      run.record.relations.map(({ verdict }) => verdict),
      ['unsupported', 'stated'],
    );
    assert.equal(chat.requests.length, 1);
  });

  it('checks built-in summaries with no model call', async () => {
    const reasoner = credulous();
    const run = runOf(TEXT, { reasoner });
    const chains = buildChains(run.corpus, run.corpus.facts).map((chain) => ({
      ...chain,
      summary: summariseChain(chain, run.corpus),
    }));
    run.publish({
      chains: [
        ...chains,
        { entity: null, facts: ['f1'], steps: [], summary: 'Lena sold Tidewater Press.' },
      ],
    });
    await checkFindings(run);
    assert.deepEqual(
      run.record.chains.map(({ details }) => passes(details.summaryVerdict)),
      [...chains.map(() => true), false],
    );
    assert.deepEqual(reasoner.pairs, []);
  });

  it('stops at its budget and says so', async () => {
    const reasoner = credulous();
    const run = runOf(TEXT, { reasoner });
    run.publish({
      relations: Array.from({ length: 40 }, (_, at) =>
        relation(run, `r${at}`, ['Bruno', 'hired', 'Lena'], ['f3']),
      ),
    });
    await checkFindings(run);
    const skipped = run.record.relations.filter(
      ({ verdict, details }) => verdict === 'unverified' && /not checked/.test(details.reason),
    );
    assert.ok(reasoner.pairs.length < 10);
    assert.equal(skipped.length, 40 - reasoner.pairs.length);
  });
});
