import assert from 'node:assert/strict';
import { read } from './read';

const first = (text) => read(text).facts[0];

describe('rules', () => {
  for (const text of [
    'If a boat is late, it pays a fee.',
    'All pilots carry a radio.',
    'Any vessel that leaks stays in port.',
    'When the tide turns, the gate closes.',
    'A permit is issued only if the hull is sound.',
    'The ferry sails unless the wind is strong.',
    'Green buoys are small.',
    'No visitor may board.',
    'Loads over 40 tonnes need a crane.',
    'Tickets bought more than 9 days ago cannot be changed.',
  ]) {
    it(`takes "${text}" as a rule`, () => assert.equal(first(text).kind, 'rule'));
  }

  for (const text of [
    'All ferries were late.',
    'When the tide turned, the gate closed.',
    'The buoys are small.',
    'Ana asks if the shop is open.',
    'Ships are waiting outside.',
  ]) {
    it(`takes "${text}" as a fact`, () => assert.equal(first(text).kind, 'fact'));
  }
});

describe('mood', () => {
  for (const [text, mood] of [
    ['Was the gate shut?', 'question'],
    ['The gate should be painted.', 'wish'],
    ['The boat could have sunk if the pump had failed.', 'hypothetical'],
    ['## Rejected alternatives\n\nThe gate opens inwards.', 'hypothetical'],
    ['Paint the gate.', 'instruction'],
    ['Pull request 9 is open.', 'assertion'],
    ['The operator is `?`', 'assertion'],
  ]) {
    it(`of "${text}" is ${mood}`, () => assert.equal(first(text).mood, mood));
  }
});

describe('times', () => {
  const timesOf = (text) => read(text).facts.map((fact) => fact.time);

  it('dates a timeline entry from its heading', () => {
    const [late, early] = timesOf(
      '## 2031-03-04\n- 23:50 UTC – The pump failed\n## 5 March 2031\n- 00:10 UTC – It was fixed',
    );
    assert.equal(late.label, '2031-03-04 23:50 UTC');
    assert.equal(early.order - late.order, 20);
  });

  it('orders times relative to now and to the fact before', () => {
    const [morning, yesterday, later] = timesOf(
      'Ana left this morning. Bo came yesterday. Two hours later he ate.',
    );
    assert.ok(yesterday.order < morning.order);
    assert.equal(later.order - yesterday.order, 120);
  });

  it('takes no count or impossible date for a time', () => {
    assert.deepEqual(timesOf('It came in 2000 pieces. The code is 2031-02-31.'), [
      undefined,
      undefined,
    ]);
  });
});

describe('language', () => {
  for (const [text, english] of [
    ['Der Zug ist heute nicht gekommen.', false],
    ['Le bateau est dans le port.', false],
    ['这个 API 很好。', false],
    ['Лодка стоит в порту.', false],
    ['Ludwig van Beethoven', true],
    ['Yes.', true],
    ['The sign says 出口 in red.', true],
  ]) {
    it(`of "${text}" is ${english ? '' : 'not '}English`, () =>
      assert.equal(first(text).english, english));
  }
});
