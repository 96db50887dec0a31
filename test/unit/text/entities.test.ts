import assert from 'node:assert/strict';
import { analyse } from '../../../src/core/graph/analyse';
import { editCorpus } from '../../../src/core/graph/edit-corpus';
import { locate } from '../../../src/core/document/locate';
import { namesOf, read, written } from './read';

describe('entities', () => {
  for (const [what, text, names] of [
    ['leaves out pronouns and empty nouns', 'It gave the crane something in a way.', ['crane']],
    [
      'keeps different qualifiers apart',
      'The north gate faces the south gate.',
      ['north gate', 'south gate'],
    ],
    ['joins singular and plural', 'The cranes stopped. A crane fell.', ['crane']],
    ['joins a short name to the full one', 'Mira Holt sang. Holt bowed.', ['Mira Holt']],
    [
      'leaves a shared surname alone',
      'Mira Holt met Jon Holt. Holt bowed.',
      ['Mira Holt', 'Jon Holt', 'Holt'],
    ],
    [
      'keeps a name with "of" whole',
      'Mira Holt left the University of Leeds.',
      ['Mira Holt', 'University of Leeds'],
    ],
    [
      'joins a number, its link and its label',
      'A [patch](https://example.org/o/p/pull/41) landed. We reverted #41. <https://example.org/o/p/pull/41> was closed.',
      ['patch #41'],
    ],
  ]) {
    it(what, () => assert.deepEqual(namesOf(read(text)), names));
  }
});

describe('pronouns', () => {
  const last = (text, name?) => read(text, name).facts.at(-1).resolvedText;

  for (const [text, resolved] of [
    ['Mira Holt bought a boat. She sold her car.', "Mira Holt sold Mira Holt's car."],
    ['The pump stopped. It was replaced.', 'The pump was replaced.'],
    ['The pilots arrived. They waited.', 'The pilots waited.'],
  ]) {
    it(`resolves "${text}"`, () => assert.equal(last(text), resolved));
  }

  for (const text of [
    'Anna met Maria. She smiled.',
    'Anna and Tom left. They ran.',
    'The pump stopped. It is hard to say why.',
    'The truck hit the gate. It broke.',
    'He saw Tom. Tom waited. It fell.',
    'The pump stopped. If a pipe leaks, it is replaced.',
  ]) {
    it(`leaves "${text}" alone`, () => assert.equal(last(text), read(text).facts.at(-1).text));
  }

  it('takes what an article is about from its title', () => {
    const corpus = read('It is a 1961 film. The film won a prize.', 'Run to the Sea (film)');
    assert.deepEqual(
      corpus.entities[0].mentions.map((span) => written(corpus, span)),
      ['It', 'The film'],
    );
    assert.equal(corpus.entities[0].name, 'Run to the Sea');
  });
});

describe('editCorpus', () => {
  it('does not resolve a pronoun through a fact that was dropped', () => {
    const whole = read('Jonas Berg leads the crew. He was on call.');
    assert.equal(whole.facts[1].resolvedText, 'Jonas Berg was on call.');
    const { facts, entities } = editCorpus(whole, { without: ['f1'] });
    assert.equal(facts[0].resolvedText, 'He was on call.');
    assert.ok(entities.every(({ name }) => name !== 'Jonas Berg'));
  });

  const corpus = read('Mira Holt owns the barge. Holt painted the boat. The crane fell.');
  const id = (name) => corpus.entities.find((entity) => entity.name === name).id;

  it('drops facts and their mentions, and keeps ids', () => {
    const edited = editCorpus(corpus, { without: ['f1'] });
    assert.deepEqual(
      edited.facts.map((fact) => [fact.id, fact.index]),
      [
        ['f2', 1],
        ['f3', 2],
      ],
    );
    assert.deepEqual(namesOf(edited), ['Mira Holt', 'boat', 'crane']);
    assert.equal(corpus.entities[0].mentions.length, 2);
  });

  it('merges into the first of a group', () => {
    const edited = editCorpus(corpus, { merge: [[id('barge'), id('boat')]] });
    assert.deepEqual(edited.entityById.get(id('barge')).facts, ['f1', 'f2']);
    assert.equal(edited.entityById.has(id('boat')), false);
  });

  it('splits by name', () => {
    const edited = editCorpus(corpus, { split: [id('Mira Holt')] });
    assert.equal(edited.entityById.get(edited.facts[1].subjectEntity).name, 'Holt');
  });

  it('refuses an unknown entity', () => {
    assert.throws(() => editCorpus(corpus, { split: ['e99'] }), {
      name: 'InputError',
      message: /e99/,
    });
  });
});

describe('locate', () => {
  const corpus = read('The **old\npump** didn’t start. It cost 3.5 million. 今天下雨。');
  const found = (quote) =>
    locate(quote, corpus.facts, corpus).map(({ span }) => written(corpus, span));

  it('ignores case, spacing, quotes and markup', () => {
    assert.deepEqual(found('"OLD pump didn\'t"'), ['old\npump** didn’t']);
    assert.deepEqual(found('下雨'), ['下雨']);
  });

  it('matches whole words and figures only', () => {
    assert.deepEqual(['pum', '5 million', '', 'pump did start'].flatMap(found), []);
  });

  it('needs every sentence of a longer quote', () => {
    assert.equal(found("The old pump didn't start. It cost 3.5 million.").length, 2);
    assert.deepEqual(found("The old pump didn't start. It cost nothing."), []);
  });
});

describe('a speaker', () => {
  it('is not somebody whom her own words name', () => {
    const [fact] = read('"If Tomas is late," she said, "we sail without him."').facts;
    assert.equal(fact.resolvedText, fact.text);
  });
});

describe('a name in two sources', () => {
  const countOf = (remark) =>
    namesOf(
      analyse([
        { name: 'a.md', text: `Ida Holm is a pilot. ${remark}` },
        { name: 'b.md', text: 'Ida Holm is a judge.' },
      ]),
    ).filter((name) => name === 'Ida Holm').length;

  it('is one person, unless the text tells two apart', () => {
    assert.equal(countOf('She wrote a book of the same name.'), 1);
    assert.equal(countOf('She is not to be confused with the judge.'), 2);
  });
});
