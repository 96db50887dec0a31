import assert from 'node:assert/strict';
import { ModelError } from '../../../src/core/errors';
import { tally, voteUntilSettled } from '../../../src/core/methods/vote';
import { runOf } from '../../support/core';

const vote = (text, more = {}) => ({ text, facts: [], ...more });
const counts = ({ candidates }) => candidates.map(({ text, votes }) => [text, votes]);

describe('tally', () => {
  it('counts wordings of one answer together, and cites only the reading that speaks for them', () => {
    const result = tally([
      vote('Porto', { path: 'p1', facts: ['f9'] }),
      vote('the old mill', { path: 'p2', facts: ['f1'], confidence: 0.4 }),
      vote('Old Mill', { path: 'p3', facts: ['f2'], confidence: 0.8 }),
    ]);
    assert.deepEqual(counts(result), [
      ['Old Mill', 2],
      ['Porto', 1],
    ]);
    assert.deepEqual(result.proposal, {
      text: 'Old Mill',
      facts: ['f2'],
      confidence: 0.8,
      paths: ['p2', 'p3'],
    });
  });

  it('counts identical inputs once, and keeps all their paths', () => {
    const same = ['p1', 'p2', 'p3'].map((path) => vote('Porto', { input: 'x', path }));
    const result = tally([...same, vote('Braga', { input: 'y' }), vote('Braga', { input: 'z' })]);
    assert.deepEqual(counts(result), [
      ['Braga', 2],
      ['Porto', 1],
    ]);
    assert.deepEqual(result.candidates[1].paths, ['p1', 'p2', 'p3']);
  });

  it('gives a tie to the first candidate, and marks it', () => {
    assert.deepEqual(tally([vote('Porto'), vote('Braga')]).proposal, {
      text: 'Porto',
      facts: [],
      tie: true,
    });
  });

  it('lets a bare number side with a unit only when there is one unit', () => {
    assert.deepEqual(counts(tally([vote('12'), vote('twelve days')])), [['12', 2]]);
    assert.equal(tally([vote('12'), vote('12 days'), vote('12 weeks')]).candidates.length, 3);
  });

  it('lets declines win, unless they abstain', () => {
    const votes = [vote(null), vote(null), vote('Porto')];
    assert.equal(tally(votes).proposal.text, null);
    assert.equal(tally(votes).candidates[0].details.declined, true);
    assert.equal(tally(votes, { abstain: true }).proposal.text, 'Porto');
    assert.equal(tally(votes.slice(1), { abstain: true }).proposal.tie, undefined);
  });
});

describe('voteUntilSettled', () => {
  async function hold(rounds, set = {}) {
    const run = runOf('A vote was held.', { set, reasoner: {} });
    let drawn = 0;
    const draw = (round) => {
      drawn++;
      return rounds[Math.min(round, rounds.length - 1)].map(async (cast) => {
        if (cast instanceof Error) throw cast;
        return typeof cast === 'string' ? vote(cast) : cast;
      });
    };
    const proposal = await voteUntilSettled(run, draw, { abstain: false });
    return { proposal, drawn, record: run.record };
  }
  const timeout = new ModelError('timeout', 'It timed out.');

  it('draws once when the leader has support', async () => {
    assert.equal((await hold([['x', 'x', 'y']])).drawn, 1);
  });

  it('draws again for want of support, or on a tie', async () => {
    assert.equal((await hold([['x']])).drawn, 2);
    const { proposal, record } = await hold([['x', 'x', 'y', 'y'], ['y']]);
    assert.equal(proposal.text, 'y');
    assert.deepEqual(counts(record), [
      ['y', 3],
      ['x', 2],
    ]);
  });

  it('shows a tie that outlasts its attempts', async () => {
    const { proposal, drawn } = await hold([['x', 'y']], { attempts: 2 });
    assert.deepEqual([drawn, proposal.tie], [3, true]);
  });

  it('does not draw again what cannot differ', async () => {
    assert.equal((await hold([[vote('x', { input: 'a' }), vote('y', { input: 'b' })]])).drawn, 1);
  });

  it('goes on past a failed vote or a failed second draw, and says so', async () => {
    const { proposal, record } = await hold([['x', timeout], [timeout]]);
    assert.equal(proposal.text, 'x');
    assert.deepEqual(
      record.problems.map(({ message }) => message),
      ['1 of 2 candidate answers failed. It timed out.', 'Sampling again failed. It timed out.'],
    );
  });

  it('fails when every vote does, or at the cap on calls', async () => {
    await assert.rejects(hold([[timeout, timeout]]), timeout);
    await assert.rejects(hold([['x', 'x', new ModelError('budget', 'Spent.')]]), {
      failure: 'budget',
    });
  });
});
