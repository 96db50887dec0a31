import assert from 'node:assert/strict';
import { findSubject, nounPhrases, verbGroups } from '../../../src/core/language/grammar';
import { tag } from '../../../src/core/language/tagger';
import { contentWords, fold } from '../../../src/core/language/words';

const words = (text) => tag(text).map((token) => token.text);
const slice = (text, tokens, { from, to }) => text.slice(tokens[from].start, tokens[to - 1].end);

describe('tag', () => {
  it('keeps names, addresses and joined emoji whole', () => {
    const whole = [
      'Łucja',
      'Janáček',
      'docs.rs',
      '#41',
      'https://example.org/a_(b)',
      '👩‍👩‍👦',
      'well-kept',
    ];
    assert.deepEqual(words(whole.join(' ')), whole);
  });

  it('joins a soft-hyphenated word and composes accents, at their own ranges', () => {
    const tokens = tag('\ufeffha\u00adrbour\u3000cafe\u0301\f!').filter((t) => t.pos !== 'SYM');
    assert.deepEqual(
      tokens.map((t) => [t.text, t.start, t.end]),
      [
        ['harbour', 1, 9],
        ['café', 10, 15],
        ['!', 16, 17],
      ],
    );
  });

  it('splits contractions and gives their dictionary forms', () => {
    assert.deepEqual(
      tag('They can’t, and it’s Bo’s.').map((t) => t.lemma),
      ['they', 'can', 'not', ',', 'and', 'it', 'be', 'bo', "'s", '.'],
    );
  });

  it('does not depend on what it tagged before', () => {
    const before = tag("Orrin's kite snorfled.");
    tag("The snorfled kite was Orrin's. Snorfled!");
    assert.deepEqual(tag("Orrin's kite snorfled."), before);
  });

  for (const [text, word, pos] of [
    ['The heron visits the pond.', 'visits', 'VERB'],
    ['If the fox chases the hare then it tires.', 'chases', 'VERB'],
    ['All map downloads from the mirror were slow.', 'downloads', 'NOUN'],
    ['The map download page was slow.', 'download', 'NOUN'],
    ['This pull request renamed it.', 'pull', 'NOUN'],
    ['Build 12 has finished.', 'Build', 'NOUN'],
    ['The ferry stopped due to fog.', 'fog', 'NOUN'],
    ['Why did uploads stop?', 'uploads', 'NOUN'],
    ['The table is round.', 'round', 'ADJ'],
  ]) {
    it(`reads "${word}" as ${pos} in "${text}"`, () => {
      assert.equal(tag(text).find((token) => token.text === word).pos, pos);
    });
  }
});

describe('phrases', () => {
  it('ends noun phrases at their heads', () => {
    const text = "The crew's old boat sank near an Irish coastal town.";
    const tokens = tag(text);
    assert.deepEqual(
      nounPhrases(tokens).map((phrase) => slice(text, tokens, phrase)),
      ["The crew's old boat", 'an Irish coastal town'],
    );
  });

  it('describes verb groups', () => {
    const [group] = verbGroups(tag('It should not have been painted.'));
    assert.deepEqual(
      [group.modal, group.negated, group.passive, group.head],
      ['should', true, true, 5],
    );
  });

  for (const [text, subject] of [
    ['After the storm, the old pier collapsed.', 'the old pier'],
    ['When the bell rang, the pupils left.', 'the pupils'],
    ['The letter that Ana wrote was lost.', 'The letter'],
    ['The keys of the shed are missing.', 'The keys'],
    ['There is a crack in the wall.', 'a crack'],
    ['Where did the pilot land?', 'the pilot'],
    ['"We are late," said Noor.', 'Noor'],
    ['"Wait for the Rain" is a song.', 'Wait for the Rain'],
    ['This pull request renamed it.', 'This pull request'],
    ['The Till team owns it.', 'The Till team'],
    ['Close the door.', undefined],
  ]) {
    it(`finds the subject of "${text}"`, () => {
      const tokens = tag(text);
      const found = findSubject(tokens);
      assert.equal(found && slice(text, tokens, found), subject);
    });
  }
});

describe('words', () => {
  it('gives inflections one stem, and drops stop words', () => {
    assert.deepEqual(
      contentWords('She wrote the `letters`|1,200'),
      contentWords('writes letter 1200'),
    );
    assert.equal(contentWords('She wrote the letters').length, 2);
  });

  it('matches inside text with no spaces', () => {
    assert.ok(contentWords('今天天气很好').includes('天气'));
  });

  it('folds case, accents, quotes and spaces', () => {
    assert.equal(fold(' Zoe\u0308’s\u00a0\nCAFÉ '), "zoe's cafe");
  });
});
