import assert from 'node:assert/strict';
import { analyse } from '../../../src/core/graph/analyse';
import { lengthCounter, spreadOrder } from '../../../src/files/formats/pdf-length';
import { sourceFromBytes } from '../../../src/files/read-sources';
import { pdfOf } from '../../support/documents';

const read = (pages) => sourceFromBytes('a.pdf', pdfOf(pages));
const textsOf = async (...pages) => analyse([await read(pages)]).facts.map(({ text }) => text);
const down = (...lines) => lines.map((text, at) => [72, 700 - 12 * at, text]);
const row = (y, ...cells) => cells.flatMap((text, at) => (text ? [[72 + 90 * at, y, text]] : []));

describe('the layout of a PDF', () => {
  it('names the columns of a table, past empty and wrapped cells', async () => {
    const table = [
      ...row(700, 'Ship', 'Port', 'Cars'),
      ...row(684, 'Petrel', 'Little'),
      ...row(672, '', 'Haven'),
      ...row(684, '', '', '40'),
      ...row(656, 'Skua', '', '12'),
    ];
    assert.deepEqual(await textsOf(table), [
      'Ship: Petrel; Port: Little Haven; Cars: 40',
      'Ship: Skua; Cars: 12',
    ]);
  });

  it('takes no row for a header when nothing sets it apart', async () => {
    const table = [
      ...row(700, 'Built', 'long ago'),
      ...row(684, 'Cars', '40'),
      ...row(668, 'Crew', '5'),
    ];
    assert.deepEqual(await textsOf(table), ['Built: long ago', 'Cars: 40', 'Crew: 5']);
  });

  it('keeps each figure in its column, under an empty corner and past blanks', async () => {
    const table = [
      ...row(700, '', 'May', 'June', 'July'),
      ...row(684, 'Petrel', '', '12', '14'),
      ...row(668, 'Skua', '7'),
      ...row(652, '', '', '3', '4'),
    ];
    assert.deepEqual(await textsOf(table), [
      'Petrel; June: 12; July: 14',
      'Skua; May: 7',
      'June: 3; July: 4',
    ]);
  });

  it('joins a name that is centred over two columns to theirs, and to no other', async () => {
    const table = [
      [210, 716, 'Winter'],
      ...row(700, 'Ship', 'Cars', 'Vans', 'Crew'),
      ...row(684, 'Petrel', '40', '12', '5'),
      ...row(668, 'Skua', '20', '3', '4'),
    ];
    assert.equal(
      (await textsOf(table))[0],
      'Ship: Petrel; Winter Cars: 40; Winter Vans: 12; Crew: 5',
    );
  });

  it('keeps the column names of a table that runs on to the next page', async () => {
    const first = [
      ...row(132, 'Ship', 'Cars', 'Crew'),
      ...row(116, 'Petrel', '40', '5'),
      ...row(100, 'Skua', '9', '2'),
    ];
    assert.equal((await textsOf(first, row(700, 'Tern', '', '3'))).at(-1), 'Ship: Tern; Crew: 3');
  });

  it('joins the halves of a word whose hyphen was lost, and no two whole words', async () => {
    const lines = down(
      'The yard took over all respon',
      'sibility for the boats that came in',
      'to port.',
    );
    assert.deepEqual(await textsOf(lines), [
      'The yard took over all responsibility for the boats that came in to port.',
    ]);
  });

  it('keeps a footnote and a running foot out of the sentence that crosses them', async () => {
    const foot = (page) => [
      ...row(52, 'Harbour Board'),
      ...row(40, 'Annual review', '', `${page} of 2`),
    ];
    const { text, details } = await read([
      [
        ...down('The pilot boat took the place of the'),
        [72, 90, 'Figures are rounded.', 8],
        ...foot(1),
      ],
      [...down('ferry until June.'), ...foot(2)],
    ]);
    assert.equal(
      text,
      'Figures are rounded.\n\nThe pilot boat took the place of the ferry until June.\n',
    );
    assert.deepEqual(details.pages, [0, text.indexOf('ferry')]);
  });

  it('parts the items of a list whose bullets are drawings', async () => {
    const items = [
      'The ramp of the oldest ferry is replaced before the summer.',
      'Dogs travel free on Sundays and holidays',
      'Ana owns the runbook',
    ];
    assert.deepEqual(await textsOf(down(...items)), items);
  });

  it('ends a sentence after its footnote mark', () => {
    for (const mark of ['^1', '1', '¹', '[^cost]']) {
      const { facts } = analyse([{ name: 'a.txt', text: `It cost 4 euros.${mark} Ana paid.` }]);
      assert.equal(facts[1]?.text, 'Ana paid.');
    }
  });
});

describe('the length of a PDF', () => {
  /** How many pages are read, in the reader's order, before it is refused. */
  function pagesRead(sizes) {
    const count = lengthCounter('long.pdf', sizes.length);
    let read = 0;
    try {
      for (const page of spreadOrder(sizes.length)) {
        read++;
        count(sizes[page]);
      }
    } catch ({ message }) {
      assert.match(message, /limit of 5 MB/);
      return read;
    }
    return 'all';
  }
  const pages = (count, size) => Array.from({ length: count }, (_, at) => size(at));

  it('is judged from a sample when it is clearly over the limit', () => {
    assert.equal(pagesRead(pages(2000, (at) => 3000 + (at % 7) * 50)), 40);
  });

  it('is not misjudged from dense first pages, or from every second page', () => {
    assert.equal(pagesRead(pages(3000, (at) => (at < 300 ? 9000 : 800))), 'all');
    assert.equal(pagesRead(pages(2000, (at) => (at % 2 ? 0 : 4990))), 'all');
  });

  it('takes every page once', () => {
    assert.deepEqual(
      spreadOrder(97).sort((a, b) => a - b),
      pages(97, (at) => at),
    );
  });
});
