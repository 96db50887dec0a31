import assert from 'node:assert/strict';
import { METHOD_CATALOGUE } from '../../../src/core/record/method-names';
import { estimateRun } from '../../../src/reasoners/prompted/estimate';
import { propose } from '../../support/prompted';
import { answered, dataOf, linesOf, triples } from '../../support/scripted-chat';

const TEXT = 'The shed holds 12 bicycles. The yard is muddy. Mira sold 5 bicycles.';
const QUESTION = 'How many bicycles are left?';
const WORKED = 'The shed holds 12 bicycles.\nMira sold 5 bicycles, and 12 - 5 = 7.';

const ask = (method, reply = `${WORKED}\nAnswer: 7`, set = {}) =>
  propose(
    method,
    TEXT,
    QUESTION,
    {
      'answer-freely': reply,
      answer: answered('7'),
      'answer-from-chains': { chains: [1], ...answered('7') },
      entities: { entities: ['Mira', 'bicycles'] },
      relations: triples('Mira | sold | bicycles | Mira sold 5 bicycles.'),
    },
    { set },
  );
const demonstrations = ({ messages }) =>
  messages.filter(({ role }) => role === 'assistant').map(({ content }) => content);

describe('the baselines', () => {
  for (const [method, calls, shots] of [
    ['direct', 1, 5],
    ['cot', 1, 5],
    ['cot-sc', 5, 5],
    ['auto-cot', 6, 5],
    ['complex-cot', 5, 5],
    ['ps', 1, 0],
    ['ps-plus', 1, 0],
    ['re2', 1, 0],
    ['era-cot', 16, 0],
  ]) {
    it(`${method} answers in free text, in ${calls} calls with ${shots} demonstrations`, async () => {
      const { chat, proposal } = await ask(method);
      const last = chat.requests.at(-1);
      assert.deepEqual(
        [chat.requests.length, demonstrations(last).length, last.schema],
        [calls, shots, undefined],
      );
      assert.deepEqual(proposal, { text: '7', facts: ['f1', 'f3'], reasoning: WORKED });
    });
  }

  it('word their prompts differently', async () => {
    const methods = ['direct', 'cot', 'ps', 'ps-plus', 're2', 'era-cot'];
    const last = await Promise.all(
      methods.map(async (method) => (await ask(method)).chat.requests.at(-1)),
    );
    assert.equal(new Set(last.map(({ messages }) => messages[0].content)).size, methods.length);
    assert.ok(demonstrations(last[0]).every((reply) => /^Answer: .*$/.test(reply)));
    assert.equal(dataOf(last[4]).split(QUESTION).length, 3);
    assert.match(linesOf(last[5], 'relations')[0], /^Mira \| sold \| .*bicycles$/);
  });

  it('cot-sc takes the majority, and complex-cot that of the longest reasoning', async () => {
    const reply = ({ sample }) => (sample < 3 ? 'Answer: 17' : `${WORKED}\nAnswer: seven`);
    assert.equal((await ask('cot-sc', reply)).proposal.text, '17');
    assert.equal((await ask('complex-cot', reply)).proposal.text, 'seven');
  });

  it("auto-cot shows the model's own reasoning, for questions that are unlike", async () => {
    const examples = ['Who rang the bell?', 'Who rang the bell twice?', 'Where is the ladder?'].map(
      (question) => ({ question, answer: 'withheld' }),
    );
    const reply = (request) => `I pondered ${linesOf(request, 'question')[0]}\nAnswer: 7`;
    const { chat } = await ask('auto-cot', reply, { examples, shots: 2 });
    assert.deepEqual(demonstrations(chat.requests.at(-1)), [
      'I pondered Who rang the bell?\nAnswer: 7',
      'I pondered Where is the ladder?\nAnswer: 7',
    ]);
  });

  for (const reply of [
    '7',
    '**Answer:** 7',
    '**Final answer**: 7.',
    'Answer:\n7',
    'Answer: 9?\nNo. So the answer is 7.',
    'Answer: **7**\nHope that helps!',
  ]) {
    it(`read 7 from ${JSON.stringify(reply)}`, async () => {
      assert.equal((await ask('cot', reply)).proposal.text, '7');
    });
  }

  it('fail on a reply that ends without its answer', async () => {
    await assert.rejects(ask('cot', `${WORKED}\nAnswer:`), { failure: 'malformed' });
  });
});

describe('estimateRun', () => {
  const request = { task: 'ask', sources: [{ name: 'a', text: TEXT }], question: QUESTION };

  for (const method of Object.keys(METHOD_CATALOGUE).filter((name) => name !== 'auto')) {
    it(`does not promise fewer calls than ${method} makes`, async () => {
      const { calls } = estimateRun({ ...request, method, set: { check: false } });
      assert.ok(calls >= (await ask(method)).chat.requests.length);
    });
  }

  it('grows with the text only when all of it is read', () => {
    const on = (times, set) =>
      estimateRun({
        ...request,
        method: 'paths',
        sources: [{ name: 'a', text: TEXT.repeat(times) }],
        set,
      });
    assert.deepEqual(on(10_000, { check: false }), on(1000, { check: false }));
    assert.ok(on(10_000, { narrow: false }).calls > 5 * on(1000, { narrow: false }).calls);
  });

  it('counts the text that the judge is shown, up to its window', () => {
    const tokens = (times) =>
      estimateRun({
        task: 'check',
        answer: 'It sank.',
        sources: [{ name: 'a', text: TEXT.repeat(times) }],
      }).tokens;
    assert.ok(tokens(1000) > (1000 * TEXT.length) / 4);
    assert.equal(tokens(20_000), tokens(40_000));
  });
});
