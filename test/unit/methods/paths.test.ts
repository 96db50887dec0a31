// DS-MHP's worked example is a logic puzzle about sets. This one has its shape, with shops.
import assert from 'node:assert/strict';
import { ModelError } from '../../../src/core/errors';
import { PAPER_PRESET } from '../../../src/core/record/settings';
import { estimateRun } from '../../../src/reasoners/prompted/estimate';
import { propose, relationsByWords } from '../../support/prompted';
import { answered, linesOf, scored, triples } from '../../support/scripted-chat';

const PUZZLE = [
  'Every shop stocks one or more of tea, soap and rope, and nothing else.',
  'Juno stocks soap and rope.',
  'Juno shares no goods with Kite.',
  'Juno shares some goods with Lark.',
  'Lark stocks more goods than Kite.',
  'Lark shares no goods with Nook.',
  'Moss stocks more goods than Juno.',
].join(' ');

const QUESTION = {
  text: 'Wanda bought just two kinds of goods. Which two shops can she not have bought out?',
  choices: ['Juno and Lark', 'Juno and Nook', 'Lark and Nook'],
};

const SCRIPT = {
  entities: ({ sample }) => ({
    entities:
      sample % 2
        ? ['juno', 'Kite', 'soap', 'rope']
        : ['Wanda', 'Juno', 'Lark', 'Nook', 'Moss', 'tea'],
  }),
  relations: triples(
    'Juno | stocks | soap | Juno stocks soap and rope.',
    'Juno | stocks | rope | Juno stocks soap and rope.',
    'Juno | shares_no_goods_with | Kite | Juno shares no goods with Kite.',
    'Juno | shares some goods with | Lark | Juno shares some goods with Lark.',
    'Lark | stocks more than | Kite | Lark stocks more goods than Kite.',
    'Lark | shares no goods with | Nook | Lark shares no goods with Nook.',
    'Moss | stocks more than | Juno | Moss stocks more goods than Juno.',
  ),
  'implicit-relations': triples(
    'Kite | stocks | tea',
    'Lark | stocks | soap',
    'Nook | stocks | rope',
    'Nook | stocks | candles',
  ),
  'score-relations': scored(70, 95, 65),
  'propose-paths': { paths: [{ entities: ['Wanda', 'soap', 'Juno'] }] },
  'rate-paths': (request) =>
    scored(...linesOf(request, 'paths').map((line) => (/Juno.*Lark.*Nook/.test(line) ? 100 : 0))),
  answer: answered('C', 'Lark shares no goods with Nook.'),
};

const solve = (set = {}, script = {}, options = {}) =>
  propose(
    'paths',
    PUZZLE,
    QUESTION,
    { ...SCRIPT, ...script },
    { set: { ...PAPER_PRESET, ...set }, ...options },
  );

