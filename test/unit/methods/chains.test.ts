// MindMap's figures follow an object that someone carries, and apply rules to animals.
import assert from 'node:assert/strict';
import { ModelError } from '../../../src/core/errors';
import { propose } from '../../support/prompted';
import { answered, dataOf, linesOf } from '../../support/scripted-chat';

const HOUSE =
  'Dora walked to the attic. Jonas picked up the lamp. Jonas walked to the porch. Dora returned to the cellar.';
const SUMMARIES = {
  Dora: 'Dora was in the attic (t=1), then the cellar (t=4).',
  Jonas: 'Jonas took the lamp (t=2) to the porch (t=3).',
};
const summarise = (request) => ({ summary: SUMMARIES[linesOf(request, 'subject')[0]] });
const follow = (quotes, set, script = {}) =>
  propose(
    'chains',
    HOUSE,
    'Where is the lamp?',
    {
      'summarise-chain': summarise,
      'answer-from-chains': { chains: [2, 9], ...answered('The porch.', ...quotes) },
      ...script,
    },
    { set },
  );

describe('the method chains, on a chat model', () => {
  it('summarises each chain, selects one, and cites the facts behind its summary', async () => {
    const { chat, record, proposal } = await follow([SUMMARIES.Jonas]);
    assert.deepEqual(
      record.chains.map(({ summary, details }) => [summary, details.selected]),
      [
        [SUMMARIES.Dora, undefined],
        [SUMMARIES.Jonas, true],
      ],
    );
    assert.deepEqual(linesOf(chat.requestsFor('summarise-chain')[1], 'entities'), [
      'lamp',
      'porch',
    ]);
    assert.deepEqual(linesOf(chat.requests.at(-1), 'chains'), [
      'Chain 1, about Dora:',
      SUMMARIES.Dora,
      'Chain 2, about Jonas:',
      SUMMARIES.Jonas,
    ]);
    assert.doesNotMatch(dataOf(chat.requests.at(-1)), /walked/);
    assert.deepEqual([proposal.text, proposal.facts], ['The porch', ['f2', 'f3']]);
    assert.deepEqual(
      chat.requests.map(({ messages }) => messages.length),
      [12, 12, 12],
    );
  });

  it('shows plain chains, in one call, without summaries', async () => {
    const { chat, proposal } = await follow(['(t=3) Jonas walked to the porch.'], {
      summaries: false,
      shots: 2,
    });
    assert.deepEqual(
      chat.requests.map(({ messages }) => messages.length),
      [6],
    );
    assert.ok(linesOf(chat.requests[0], 'chains').includes('(t=4) Dora returned to the cellar.'));
    assert.deepEqual(proposal.facts, ['f3']);
  });

  it('shows the facts of a chain whose summary failed', async () => {
    const { chat, record } = await follow(
      [],
      {},
      {
        'summarise-chain': (request) =>
          /Dora/.test(dataOf(request)) ? new ModelError('empty', 'Empty.') : summarise(request),
      },
    );
    assert.ok(linesOf(chat.requests.at(-1), 'chains').includes('(t=1) Dora walked to the attic.'));
    assert.equal(record.problems.length, 1);
  });

  it('lets the model build the chains, and drops no fact that it forgets', async () => {
    const { record } = await follow(
      [],
      { chainsBy: 'model' },
      {
        'build-chains': {
          chains: [{ subject: 'jonas', facts: [3, 2, 77], summary: SUMMARIES.Jonas }],
        },
      },
    );
    const jonas = record.entities.find(({ name }) => name === 'Jonas').id;
    assert.deepEqual(
      record.chains.map(({ entity, facts, summary }) => [entity, facts, summary]),
      [
        [jonas, ['f2', 'f3'], SUMMARIES.Jonas],
        [null, ['f1', 'f4'], undefined],
      ],
    );
  });

  it("uses the user's demonstrations, but none from the text in hand", async () => {
    const examples = [
      { facts: ['Jonas picked up the lamp.'], question: 'Who has the lamp?', answer: 'Jonas' },
      { facts: ['The owl left at dusk.'], question: 'When did the owl leave?', answer: 'dusk' },
    ];
    const { chat, record } = await follow([], { summaries: false, examples });
    const [, shown, reply, ...rest] = chat.requests[0].messages;
    assert.match(shown.content, /owl/);
    assert.deepEqual([JSON.parse(reply.content).answer, rest.length], ['dusk', 1]);
    assert.match(record.details.notes.join('\n'), /1 of 2 demonstrations were left out/);
  });
});

