import assert from 'node:assert/strict';
import { proveQuestion } from '../../../src/core/logic/rules/prove-question';
import { rulebookFor } from '../../../src/core/logic/rules/rulebook';
import { credulous } from '../../support/checking';
import { corpusOf, runOf } from '../../support/core';

const prove = (text, question) =>
  proveQuestion(runOf(text, { reasoner: credulous() }), { text: question });

describe('a question that no rule bears on', () => {
  const text = `If a kiln cracks, it is shut down. The north kiln cracked on Monday.
    Otto was ill until noon. Wren told the potters that Otto sold his wheel.`;

  for (const question of ['Is Otto ill?', 'Did Otto sell his wheel?', 'Is Wren rich?']) {
    it(`is left to the reader: ${question}`, async () => {
      assert.equal(await prove(text, question), undefined);
    });
  }

  it('leaves the proofs beside it alone', async () => {
    assert.equal((await prove(text, 'Is the north kiln shut down?')).text, 'yes');
  });

  it('is not made one by the odd rule in a long story', async () => {
    const filler = 'Wren walked to the harbour at dawn. '.repeat(4);
    const story = `${`${filler}If Otto sells his wheel, the shop closes. `.repeat(15)}
      In the end, weeping, he let a dealer have it.`;
    assert.equal(await prove(story, 'Did Otto sell his wheel?'), undefined);
  });
});

describe('what almost happened', () => {
  it('meets no condition', async () => {
    const text = 'If a potter drops the vase, the shop closes. Otto is a potter.';
    const closes = async (fact) => (await prove(`${text} ${fact}`, 'Does the shop close?'))?.text;
    assert.equal(await closes('Otto dropped the vase.'), 'yes');
    const run = runOf(`${text} Otto almost dropped the vase.`);
    assert.notEqual((await proveQuestion(run, { text: 'Does the shop close?' }))?.text, 'yes');
  });
});

describe('a few rules in a long text', () => {
  const filler = (day) => `Wren counted ${day} gulls from the window. `.repeat(600);
  const textWith = (...sentences) =>
    [
      filler('grey'),
      'If a kiln cracks, it is shut down. If a kiln is shut down, it is sealed.',
      filler('white'),
      'The north kiln cracked.',
      filler('young'),
      ...sentences,
    ].join('\n\n');

  it('are found with the facts that meet them, far apart', async () => {
    const { text, facts } = await prove(textWith(), 'Is the north kiln sealed?');
    assert.deepEqual([text, facts], ['yes', ['f601', 'f602', 'f1203']]);
  });

  it('prove nothing that a distant sentence denies', async () => {
    const denied = textWith('The north kiln is not shut down.');
    assert.equal((await prove(denied, 'Is the north kiln sealed?')).text, null);
  });

  it('keep an exception that stands a few sentences on', async () => {
    const text = textWith(
      'Every potter may fire the kiln. The form lies at the desk. Pupils are exempt.',
      'Ann is a potter. Ann is a pupil.',
    );
    assert.notEqual((await prove(text, 'May Ann fire the kiln?'))?.text, 'yes');
    const unlimited = text.replace(' Pupils are exempt.', '');
    assert.equal((await prove(unlimited, 'May Ann fire the kiln?')).text, 'yes');
  });

  it('are read without the rest', () => {
    const { stated } = rulebookFor(corpusOf(textWith()), 'The north kiln is sealed.');
    assert.ok(stated.length < 20);
  });
});