describe('the method paths, on a chat model', () => {
  it('works a puzzle from entities to the vote', async () => {
    const { record, proposal } = await solve();
    const nameOf = (id) => record.entities.find((entity) => entity.id === id).name;
    const relations = relationsByWords(record);

    const stated = relations.get('Juno | shares no goods with | Kite');
    assert.deepEqual(
      [stated.facts, stated.verdict, stated.details.negated],
      [['f3'], 'unverified', true],
    );
    const implicit = [...relations].filter(([, { kind }]) => kind === 'implicit');
    assert.deepEqual(
      implicit.map(([words, { confidence, kept, verdict }]) => [words, confidence, kept, verdict]),
      [
        ['Kite | stocks | tea', 0.7, true, 'unverified'],
        ['Lark | stocks | soap', 0.95, true, 'unverified'],
        ['Nook | stocks | rope', 0.65, false, 'unverified'],
      ],
    );
    assert.match(record.details.notes.join('\n'), /no known entity: "Nook stocks candles"/);

    assert.deepEqual(record.details.keyEntities.map(nameOf).sort(), [
      'Juno',
      'Lark',
      'Nook',
      'Wanda',
    ]);
    assert.equal(nameOf(record.details.startEntity), 'Juno');
    assert.deepEqual(record.paths[0].details.entities.map(nameOf), ['Juno', 'Lark', 'Nook']);
    const proposed = record.paths.find(({ details }) => details.generator === 'proposed');
    assert.equal(proposed.kept, false);

    assert.deepEqual(
      [proposal.text, proposal.choice, proposal.facts],
      ['Lark and Nook', 2, ['f6']],
    );
    assert.equal(record.candidates[0].votes, record.paths.filter(({ kept }) => kept).length);
    assert.deepEqual(record.problems, []);
  });

  for (const [samples, most] of [
    [1, 11],
    [5, 23],
  ]) {
    it(`makes at most ${most} calls with samples=${samples}, as estimated`, async () => {
      const { chat, record } = await solve({ samples });
      const kept = record.paths.filter((path) => path.kept).length;
      assert.equal(chat.requests.length, 3 * samples + 3 + kept);
      assert.ok(kept > 1 && record.calls.length <= most);
      assert.ok(chat.requests.every(({ messages }) => messages.length === 2));

      const set = { ...PAPER_PRESET, samples };
      const estimate = estimateRun({
        task: 'ask',
        method: 'paths',
        sources: [{ name: 'a', text: PUZZLE }],
        question: QUESTION.text,
        set,
      });
      const spent = record.calls.reduce(
        (sum, { details }) => sum + details.promptTokens + details.replyTokens,
        0,
      );
      assert.equal(estimate.calls, most);
      assert.ok(
        estimate.tokens > spent && estimate.tokens < 3 * spent,
        `${estimate.tokens} for ${spent}`,
      );
    });
  }

  it('makes its samples, and its candidates, side by side', async () => {
    const { chat } = await solve();
    for (const task of ['entities', 'relations', 'implicit-relations', 'answer']) {
      assert.equal(chat.overlap[task], chat.requestsFor(task).length);
    }
    assert.deepEqual(
      chat.requestsFor('entities').map(({ sample }) => sample),
      [0, 1, 2, 3, 4],
    );
  });

  it('gives each candidate its own path, beside the text and the kept relations', async () => {
    const requests = (await solve()).chat.requestsFor('answer');
    assert.equal(
      new Set(requests.map((request) => linesOf(request, 'path')[0])).size,
      requests.length,
    );
    assert.deepEqual(linesOf(requests[0], 'inferred-relations'), [
      'Kite | stocks | tea',
      'Lark | stocks | soap',
    ]);
    assert.ok(linesOf(requests[0], 'text').includes('Juno stocks soap and rope.'));
  });

  it('leaves out the paths, the subgraph or the vote for the ablations', async () => {
    const shown = async (set) => {
      const requests = (await solve(set)).chat.requestsFor('answer');
      return [
        requests.length > 1,
        ...['relations', 'path'].map((tag) => linesOf(requests[0], tag).length > 0),
      ];
    };
    assert.deepEqual(await shown({ answerFrom: 'subgraph' }), [true, true, false]);
    assert.deepEqual(await shown({ answerFrom: 'paths' }), [true, false, true]);
    assert.deepEqual(await shown({ vote: false }), [false, true, true]);
  });

  it('asks a lone path again, as a new sample', async () => {
    const { chat } = await solve({ paths: 1 });
    assert.deepEqual(
      chat.requestsFor('answer').map(({ sample }) => sample),
      [0, 1],
    );
  });

  it('answers from the subgraph alone when there is no path, and records that', async () => {
    const { record, proposal } = await solve({ implicitPerPair: 0 }, { relations: triples() });
    assert.equal(proposal.choice, 2);
    assert.match(record.details.notes.join('\n'), /No path was found/);
  });

  it('survives a failed sample, but not the failure of them all', async () => {
    const cutOff = new ModelError('cut-off', 'The reply was cut off.');
    const { record } = await solve(
      {},
      { relations: ({ sample }) => (sample ? SCRIPT.relations : cutOff) },
    );
    assert.deepEqual(record.problems, [
      { message: '1 of 5 samples of "relations" failed. The reply was cut off.' },
    ]);
    assert.equal(record.relations.length, 10);
    await assert.rejects(solve({}, { entities: cutOff }), cutOff);
  });

  for (const task of Object.keys(SCRIPT)) {
    it(`stops at the cap on calls during "${task}"`, async () => {
      const spent = new ModelError('budget', 'The cap was reached.');
      await assert.rejects(solve({}, { [task]: spent }), spent);
    });
  }
});
