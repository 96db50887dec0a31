import assert from 'node:assert/strict';
import fc from 'fast-check';
import { present } from '../../../../src/present/views/present';
import { weave } from '../../../../src/present/views/weave';
import { bookRecord, mapRecord, stepOf } from '../../../support/view-records';

const chainsOf = (record, query = {}) => present(record, { view: 'chains', ...query }).body;
const factsOf = ({ rows }) => rows.map(({ quote }) => quote.id);

describe('the Chains view', () => {
  it('gives a shared fact one row that links its lanes, and puts rules beside them', () => {
    const view = chainsOf(mapRecord());
    assert.deepEqual(factsOf(view), ['f1', 'f2', 'f3', 'f4', 'f5', 'f6']);
    assert.deepEqual(view.rows[0].stops, [
      { lane: 0, role: 'subject' },
      { lane: 2, role: 'mention' },
    ]);
    assert.equal(view.rules.items[0].id, 'f7');
  });

  it('puts the busiest chain first, and beside it those that share its facts', () => {
    assert.deepEqual(
      chainsOf(mapRecord()).lanes.map(({ name }) => name),
      ['night ferry', 'quay', 'Skarvik', 'Ingrid Sand'],
    );
  });

  it('keeps the order of every lane, even where lanes disagree', () => {
    const lane = fc.shuffledSubarray([...'abcdefg']);
    fc.assert(
      fc.property(fc.array(lane, { maxLength: 6 }), (lanes) => {
        const rows = weave(lanes, (item) => item.charCodeAt(0));
        const read = (at) => rows.filter((row) => row.lanes.includes(at)).map(({ item }) => item);
        assert.deepEqual([...lanes.keys()].map(read), lanes);
      }),
      { seed: 7 },
    );
  });

  it('marks a conclusion that joined a chain, and never passes an unchecked summary', () => {
    const record = { ...mapRecord(), steps: [stepOf('s1', 'Ships waited.', 'derived')] };
    record.chains[3].steps = ['s1'];
    const { rows, lanes } = chainsOf(record);
    assert.deepEqual(rows.at(-1).stops, [{ lane: 1, role: 'conclusion' }]);
    assert.equal(lanes[0].summary.verdict, 'unverified');
  });

  it('searches names and sentences, whatever the case and accents', () => {
    assert.deepEqual(factsOf(chainsOf(mapRecord(), { search: 'ÍNGRID' })), ['f3', 'f4']);
    const view = chainsOf(mapRecord(), { search: 'crane' });
    assert.deepEqual([factsOf(view), view.lanes[0].hidden], [['f6'], 2]);
  });

  it('names the lanes that share a fact but are not shown', () => {
    const [row] = chainsOf(mapRecord(), { lane: 0 }).rows;
    assert.deepEqual(row.alsoIn.items, [{ chain: 1, name: 'Skarvik' }]);
  });

  describe('of a book', () => {
    const book = bookRecord();

    it('stays small in every view', () => {
      for (const view of present(book, {}).views) {
        const page = present(book, { view, selected: { kind: 'entity', id: 'hub' } });
        assert.ok(JSON.stringify(page).length < 40_000, view);
      }
    });

    it('brings a far fact or entity into view', () => {
      assert.ok(
        factsOf(chainsOf(book, { focus: { kind: 'fact', id: 'f7777' } })).includes('f7777'),
      );
      const { lanes } = chainsOf(book, { focus: { kind: 'entity', id: 'sailor9000' } });
      assert.ok(lanes.some(({ name }) => name === 'sailor 9000'));
    });

    it('pages through one lane to its last fact', () => {
      assert.equal(factsOf(chainsOf(book, { lane: 0, page: 99_999 })).at(-1), 'f9999');
    });
  });
});