const RULES = [
  'If something is wet then it is cold.',
  'If something is cold then it seeks the sun.',
];
const POND = `The heron is tall. The otter is wet. ${RULES.join(' ')}`;
const SELECTIONS = [
  { settled: false, evidence: [2], rule: 1 },
  { settled: false, evidence: [2], rule: 2 },
  { settled: true, evidence: [], rule: 0 },
];
const INFERENCES = [
  { quotes: ['The otter is wet.'], conclusion: 'The otter is cold.' },
  { quotes: ['The otter is cold.'], conclusion: 'The otter seeks the sun.' },
];

function reason(method, { selections = SELECTIONS, inferences = INFERENCES, set = {} } = {}) {
  const inTurn = (replies) => {
    let turn = 0;
    return () => replies[turn++];
  };
  const script = {
    select: inTurn(selections),
    infer: inTurn(inferences),
    answer: answered('True', 'The otter seeks the sun.'),
  };
  return propose(method, POND, 'Does the otter seek the sun?', script, {
    set: { summaries: false, ...set },
  });
}

describe('selection and inference, on a chat model', () => {
  it("adds each conclusion to its subject's chain, for the next round to use", async () => {
    const { chat, record, proposal } = await reason('chains-si');
    assert.deepEqual(
      chat.requests.map(({ task }) => task),
      ['select', 'infer', 'select', 'infer', 'select', 'answer'],
    );
    assert.deepEqual(
      record.chains.map(({ steps }) => steps),
      [[], ['s1', 's2']],
    );
    assert.deepEqual(
      proposal.steps.map(({ facts, steps, verdict }) => [facts, steps, verdict]),
      [
        [['f2', 'f3'], [], 'unverified'],
        [['f4'], ['s1'], 'unverified'],
      ],
    );
    assert.deepEqual([proposal.text, proposal.facts], ['yes', ['f2', 'f3', 'f4']]);
  });

  it('infers from the selected chain and rule alone, without the question', async () => {
    const second = (await reason('chains-si')).chat.requestsFor('infer')[1];
    assert.deepEqual(linesOf(second, 'chains').slice(1), [
      '(t=2) The otter is wet.',
      'Concluded: The otter is cold.',
    ]);
    assert.deepEqual(linesOf(second, 'rules'), [`1. ${RULES[1]}`]);
    assert.doesNotMatch(dataOf(second), /heron|question/);
  });

  it('files a conclusion under its own subject, not under the selected chain', async () => {
    const inferences = [{ quotes: [], conclusion: 'The heron is cold.' }];
    const { record } = await reason('chains-si', { inferences, set: { rounds: 1 } });
    assert.deepEqual(
      record.chains.map(({ steps }) => steps),
      [['s1'], []],
    );
  });

  it('stops when nothing new comes', async () => {
    const { chat, proposal } = await reason('chains-si', {
      inferences: [INFERENCES[0], INFERENCES[0]],
    });
    assert.deepEqual([chat.requestsFor('select').length, proposal.steps.length], [2, 1]);
  });

  it('answers from what it has when a round fails', async () => {
    const inferences = [INFERENCES[0], new ModelError('timeout', 'It timed out.')];
    const { record, proposal } = await reason('chains-si', { inferences });
    assert.deepEqual(record.problems, [{ message: 'Inference stopped in round 2. It timed out.' }]);
    assert.deepEqual([proposal.text, proposal.steps.length], ['yes', 1]);
  });

  it('selects among loose facts and conclusions as the baseline si', async () => {
    const selections = SELECTIONS.with(1, { settled: false, evidence: [3], rule: 2 });
    const { chat, record, proposal } = await reason('si', { selections });
    assert.equal(linesOf(chat.requestsFor('select')[1], 'statements')[2], '3. The otter is cold.');
    assert.deepEqual([record.chains, proposal.facts], [[], ['f2', 'f3', 'f4']]);
  });
});
